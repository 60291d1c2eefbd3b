import { pathSearch } from '../../../core/base/files/search.ts';
import { leftOutInWords } from '../../../sources/link/choice.ts';
import type { Session } from '../../session/session.ts';
import type { OpenState } from '../../session/sessions.ts';
import { unreplacedOrigin } from '../../session/workspace.ts';

const partialIn = pathSearch((_name, node) => node.kind === 'file' && node.omitted === 'partial');
const withheldIn = pathSearch((_name, node) => node.kind === 'file' && node.omitted === 'withheld');

/** What the link that this plugin came from left out, in words. Nothing, for a plugin that is whole. */
export function leftOutOf(state: OpenState): string[] {
  const { root } = state.snapshot;
  return leftOutInWords(partialIn(root).length, withheldIn(root).length, pathsLeftOutOf(state.session));
}

export function pathsLeftOutOf(session: Session | undefined): number {
  const origin = unreplacedOrigin(session);
  return origin?.kind === 'link' ? origin.pathsLeftOut : 0;
}
