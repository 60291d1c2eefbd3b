// What the link that a workspace came from did not carry.
import { resolvePath } from '../../../core/base/files/resolve.ts';
import { pathSearch } from '../../../core/base/files/search.ts';
import { isWithin, nodeAt, pathFromTop } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { shownText } from '../../../core/base/files/typing.ts';
import type { Location } from '../../../core/base/text/location.ts';
import { holdsStandIn } from '../../../core/masking/cross-out.ts';
import { fileOf } from '../../../core/report/places.ts';
import type { Outcome } from '../../../core/report/types.ts';
import { leftOutInWords } from '../../../sources/link/choice.ts';
import type { Session } from '../../session/session.ts';
import type { OpenState } from '../../session/sessions.ts';
import { unreplacedOrigin } from '../../session/workspace.ts';

const partialIn = pathSearch((_name, node) => node.kind === 'file' && node.omitted === 'partial');
const withheldIn = pathSearch((_name, node) => node.kind === 'file' && node.omitted === 'withheld');

/** The open plugin, or every plugin of its workspace. */
export type Extent = 'plugin' | 'workspace';

/** Phrases for a message. Empty if nothing was left out. */
export function leftOutOf({ snapshot, session }: OpenState, extent: Extent): string[] {
  const { root } = extent === 'workspace' && session ? session.revision : snapshot;
  return leftOutInWords(partialIn(root).length, withheldIn(root).length, pathsLeftOutOf(session));
}

export function pathsLeftOutOf(session: Session | undefined): number {
  const origin = unreplacedOrigin(session);
  return origin?.kind === 'link' ? origin.pathsLeftOut : 0;
}

function textIn(root: FolderNode, path: string, range: Location['range']): string {
  const node = nodeAt(root, path);
  const text = node?.kind === 'file' && 'text' in node.content ? shownText(node.content.text) : '';
  if (!range) return text;
  const lines = text.split('\n').slice(range.start.line - 1, range.end.line);
  const afterEnd = (lines.at(-1)?.length ?? 0) - (range.end.column - 1);
  return lines.join('\n').slice(range.start.column - 1, -afterEnd || undefined);
}

/** Whether a server, a hook or a file of them still has filler where the link masked a value. */
export function hasMaskedValue({ kind, location }: Outcome, { session }: OpenState): boolean {
  if (!session) return false;
  const { root, folder } = session.revision;
  const place = resolvePath(root, pathFromTop(folder, fileOf(location)));
  const isMaskedFile = (path: string): boolean =>
    path.endsWith('.json') && 'path' in place && isWithin(path, place.path);
  return (
    ['server', 'hook', 'handler', 'path'].includes(kind) &&
    partialIn(root).some((path) => isMaskedFile(path) && holdsStandIn(textIn(root, path, location.range)))
  );
}
