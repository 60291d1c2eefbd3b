import type { LinkChoice, ShareChoices } from '../../../sources/link/choice.ts';
import type { LinkSettings } from '../../../sources/link/format.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import { lessonOf } from '../../session/origin.ts';
import { useResult } from '../../session/result.ts';
import { useWorkspace } from '../../session/workspace.ts';
import { useView } from '../../shell/view.ts';
import { pathsLeftOutOf } from './left-out.ts';

export { defaultChoice, fits, leftOutInWords, SAFE_LINK_LENGTH } from '../../../sources/link/choice.ts';
export type { Depth, LeftOut, LinkChoice, MaskedValue } from '../../../sources/link/choice.ts';

function settings(): LinkSettings {
  const state = useWorkspace.getState();
  const { path, cursor } = useView.getState();
  return {
    name: useResult.getState().report?.outcome.name.slice(0, 64) || undefined,
    options: state.options,
    pathsLeftOut: pathsLeftOutOf(state.session) || undefined,
    open: path === undefined ? undefined : { path, line: cursor?.line },
  };
}

export async function makeLinks(choices: Omit<ShareChoices, 'published'>, signal: AbortSignal): Promise<LinkChoice[]> {
  const { snapshot } = useWorkspace.getState();
  const published = await (await import('../../../content/published.ts')).publishedPathsIn(snapshot.root);
  return runJob((jobs) => jobs.share(snapshot, settings(), { ...choices, published }), signal);
}

/** For an embed, whose files are all at hand. The link only goes to the user's own new tab, so nothing is withheld. */
export async function linkToEdits({ root, linksUnseen, isArchive }: Snapshot): Promise<string | undefined> {
  const { session } = useWorkspace.getState();
  const github = session?.revision.source?.github;
  if (github) return (await import('./repository.ts')).linkToOwnChanges(session, github);
  const { encodeLink } = await import('../../../sources/link/encode.ts');
  const id = lessonOf(useWorkspace.getState().workspace);
  const lesson =
    id === undefined
      ? undefined
      : { id, answer: (await import('../lessons/lessons.ts')).useProgress.getState()[id]?.answer };
  return encodeLink({ ...settings(), root, linksUnseen, isArchive, keep: true, lesson });
}
