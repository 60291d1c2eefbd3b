import { editsBetween } from '../../../core/base/files/edits.ts';
import { folderAt } from '../../../core/layouts/source.ts';
import type { LinkChoice, ShareChoices } from '../../../sources/link/choice.ts';
import type { LinkSettings } from '../../../sources/link/format.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { OpenPlugin } from '../../../worker/jobs.ts';
import { roleIn, startOf } from '../../session/exercise.ts';
import { lessonOf } from '../../session/origin.ts';
import { useResult } from '../../session/result.ts';
import { pluginOf } from '../../session/revision.ts';
import { asOpened } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { openPluginIn, useWorkspace } from '../../session/workspace.ts';
import { useView } from '../../shell/view.ts';
import { pathsLeftOutOf } from './left-out.ts';

export {
  damageInWords,
  defaultChoice,
  fits,
  ignoredInWords,
  leftOutInWords,
  outsideInWords,
  SAFE_LINK_LENGTH,
  shortestChoice,
} from '../../../sources/link/choice.ts';
export type { Depth, LeftOut, LinkChoice, MaskedValue } from '../../../sources/link/choice.ts';

type Choices = Omit<ShareChoices, 'published'>;

/** The settings in every link. An exercise gets no others, because `EXERCISE.md` sets its first file and options. */
function baseSettings(): LinkSettings {
  return {
    name: useResult.getState().report?.outcome.name.slice(0, 64) || undefined,
    pathsLeftOut: pathsLeftOutOf(useWorkspace.getState().session) || undefined,
  };
}

function settings(): LinkSettings {
  const { path, cursor } = useView.getState();
  const { options } = useWorkspace.getState();
  return { ...baseSettings(), options, open: path === undefined ? undefined : { path, line: cursor?.line } };
}

/** The playground's own address for what is open: an example as it comes, or a lesson at its start. */
export function ownAddressOf(session: Session): string | undefined {
  const { workspace, revision, options } = session;
  const { origin } = workspace;
  const lesson = lessonOf(workspace);
  if (lesson !== undefined) return `#lesson/${lesson}`;
  if (origin.kind !== 'example' || !origin.opens || revision.source) return undefined;
  const given = { ...NO_CHOICE, ...origin.opens.options };
  const isAsGiven = (['client', 'reading', 'draft'] as const).every(
    (key) => (options[key] ?? NO_CHOICE[key]) === given[key],
  );
  return isAsGiven && editsBetween(asOpened(session).root, revision.root).length === 0
    ? origin.opens.address
    : undefined;
}

const NO_CHOICE = { client: 'full', reading: 'spec', draft: false };

async function linksTo(
  plugin: OpenPlugin,
  linkSettings: LinkSettings,
  choices: Choices,
  signal: AbortSignal,
): Promise<LinkChoice[]> {
  const published = await (
    await import('../../../content/published.ts')
  ).publishedPathsIn(folderAt(plugin.source.root, plugin.folder));
  return runJob((jobs) => jobs.share(plugin, linkSettings, { ...choices, published }), signal);
}

/** The open plugin. Of an exercise, that is its start, and nothing around it. */
export function makeLinks(choices: Choices, signal: AbortSignal): Promise<LinkChoice[]> {
  const { session, snapshot } = useWorkspace.getState();
  const role = session && roleIn(session);
  if (!role) return linksTo(openPluginIn(useWorkspace.getState()), settings(), choices, signal);
  const root = role === 'learner' ? startOf(session) : snapshot.root;
  return linksTo({ source: { ...snapshot, root }, folder: '' }, baseSettings(), choices, signal);
}

/** A goal may ask that no file was added, so an attempt must list every path. */
function listsEveryPath({ depth }: LinkChoice): boolean {
  return depth !== 'frontmatter';
}

/** A learner's files, with the lesson or exercise that they belong to. The learner's answer and progress stay here. */
export async function makeAttemptLinks(choices: Choices, signal: AbortSignal): Promise<LinkChoice[]> {
  const { session } = useWorkspace.getState();
  if (!session) return [];
  const linksWith = (id: string): Promise<LinkChoice[]> =>
    linksTo({ source: pluginOf(session.revision), folder: '' }, { ...settings(), lesson: { id } }, choices, signal);
  const lesson = lessonOf(session.workspace);
  if (lesson !== undefined) return (await linksWith(lesson)).filter(listsEveryPath);
  const links: LinkChoice[] = [];
  // Each link embeds the starting files at the same depth, so a file that it leaves out is not sent that way.
  for (const start of (await makeLinks(choices, signal)).filter(listsEveryPath)) {
    const link =
      start.hash === undefined ? start : (await linksWith(start.hash)).find(({ depth }) => depth === start.depth);
    if (!link) continue;
    const onlyAtStart = start.masked.filter(({ value }) => !link.masked.some((other) => other.value === value));
    const { changedGoals, changesExercise, neededByExercise } = start;
    links.push({ ...link, changedGoals, changesExercise, neededByExercise, masked: [...link.masked, ...onlyAtStart] });
  }
  return links;
}

/** For an embed, whose files are all in memory. The link only goes to the user's own new tab, so nothing is withheld. */
export async function linkToEdits({ root, linksUnseen, isArchive, origin }: Snapshot): Promise<string | undefined> {
  const { session, attempt } = useWorkspace.getState();
  const github = session?.revision.source?.github;
  if (github) return (await import('./repository.ts')).linkToView(session, github);
  if (session && asOpened(session).root === session.revision.root) return undefined;
  const { encodeLink } = await import('../../../sources/link/encode.ts');
  const link = { ...settings(), root, linksUnseen, isArchive, origin, keep: true };
  const { folder = '', root: top = root } = session?.revision ?? {};
  if (!session || !attempt) return encodeLink({ ...link, around: folder === '' ? undefined : { folder, root: top } });
  const id = lessonOf(session.workspace) ?? (await encodeLink({ root: startOf(session) }));
  const answer = (await import('../lessons/taking.ts')).answerGiven();
  return id === undefined ? undefined : encodeLink({ ...link, lesson: { id, answer } });
}
