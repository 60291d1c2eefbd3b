// What the editor shows for a file, and what it asks the core about it.
import type { Content } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import type { Cursor } from '../../../core/tools/assist/assist.ts';
import type { Completion, Hover } from '../../../core/tools/assist/types.ts';
import { isOnGitHub } from '../../../sources/archive.ts';
import { withTools } from '../../../worker/client.ts';
import type { FileView } from '../../../worker/tools.ts';
import { fetchFile } from '../../persistence/autosave.ts';
import { useWorkspace } from '../../session/workspace.ts';

export type { FileView };

/** For content that is not in memory as text. */
export async function readView(content: Content, signal: AbortSignal): Promise<FileView> {
  const { archives } = useWorkspace.getState().snapshot;
  // The worker does one thing at a time, so it must not be the one that waits for the network.
  if ('key' in content && isOnGitHub(content) && content.size <= LIMITS.fileBytes) await fetchFile(content, signal);
  return withTools<FileView>((tools) => tools.view(content, archives));
}

export function hoverAt(cursor: Cursor): Promise<Hover | undefined> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.hover(cursor), [snapshot, options]);
}

export function completionsAt(cursor: Cursor): Promise<Completion[]> {
  const { snapshot, options } = useWorkspace.getState();
  return withTools((tools) => tools.complete(cursor), [snapshot, options]);
}
