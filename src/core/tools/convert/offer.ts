import { nodeAt } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { CLAUDE_MARKETPLACE } from '../../formats/claude-code.ts';
import { SHARED_SERVER_FILE } from '../../formats/common.ts';
import type { OutcomeOf } from '../../report/types.ts';

/**
 * It reads no file, so the page can ask on every keystroke. A plugin in the format keeps its clients' files, many of which
 * we wrote, so they are no reason to offer more. Make it load everywhere brings over what only they have.
 */
export function needsConverting(root: FolderNode, { format, findings }: OutcomeOf<'plugin'>): boolean {
  if (format !== 'none') return format !== 'portable';
  return (
    findings.some(({ rule }) => rule === 'manifest/missing') &&
    [SHARED_SERVER_FILE, 'mcp.json', CLAUDE_MARKETPLACE].some((path) => nodeAt(root, path))
  );
}
