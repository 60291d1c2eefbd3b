import type { Content } from '../../../core/base/files/tree.ts';
// What the editor shows for a file, and what it asks the core about it.
import type { Cursor } from '../../../core/tools/assist/assist.ts';
import type { Completion, Hover } from '../../../core/tools/assist/types.ts';
import { withTools } from '../../../worker/client.ts';
import type { FileView } from '../../../worker/tools.ts';
import { useWorkspace } from '../../session/workspace.ts';

export type { FileView };

/** For content that is not at hand as text. */
export function readView(content: Content): Promise<FileView> {
  const { archives } = useWorkspace.getState().snapshot;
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
