import { nodeAt } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { clientManifestsIn } from '../../load/reading/client-manifests.ts';
import type { OutcomeOf } from '../../report/types.ts';

export const CATALOGUE = '.claude-plugin/marketplace.json';

/** `leftovers` is for a portable plugin that also has another layout, which may hold more. */
export type Offer = 'whole' | 'servers' | 'leftovers';

/** What Convert may do for a plugin. It reads no file, so the page can ask on every keystroke. */
export function offerFor(root: FolderNode, { format, findings }: OutcomeOf<'plugin'>): Offer | undefined {
  const has = (path: string): boolean => nodeAt(root, path) !== undefined;
  if (format === 'portable') {
    if (has('.mcp.json') && !has('mcp.json')) return 'servers';
    return has('.mcp.json') || has(CATALOGUE) || clientManifestsIn(root).length > 0 ? 'leftovers' : undefined;
  }
  const lacksManifest = findings.some(({ rule }) => rule === 'manifest/missing');
  return format !== 'none' || (lacksManifest && ['.mcp.json', 'mcp.json', CATALOGUE].some(has)) ? 'whole' : undefined;
}
