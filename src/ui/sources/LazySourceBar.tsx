import type { ReactNode } from 'react';
import { useWorkspace } from '../../state/session/workspace.ts';
import { lazyLoad } from '../controls/lazy.tsx';

const Bar = lazyLoad(async () => (await import('./SourceBar.tsx')).SourceBar);

export function LazySourceBar(): ReactNode {
  const source = useWorkspace(({ session }) => session?.revision.source);
  return source && (source.github !== undefined || source.plugins > 1) && <Bar />;
}
