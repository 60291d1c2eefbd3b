import { sizeOf } from '../../core/base/files/content.ts';
import { applyEdits } from '../../core/base/files/edits.ts';
import type { Put } from '../../core/base/files/edits.ts';
import { EMPTY_FOLDER, walk } from '../../core/base/files/tree.ts';
import type { FileNode, Files, TreeNode } from '../../core/base/files/tree.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import { flatten } from '../../core/report/outcomes.ts';
import { judge, loadPlugin, reportOf } from '../../core/report/report.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { damageTo } from '../../core/tools/exercise/sharing.ts';
import { Masker } from '../../core/tools/share/masker.ts';
import type { Depth, LinkChoice, ShareChoices } from './choice.ts';
import { Contents, withheld } from './contents.ts';
import { essentialsOf } from './depths.ts';
import type { Part } from './depths.ts';
import { encodeLink } from './encode.ts';
import type { LinkSettings } from './format.ts';

// Real files do not compress from this size into an address that a browser opens.
const MOST_BYTES = 16 * 2 ** 20;

/** A link at each depth, from the fullest down. */
export async function shareLinks(
  files: Files,
  settings: LinkSettings,
  choices: ShareChoices = {},
): Promise<LinkChoice[]> {
  const { options = {} } = settings;
  const survey = await surveyPlugin(files, options);
  const result = resultOf(reportOf(await judge(survey, options)));
  const essentials = await essentialsOf(files, survey);
  const masker = await Masker.of([files], 'others');
  const contents = new Contents(files, masker, choices.unmasked);
  const [added, published] = [new Set(choices.added), new Set(choices.published)];
  const all = [...walk(files.root)];
  const filled = all.flatMap(([path, node]) =>
    node.kind === 'file' && node.omitted !== 'withheld' && sizeOf(node.content) > 0 ? [{ path, node }] : [],
  );
  const isCredential = (path: string, node: FileNode): boolean => masker.credentials.has(node) && !published.has(path);
  const sendable = filled.filter(({ path, node }) => !isCredential(path, node));
  const credentials = filled.filter(({ path, node }) => isCredential(path, node)).map(({ path }) => path);
  const optional = sendable
    .map(({ path }) => path)
    .filter((path) => !published.has(path) && (essentials.parts.get(path) ?? 'first-line') === 'first-line');

  function partAt(depth: Depth, path: string): Part | undefined {
    if (published.has(path)) return 'public';
    const least = essentials.parts.get(path);
    if (depth === 'everything' || (added.has(path) && least !== 'frontmatter')) return least ? 'whole' : 'added';
    return least === 'frontmatter' && depth === 'loader' ? 'whole' : least;
  }

  async function linkAt(depth: Depth): Promise<LinkChoice> {
    const listed = all.filter(([path]) => depth !== 'frontmatter' || essentials.paths.has(path) || partAt(depth, path));
    const countOf = (nodes: typeof all): number => nodes.filter(([, { kind }]) => kind !== 'folder').length;
    const pathsLeftOut = (settings.pathsLeftOut ?? 0) + countOf(all) - countOf(listed);
    const choice: LinkChoice = {
      depth,
      hash: undefined,
      root: undefined,
      masked: [],
      cut: [],
      withheld: [],
      credentials,
      optional: depth === 'everything' ? [] : optional,
      pathsLeftOut,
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

    for (const { path, node } of carried) await contents.read(path, node);
    const nodes = new Map<string, TreeNode>(
      listed.map(([path, node]) => [path, node.kind === 'file' ? withheld(node) : node]),
    );
    const places = new Map<string, Set<string>>();
    for (const { path, node, part } of carried) {
      const { file, values, isCut } = contents.carry(path, node, part);
      nodes.set(path, file);
      if (isCut || node.omitted) choice.cut.push(path);
      for (const value of values) places.set(value, (places.get(value) ?? new Set<string>()).add(path));
    }
    choice.masked = Array.from(places, ([value, paths]) => ({ value, paths: [...paths] }));
    for (const [path, node] of nodes)
      if (node.kind === 'file' && node.omitted === 'withheld') choice.withheld.push(path);

    const root = applyEdits(
      EMPTY_FOLDER,
      Array.from(nodes, ([path, node]): Put => ({
        op: 'put',
        path,
        entry: node.kind === 'folder' ? { kind: 'folder' } : node,
      })),
    );
    const hash = await encodeLink({
      ...settings,
      root,
      open:
        settings.open && nodes.has(settings.open.path) && !choice.withheld.includes(settings.open.path)
          ? settings.open
          : undefined,
      pathsLeftOut: pathsLeftOut || undefined,
      linksUnseen: files.linksUnseen || undefined,
      isArchive: files.isArchive || undefined,
    });
    const received = { ...files, root, marketplacesAbove: undefined };
    const changesResult = resultOf(await loadPlugin(received, options)) !== result;
    return { ...choice, root, hash, changesResult, ...(await damageTo(files, received)) };
  }

  return [await linkAt('everything'), await linkAt('loader'), await linkAt('frontmatter')];
}

/** What the receiver must see too. Notes on a skill's body disappear with the body. */
export function resultOf({ outcome, counts }: PluginReport): string {
  return JSON.stringify([
    counts,
    flatten(outcome).map(({ kind, status, findings }) => [
      kind,
      status,
      findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule),
    ]),
  ]);
}
