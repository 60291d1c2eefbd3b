import type { ReactNode } from 'react';
import { hasMarketplace, hasOverview } from '../../state/session/revision.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { lazyLoad } from '../controls/lazy.tsx';

const Bar = lazyLoad(async () => (await import('./SourceBar.tsx')).SourceBar);

export function LazySourceBar(): ReactNode {
  const isShown = useWorkspace(({ session }) => {
    const revision = session?.revision;
    return revision && (revision.source?.github !== undefined || hasOverview(revision) || hasMarketplace(revision));
  });
  return isShown && <Bar />;
}
