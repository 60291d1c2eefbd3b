import { isOnlyMarketplace } from '../../core/layouts/roots.ts';
import { useResult } from '../../state/session/result.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { lazyLoad } from '../controls/lazy.tsx';

export const MarketBox = lazyLoad(async () => (await import('../overview/MarketBox.tsx')).MarketBox);

/** A folder with a marketplace and no manifest is a plugin only when it was opened as one of its own entries. */
export function useShowsMarketplace(): boolean {
  const entry = useWorkspace(({ options }) => options.entry);
  const isEntry = useResult(
    ({ report }) =>
      entry !== undefined && (report?.counts.some(({ marketplace }) => marketplace?.entry === entry) ?? false),
  );
  return useWorkspace(({ snapshot }) => isOnlyMarketplace(snapshot.root)) && !isEntry;
}
