// The link to an edited repository. It holds only what is not on GitHub already, and masks that as any link does.
import { decodeText, fetchAhead, readBytes } from '../../../core/base/files/content.ts';
import { isWithin } from '../../../core/base/files/tree.ts';
import type { FileNode, Files, FolderNode } from '../../../core/base/files/tree.ts';
import { LIMITS } from '../../../core/base/limits.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { surveyPlugin } from '../../../core/clients/survey.ts';
import { loadPlugin } from '../../../core/report/report.ts';
import { Masker } from '../../../core/tools/share/masker.ts';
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

/** A plugin that has new content, or the top for what lies in no plugin. */
interface Owner {
  files: Files;
  /** The files that its result rests on, from its own root. */
  needed: ReadonlySet<string>;
}

async function ownerAt(source: Files, root: string, options: LoadOptions): Promise<Owner> {
  const files = filesAt(source, root);
  const { parts } = await essentialsOf(files, await surveyPlugin(files, options));
  return { files, needed: new Set([...parts].flatMap(([path, part]) => (part === 'first-line' ? [] : path))) };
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

export async function shareChanges(
  commit: FolderNode,
  source: Files,
  settings: Omit<SharedChanges, 'changes'>,
  choices: ShareChoices,
): Promise<ChangesLink> {
  const { options = {} } = settings;
  const differences = differencesFrom(commit, source.root);
  const fresh = differences.filter((difference) => 'node' in difference);
  const roots = findRoots(source.root, { recursive: true });
  const rootOf = (path: string): string => roots.findLast((root) => isWithin(path, root)) ?? '';
  const touched = [...new Set(fresh.map(({ path }) => rootOf(path)))];
  const owners = await Promise.all(touched.map((root) => ownerAt(source, root, options)));
  const masker = await Masker.of(
    owners.map(({ files }) => files),
    'others',
  );
  await fetchAhead(
    source,
    fresh.flatMap(({ from }) => from?.node ?? []),
    LIMITS.fileBytes,
  );

  const leftOut: LeftOut = {
    masked: [],
    cut: [],
    withheld: [],
    credentials: [],
    optional: [],
    pathsLeftOut: 0,
    changesResult: false,
  };
  const carriers = new Map<NewContent, () => Promise<Change[]>>();
  const places = new Map<string, Set<string>>();
  for (const [index, { files, needed }] of owners.entries()) {
    const root = touched[index] ?? '';
    const contents = new Contents(files, masker, choices.unmasked);
    for (const one of fresh.filter(({ path }) => rootOf(path) === root)) {
      const { path, node, from } = one;
      const inner = root === '' ? path : path.slice(root.length + 1);
      const isOptional = !from && !needed.has(inner);
      if (masker.credentials.has(node)) leftOut.credentials.push(path);
      else if (node.omitted !== 'withheld') {
        if (isOptional) leftOut.optional.push(path);
        if (!isOptional || choices.added?.includes(path)) await contents.read(inner, node);
      }
      carriers.set(one, async () => {
        const published = await textOf(source, from?.node);
        const { file, values } = contents.carry(inner, node, needed.has(inner) ? 'whole' : 'added', published);
        for (const value of values) places.set(value, (places.get(value) ?? new Set<string>()).add(path));
        if (file.omitted === 'withheld') leftOut.withheld.push(path);
        else if (node.omitted) leftOut.cut.push(path);
        return changeOf(one, file, published);
      });
    }
  }

  const changes: Change[] = [];
  for (const difference of differences)
    changes.push(...('node' in difference ? ((await carriers.get(difference)?.()) ?? []) : [difference]));
  const received = { ...source, root: await applyChanges({ ...source, root: commit }, changes) };
  const isAltered = async (root: string): Promise<boolean> =>
    resultOf(await loadPlugin(filesAt(received, root), options)) !==
    resultOf(await loadPlugin(filesAt(source, root), options));
  return {
    ...leftOut,
    masked: Array.from(places, ([value, paths]) => ({ value, paths: [...paths] })),
    changesResult: (await Promise.all(touched.map(isAltered))).includes(true),
    changes: changes.length,
    hash: await encodeChanges({ ...settings, changes }),
  };
}
