import { sizeOf } from '../../core/base/files/content.ts';
import { isCredentialFile } from '../../core/base/files/credential-files.ts';
import { applyEdits, withoutPaths } from '../../core/base/files/edits.ts';
import type { Put } from '../../core/base/files/edits.ts';
import { ignoredIn } from '../../core/base/files/git-ignore.ts';
import { inMemory } from '../../core/base/files/memory.ts';
import { countFiles, EMPTY_FOLDER, nodeAt, pathFromTop, walk } from '../../core/base/files/tree.ts';
import type { FileNode, Files, TreeNode } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import { filesAt, withFolder } from '../../core/layouts/source.ts';
import { judge, loadPlugin, reportOf } from '../../core/report/report.ts';
import { damageTo } from '../../core/tools/exercise/sharing.ts';
import { Masker } from '../../core/tools/share/masker.ts';
import type { Depth, LinkChoice, ShareChoices } from './choice.ts';
import { Contents, withheld } from './contents.ts';
import type { Carried } from './contents.ts';
import { essentialsOf, fuller, resultOf } from './depths.ts';
import type { Extent } from './depths.ts';
import { encodeLink } from './encode.ts';
import type { LinkSettings } from './format.ts';
import { maskedValuesIn, neededByExercise } from './masked-values.ts';
import { outsideOf } from './outside.ts';
import { judgedBodies } from './stand-ins.ts';

// Real files do not compress from this size into an address that a browser opens.
const MOST_BYTES = 16 * 2 ** 20;

/** A built-in example may be about an ignored file, and is no secret. */
async function withoutIgnored(source: Files, published: ReadonlySet<string>): Promise<Files> {
  const ignored = await ignoredIn(source);
  if (ignored.paths.size === 0) return source;
  const kept = [...published].flatMap((path): Put[] => {
    const entry = ignored.has(path) ? nodeAt(source.root, path) : undefined;
    return entry ? [{ op: 'put', path, entry }] : [];
  });
  const root = applyEdits(withoutPaths(source, ignored.paths).root, kept);
  if (root.children.size === 0)
    throw new Refusal(
      'Git ignores every file of this plugin, and a link never holds what git ignores. To share it, make the link from a zip of it.',
    );
  return { ...source, root };
}

/** The end of the plugin's folder that these paths climb out of. No folder above that is named in a link. */
function wayFrom(paths: Iterable<string>, folder: string): string {
  let levels = 0;
  for (const path of paths) levels = Math.max(levels, path.split('/').lastIndexOf('..') + 1);
  return levels === 0 ? '' : folder.split('/').slice(-levels).join('/');
}

/** A link at each depth, from the fullest down, for the plugin in `folder`. */
export async function shareLinks(
  repository: Files,
  settings: LinkSettings,
  choices: ShareChoices = {},
  folder = '',
): Promise<LinkChoice[]> {
  const { options = {} } = settings;
  const { linksUnseen, isArchive } = repository;
  const source = filesAt(repository, folder);
  const outside = await outsideOf(repository, folder, options);
  const way = wayFrom(outside.nodes.keys(), folder);
  const [added, published] = [new Set(choices.added), new Set(choices.published)];
  const files = await withoutIgnored(source, published);
  const ignored =
    outside.ignored.size + (files === source ? 0 : countFiles(walk(source.root)) - countFiles(walk(files.root)));
  const survey = await surveyPlugin(files, options);
  const result = resultOf(
    files === source ? reportOf(await judge(survey, options)) : await loadPlugin(source, options),
  );
  const essentials = await essentialsOf(files, survey);
  for (const [path, part] of outside.parts) essentials.parts.set(path, fuller(part, essentials.parts.get(path)));
  for (const path of outside.paths) essentials.paths.add(path);
  const judged = new Map([...judgedBodies(survey), ...outside.judged]);
  // Only a reserved name depends on it.
  const needsOrigin =
    source.origin !== undefined && resultOf(await loadPlugin({ ...source, origin: undefined }, options)) !== result;
  const origin = needsOrigin ? source.origin : undefined;
  // A secret in an ignored file is masked where another file repeats it.
  const masker = await Masker.of([source, ...(outside.installed ? [outside.installed] : [])], 'others');
  const contents = new Contents(files, masker);
  const all: [string, TreeNode][] = [...walk(files.root), ...outside.nodes];
  const filled = all.flatMap(([path, node]) =>
    node.kind === 'file' && node.omitted !== 'withheld' && sizeOf(node.content) > 0 ? [{ path, node }] : [],
  );
  const isCredential = (path: string, node: FileNode): boolean =>
    (masker.credentials.has(node) || isCredentialFile(path)) && !published.has(path);
  const sendable = filled.filter(({ path, node }) => !isCredential(path, node));
  const credentials = filled.filter(({ path, node }) => isCredential(path, node)).map(({ path }) => path);
  const optional = sendable
    .map(({ path }) => path)
    .filter((path) => !published.has(path) && (essentials.parts.get(path) ?? 'first-line') === 'first-line');

  function partAt(depth: Depth, path: string): Extent | undefined {
    if (published.has(path)) return 'public';
    const least = essentials.parts.get(path);
    if (depth === 'everything' || (added.has(path) && least !== 'frontmatter')) return least ? 'whole' : 'added';
    return least === 'frontmatter' && depth === 'loader' ? 'whole' : least;
  }

  async function linkAt(depth: Depth): Promise<LinkChoice> {
    const listed = all.filter(([path]) => depth !== 'frontmatter' || essentials.paths.has(path) || partAt(depth, path));
    const pathsLeftOut = (settings.pathsLeftOut ?? 0) + countFiles(all) - countFiles(listed);
    const choice: LinkChoice = {
      depth,
      hash: undefined,
      root: undefined,
      outside: [],
      masked: [],
      cut: [],
      withheld: [],
      credentials,
      optional: depth === 'everything' ? [] : optional,
      pathsLeftOut,
      ignored,
      neededByExercise: [],
      changesResult: false,
      changedGoals: [],
      changesExercise: false,
    };
    const carried = sendable.flatMap((file) => {
      const part = partAt(depth, file.path);
      return part ? [{ ...file, part }] : [];
    });
    if (depth !== 'frontmatter' && carried.reduce((sum, { node }) => sum + sizeOf(node.content), 0) > MOST_BYTES)
      return choice;

    for (const { path, node } of carried) await contents.read(path, node, outside.aliases.get(path));
    function sent(unmasked: ShareChoices['unmasked']): { top: Files; items: (Carried & { path: string })[] } {
      const items = carried.map(({ path, node, part }) => ({
        path,
        ...contents.carry(path, node, part, unmasked, judged.get(path)),
      }));
      const puts = [
        ...listed.map(([path, node]): Put => ({
          op: 'put',
          path: pathFromTop(way, path),
          entry: node.kind === 'file' ? withheld(node) : node,
        })),
        ...items.map(({ path, file }): Put => ({ op: 'put', path: pathFromTop(way, path), entry: file })),
      ];
      const root = applyEdits(withFolder(EMPTY_FOLDER, way, EMPTY_FOLDER), puts);
      return { top: { ...inMemory(root), linksUnseen, isArchive, origin }, items };
    }

    const { top, items } = sent(choices.unmasked);
    const received = filesAt(top, way);
    const { root } = received;
    choice.cut = items.flatMap(({ path, isCut }, index) => (isCut || carried[index]?.node.omitted ? path : []));
    choice.masked = maskedValuesIn(items);
    choice.withheld = listed.flatMap(([path]) => {
      const node = nodeAt(top.root, pathFromTop(way, path));
      return node?.kind === 'file' && node.omitted === 'withheld' ? path : [];
    });
    choice.outside = listed.flatMap(([path, { kind }]) => (kind !== 'folder' && outside.nodes.has(path) ? path : []));
    const hash = await encodeLink({
      ...settings,
      root,
      around: way === '' ? undefined : { folder: way, root: top.root },
      origin,
      open:
        settings.open && nodeAt(root, settings.open.path) && !choice.withheld.includes(settings.open.path)
          ? settings.open
          : undefined,
      pathsLeftOut: pathsLeftOut || undefined,
      linksUnseen: linksUnseen || undefined,
      isArchive: isArchive || undefined,
    });
    const changesResult = resultOf(await loadPlugin(received, options)) !== result;
    const damage = await damageTo(source, received);
    choice.neededByExercise = await neededByExercise(damage, choice.masked, (unmasked) =>
      damageTo(source, filesAt(sent(unmasked).top, way)),
    );
    return { ...choice, root: top.root, hash, changesResult, ...damage };
  }

  return [await linkAt('everything'), await linkAt('loader'), await linkAt('frontmatter')];
}
