import type { ReactNode } from 'react';
import { useWorkspace } from '../../state/session/workspace.ts';
import { later } from '../controls/later.tsx';

const Bar = later(async () => (await import('./SourceBar.tsx')).SourceBar);

export function SourceBarIfAny(): ReactNode {
  const source = useWorkspace(({ session }) => session?.revision.source);
  return source && (source.github !== undefined || source.plugins > 1) && <Bar />;
}
