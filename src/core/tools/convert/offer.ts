import { nodeAt } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { CLAUDE_MARKETPLACE } from '../../formats/claude-code.ts';
import { SHARED_SERVER_FILE } from '../../formats/common.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import type { OutcomeOf } from '../../report/types.ts';

/** `leftovers` is for a portable plugin that also has another layout, which may hold more. */
export type Offer = 'whole' | 'servers' | 'leftovers';

/** What Convert may do for a plugin. It reads no file, so the page can ask on every keystroke. */
export function offerFor(root: FolderNode, { format, findings }: OutcomeOf<'plugin'>): Offer | undefined {
  const has = (path: string): boolean => nodeAt(root, path) !== undefined;
  if (format === 'portable') {
    if (has(SHARED_SERVER_FILE) && !has('mcp.json')) return 'servers';
    return has(SHARED_SERVER_FILE) || has(CLAUDE_MARKETPLACE) || clientManifestsIn(root).length > 0
      ? 'leftovers'
      : undefined;
  }
  const lacksManifest = findings.some(({ rule }) => rule === 'manifest/missing');
  return format !== 'none' || (lacksManifest && [SHARED_SERVER_FILE, 'mcp.json', CLAUDE_MARKETPLACE].some(has))
    ? 'whole'
    : undefined;
}
