// The link to an edited repository. It holds only what is not on GitHub already, and masks that as any link does.
import type { Pair } from '../../../core/base/files/compare.ts';
import { changedLeaves } from '../../../core/base/files/compare.ts';
import { fetchAhead } from '../../../core/base/files/content.ts';
import type { Edit } from '../../../core/base/files/edits.ts';
import { relativePath, upFrom } from '../../../core/base/files/moves.ts';
import { isWithin, nodeAt, pathBelow, pathFromTop } from '../../../core/base/files/tree.ts';
import type { Files, FolderNode } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import { surveyPlugin } from '../../../core/clients/survey.ts';
import { findRoots } from '../../../core/layouts/roots.ts';
import { filesAt, marketplacesAbove, symlinkTargets } from '../../../core/layouts/source.ts';
import { loadPlugin } from '../../../core/report/report.ts';
import { damageTo } from '../../../core/tools/exercise/sharing.ts';
import type { ExerciseDamage } from '../../../core/tools/exercise/sharing.ts';
import { Masker } from '../../../core/tools/share/masker.ts';
import { readChanges } from '../../patch/read-changes.ts';
import { withKnownRenames } from '../../patch/renames.ts';
import type { LeftOut, ShareChoices } from '../choice.ts';
import type { Carried } from '../contents.ts';
import { Contents } from '../contents.ts';
import { essentialsOf, listedFolders, resultOf } from '../depths.ts';
import { encodeChanges, fileOf } from '../encode.ts';
import type { LinkChange, SharedChanges } from '../format.ts';
import { maskedValuesIn, neededByExercise } from '../masked-values.ts';
import { outsideOf } from '../outside.ts';
import type { Outside } from '../outside.ts';
import { applyChanges, readText } from './apply.ts';
import { differencesFrom } from './differences.ts';
import type { NewContent } from './differences.ts';
import { splicesBetween } from './splices.ts';

type Settings = Omit<SharedChanges, 'changes'>;

export interface ChangesLink extends LeftOut {
  /** From `#` on. Left out when no browser would open it. */
  hash: string | undefined;
  /** How many files differ from the commit, as a patch counts them. */
  changedFiles: number;
}

/** A plugin that new content bears on, or the top for what is in no plugin. */
interface Owner {
  root: string;
  files: Files;
  outside: Outside;
  /** The files that its result rests on, from the top of the source. */
  needed: ReadonlySet<string>;
}

/** A plugin with an entry needs no manifest. */
async function rootsIn(source: Files): Promise<string[]> {
  const listed = ((await listedFolders(source)) ?? []).filter((path) => nodeAt(source.root, path)?.kind === 'folder');
  return [...new Set([...findRoots(source.root, { recursive: true }), ...listed])].toSorted(
    (a, b) => a.length - b.length,
  );
}

/** `open` is the path that the link opens at. Its plugin counts if its marketplace has new content. */
async function ownersOf(source: Files, paths: readonly string[], { open, options = {} }: Settings): Promise<Owner[]> {
  const roots = await rootsIn(source);
  const rootOf = (path: string): string => roots.findLast((root) => isWithin(path, root)) ?? '';
  const changed = new Set(paths.flatMap((path) => Array.from(upFrom(path), (here) => nodeAt(source.root, here))));
  const isReached = (root: string): boolean =>
    symlinkTargets(source.root, root).some(({ node }) => changed.has(node)) ||
    (root === rootOf(open?.path ?? '') && marketplacesAbove(source.root, root).some(({ file }) => changed.has(file)));
  const touched = new Set([...paths.map(rootOf), ...roots.filter(isReached)]);
  return Promise.all(
    // One inside another comes first.
    [...touched]
      .toSorted((a, b) => b.length - a.length)
      .map(async (root) => {
        const files = filesAt(source, root);
        const { parts } = await essentialsOf(files, await surveyPlugin(files, options));
        const outside = await outsideOf(source, root, options);
        const needed = [...parts, ...outside.parts].flatMap(([path, part]) =>
          part === 'first-line' ? [] : pathFromTop(root, path),
        );
        return { root, files, outside, needed: new Set(needed) };
      }),
  );
}

/** The files that differ. Removed ones are read only if a new file may have the same bytes as one of them. */
async function changedPairs(
  commit: Files,
  source: Files,
  fresh: readonly NewContent[],
  moves: readonly Edit[],
): Promise<Pair[]> {
  const hasUnplaced = fresh.some(({ from }) => !from);
  const pairs = withKnownRenames(changedLeaves(commit.root, source.root), moves);
  const isRead = ({ old, next }: Pair): boolean => hasUnplaced || (old !== undefined && next !== undefined);
  return [...(await readChanges(commit, source, pairs.filter(isRead))), ...pairs.filter((pair) => !isRead(pair))];
}

/** Without the files whose bytes are the commit's after all. One that was moved and edited replaces the file that it was. */
function withoutUnchanged(fresh: readonly NewContent[], pairs: readonly Pair[]): NewContent[] {
  const earlier = new Map(pairs.map(({ old, next }) => [next?.path, old]));
  return fresh.flatMap((one) => {
    const old = earlier.get(one.path);
    if (one.from) return one.from.path === one.path && !old ? [] : one;
    return old?.node.kind === 'file' ? { ...one, from: { path: old.path, node: old.node } } : one;
  });
}

function changeOf({ path, from, file, earlier }: ChangedFile & Carried): LinkChange[] {
  const { content, executable, omitted } = file;
  return from && earlier !== undefined && 'text' in content && omitted !== 'withheld'
    ? [{ path, from: from.path, executable, omitted, splices: splicesBetween(earlier, content.text) }]
    : fileOf(path, file);
}

/** The commit's text of each file that a value may have been taken from: the replaced files, and those that plugins load. */
async function publishedTexts(commit: Files, fresh: readonly NewContent[], settings: Settings): Promise<string[]> {
  const owners = await ownersOf(
    commit,
    fresh.flatMap(({ path, from }) => [path, from?.path ?? []].flat()),
    settings,
  );
  const loaded = owners.flatMap(({ files, needed }) => [
    ...Array.from(needed, (path) => nodeAt(commit.root, path)),
    ...(files.marketplacesAbove ?? []).map(({ file }) => file),
  ]);
  const nodes = [...new Set([...loaded, ...fresh.map(({ from }) => from?.node)])].filter(
    (node) => node?.kind === 'file',
  );
  await fetchAhead(commit, nodes, LIMITS.fileBytes);
  return Promise.all(nodes.map(async (node) => (await readText(commit, node)) ?? ''));
}

interface ChangedFile extends NewContent {
  /** Its path in its plugin. */
  inner: string;
  contents: Contents;
  isNeeded: boolean;
  isCredential: boolean;
  /** It goes only if the sender adds it. */
  isOptional: boolean;
  /** The text of the commit's file that it replaces. */
  earlier: string | undefined;
}

/** Every file is read before any is masked, so that a secret is found in all. */
async function readChangedFiles(
  commit: Files,
  fresh: readonly NewContent[],
  owners: readonly Owner[],
  published: readonly string[],
  added: readonly string[] = [],
): Promise<ChangedFile[]> {
  const masker = await Masker.of(
    owners.flatMap(({ files, outside }) => [files, outside.installed ?? []].flat()),
    'others',
  );
  const readers = owners.map((owner) => ({ ...owner, contents: new Contents(owner.files, masker, published) }));
  const items: ChangedFile[] = [];
  for (const one of fresh) {
    const { path, node, from } = one;
    const reader = readers.find(({ root }) => isWithin(path, root));
    if (!reader) continue;
    const { root, contents } = reader;
    const inner = pathBelow(path, root);
    const [isNeeded, isCredential] = [owners.some(({ needed }) => needed.has(path)), masker.credentials.has(node)];
    const isSendable = !isCredential && node.omitted !== 'withheld';
    const isOptional = isSendable && !from && !isNeeded;
    const aliases = owners.flatMap((owner) => owner.outside.aliases.get(relativePath(owner.root, path)) ?? []);
    if (isSendable && (!isOptional || added.includes(path))) await contents.read(inner, node, aliases);
    items.push({
      ...one,
      inner,
      contents,
      isNeeded,
      isCredential,
      isOptional,
      earlier: from && (await readText(commit, from.node)),
    });
  }
  return items;
}

export async function shareChanges(
  commitRoot: FolderNode,
  source: Files,
  settings: Settings,
  choices: ShareChoices,
  moves: readonly Edit[] = [],
): Promise<ChangesLink> {
  const { options = {} } = settings;
  const commit = { ...source, root: commitRoot };
  const differences = differencesFrom(commit.root, source.root);
  const written = differences.filter((difference) => 'node' in difference);
  const pairs = await changedPairs(commit, source, written, moves);
  const fresh = withoutUnchanged(written, pairs);
  const owners = await ownersOf(
    source,
    fresh.map(({ path }) => path),
    settings,
  );
  const items = await readChangedFiles(
    commit,
    fresh,
    owners,
    await publishedTexts(commit, fresh, settings),
    choices.added,
  );

  async function sent(
    unmasked: ShareChoices['unmasked'],
  ): Promise<{ carried: (ChangedFile & Carried)[]; changes: LinkChange[]; received: Files }> {
    const carried = items.map((item) => ({
      ...item,
      ...item.contents.carry(item.inner, item.node, item.isNeeded ? 'whole' : 'added', unmasked),
    }));
    const byPath = new Map(carried.map((item) => [item.path, changeOf(item)]));
    const changes = differences.flatMap((one) => ('node' in one ? (byPath.get(one.path) ?? []) : one));
    return { carried, changes, received: { ...source, root: await applyChanges(commit, changes) } };
  }

  async function damageOf(received: Files): Promise<ExerciseDamage> {
    const damages = await Promise.all(owners.map(({ root, files }) => damageTo(files, filesAt(received, root))));
    return {
      changedGoals: damages.flatMap(({ changedGoals }) => changedGoals),
      changesExercise: damages.some(({ changesExercise }) => changesExercise),
    };
  }

  const { carried, changes, received } = await sent(choices.unmasked);
  const pathsOf = (test: (item: ChangedFile & Carried) => unknown): string[] =>
    carried.filter(test).map(({ path }) => path);
  const masked = maskedValuesIn(carried);
  const damage = await damageOf(received);
  const isAltered = async ({ root, files }: Owner): Promise<boolean> =>
    resultOf(await loadPlugin(filesAt(received, root), options)) !== resultOf(await loadPlugin(files, options));
  return {
    ...damage,
    masked,
    cut: pathsOf(({ file, node }) => file.omitted !== 'withheld' && node.omitted),
    withheld: pathsOf(({ file }) => file.omitted === 'withheld'),
    credentials: pathsOf(({ isCredential }) => isCredential),
    optional: pathsOf(({ isOptional }) => isOptional),
    pathsLeftOut: 0,
    ignored: 0,
    neededByExercise: await neededByExercise(damage, masked, async (unmasked) =>
      damageOf((await sent(unmasked)).received),
    ),
    changesResult: (await Promise.all(owners.map(isAltered))).includes(true),
    changedFiles: pairs.length,
    hash: await encodeChanges({ ...settings, changes }),
  };
}
