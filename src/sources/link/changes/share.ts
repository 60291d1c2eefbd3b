// The link to an edited repository. It holds only what is not on GitHub already, and masks that as any link does.
import { decodeText, fetchAhead, readBytes } from '../../../core/base/files/content.ts';
import { isWithin, pathBelow } from '../../../core/base/files/tree.ts';
import type { FileNode, Files, FolderNode } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { surveyPlugin } from '../../../core/clients/survey.ts';
import { loadPlugin } from '../../../core/report/report.ts';
import { damageTo } from '../../../core/tools/exercise/sharing.ts';
import type { ExerciseDamage } from '../../../core/tools/exercise/sharing.ts';
import { Masker } from '../../../core/tools/share/masker.ts';
import { compareTrees } from '../../patch/changes.ts';
import { readChanges } from '../../patch/read-changes.ts';
import { filesAt, findRoots } from '../../roots.ts';
import type { LeftOut, ShareChoices } from '../choice.ts';
import { Contents } from '../contents.ts';
import { essentialsOf } from '../depths.ts';
import { encodeChanges, fileOf } from '../encode.ts';
import type { Change, SharedChanges } from '../format.ts';
import { resultOf } from '../share.ts';
import { applyChanges } from './apply.ts';
import { differencesFrom } from './differences.ts';
import type { NewContent } from './differences.ts';
import { splicesBetween } from './splices.ts';

export interface ChangesLink extends LeftOut {
  /** From `#` on. Left out when no browser would open it. */
  hash: string | undefined;
  /** How many paths differ from the commit. */
  changes: number;
}

/** A plugin that has new content, or the top for what is in no plugin. */
interface Owner {
  root: string;
  files: Files;
  /** The files that its result rests on, from its own root. */
  needed: ReadonlySet<string>;
}

async function ownersOf(source: Files, paths: readonly string[], options: LoadOptions): Promise<Owner[]> {
  const roots = findRoots(source.root, { recursive: true });
  const touched = new Set(paths.map((path) => roots.findLast((root) => isWithin(path, root)) ?? ''));
  return Promise.all(
    // One inside another comes first.
    [...touched]
      .toSorted((a, b) => b.length - a.length)
      .map(async (root) => {
        const files = filesAt(source, root);
        const { parts } = await essentialsOf(files, await surveyPlugin(files, options));
        return {
          root,
          files,
          needed: new Set([...parts].flatMap(([path, part]) => (part === 'first-line' ? [] : path))),
        };
      }),
  );
}

/** Without the files whose bytes are the commit's after all. One that was moved and edited is found by its lines. */
async function reallyNew(commit: Files, source: Files, fresh: NewContent[]): Promise<NewContent[]> {
  const hasUnplaced = fresh.some(({ from }) => !from);
  const pairs = compareTrees(commit.root, source.root).pairs.filter(({ old, next }) => hasUnplaced || (old && next));
  const earlier = new Map((await readChanges(commit, source, pairs)).map(({ old, next }) => [next?.path, old]));
  return fresh.flatMap((one) => {
    const old = earlier.get(one.path);
    if (one.from) return one.from.path === one.path && !old ? [] : one;
    return old?.node.kind === 'file' ? { ...one, from: { path: old.path, node: old.node } } : one;
  });
}

async function textOf(files: Files, node: FileNode | undefined): Promise<string | undefined> {
  const bytes = node && (await readBytes(files, node.content, LIMITS.fileBytes));
  return bytes && decodeText(bytes);
}

function changeOf({ path, from }: NewContent, file: FileNode, published: string | undefined): Change[] {
  const { content, executable, omitted } = file;
  return from && published !== undefined && 'text' in content && omitted !== 'withheld'
    ? [{ path, from: from.path, executable, omitted, splices: splicesBetween(published, content.text) }]
    : fileOf(path, file);
}

/** Gives each file's change by its path. Every file is read before any is masked, so that a secret is found in all. */
async function carry(
  source: Files,
  fresh: readonly NewContent[],
  owners: readonly Owner[],
  choices: ShareChoices,
): Promise<{ carried: Map<string, Change[]>; leftOut: Omit<LeftOut, 'changesResult' | keyof ExerciseDamage> }> {
  const masker = await Masker.of(
    owners.map(({ files }) => files),
    'others',
  );
  const readers = owners.map((owner) => ({ ...owner, contents: new Contents(owner.files, masker, choices.unmasked) }));
  const items = fresh.flatMap((one) => {
    const reader = readers.find(({ root }) => isWithin(one.path, root));
    const inner = pathBelow(one.path, reader?.root ?? '');
    return reader ? { ...one, inner, contents: reader.contents, isNeeded: reader.needed.has(inner) } : [];
  });
  const credentials = items.filter(({ node }) => masker.credentials.has(node));
  const sendable = items.filter(({ node }) => !masker.credentials.has(node) && node.omitted !== 'withheld');
  const optional = new Set(sendable.filter(({ from, isNeeded }) => !from && !isNeeded).map(({ path }) => path));
  for (const { path, inner, node, contents } of sendable)
    if (!optional.has(path) || choices.added?.includes(path)) await contents.read(inner, node);
  await fetchAhead(
    source,
    items.flatMap(({ from }) => from?.node ?? []),
    LIMITS.fileBytes,
  );

  const carried = new Map<string, Change[]>();
  const places = new Map<string, Set<string>>();
  const [cut, withheld]: [string[], string[]] = [[], []];
  for (const item of items) {
    const { path, inner, node, from, contents, isNeeded } = item;
    const published = await textOf(source, from?.node);
    const { file, values } = contents.carry(inner, node, isNeeded ? 'whole' : 'added', published);
    for (const value of values) places.set(value, (places.get(value) ?? new Set<string>()).add(path));
    if (file.omitted === 'withheld') withheld.push(path);
    else if (node.omitted) cut.push(path);
    carried.set(path, changeOf(item, file, published));
  }
  const masked = Array.from(places, ([value, paths]) => ({ value, paths: [...paths] }));
  return {
    carried,
    leftOut: {
      masked,
      cut,
      withheld,
      credentials: credentials.map(({ path }) => path),
      optional: [...optional],
      pathsLeftOut: 0,
    },
  };
}

export async function shareChanges(
  commitRoot: FolderNode,
  source: Files,
  settings: Omit<SharedChanges, 'changes'>,
  choices: ShareChoices,
): Promise<ChangesLink> {
  const { options = {} } = settings;
  const commit = { ...source, root: commitRoot };
  const differences = differencesFrom(commit.root, source.root);
  const fresh = await reallyNew(
    commit,
    source,
    differences.filter((difference) => 'node' in difference),
  );
  const owners = await ownersOf(
    source,
    fresh.map(({ path }) => path),
    options,
  );
  const { carried, leftOut } = await carry(source, fresh, owners, choices);
  const changes = differences.flatMap((one) => ('node' in one ? (carried.get(one.path) ?? []) : one));

  const received = { ...source, root: await applyChanges(commit, changes) };
  const isAltered = async ({ root, files }: Owner): Promise<boolean> =>
    resultOf(await loadPlugin(filesAt(received, root), options)) !== resultOf(await loadPlugin(files, options));
  const damages = await Promise.all(owners.map(({ root, files }) => damageTo(files, filesAt(received, root))));
  return {
    ...leftOut,
    changedGoals: damages.flatMap(({ changedGoals }) => changedGoals),
    changesExercise: damages.some(({ changesExercise }) => changesExercise),
    changesResult: (await Promise.all(owners.map(isAltered))).includes(true),
    changes: changes.length,
    hash: await encodeChanges({ ...settings, changes }),
  };
}
