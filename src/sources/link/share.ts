import { applyClient } from '../../core/client/apply.ts';
import { sizeOf } from '../../core/files/content.ts';
import { applyEdits } from '../../core/files/edits.ts';
import type { Put } from '../../core/files/edits.ts';
import { EMPTY_FOLDER, walk } from '../../core/files/tree.ts';
import type { Files, TreeNode } from '../../core/files/tree.ts';
import { inspectPlugin, loadPlugin } from '../../core/load.ts';
import type { PluginReport } from '../../core/report.ts';
import { flatten } from '../../core/summary/outcomes.ts';
import type { Depth, LinkChoice } from './choice.ts';
import { Contents, withheld } from './contents.ts';
import { filesALoaderReads, pathsThatMatter } from './depths.ts';
import { encodeLink } from './encode.ts';
import type { LinkSettings } from './format.ts';

// Real files do not compress from this size into an address that a browser opens.
const MOST_BYTES = 16 * 2 ** 20;

type Leaves = Map<string, TreeNode>;

/** A link at each depth, from the fullest down. */
export async function shareLinks(
  files: Files,
  settings: LinkSettings,
  { withSecrets = false } = {},
): Promise<LinkChoice[]> {
  const { options = {} } = settings;
  const facts = await inspectPlugin(files, options);
  const report = applyClient(facts, options);
  const all = [...walk(files.root)];
  const { configs, skills } = filesALoaderReads(files.root, report);
  const isRead = (path: string): boolean => configs.has(path) || skills.has(path);
  const matters = pathsThatMatter(files.root, report, facts.namedPaths);
  const contents = new Contents(files);
  if (!withSecrets) await contents.masker.learn(files);

  async function linkAt(depth: Depth): Promise<LinkChoice> {
    const listed = depth === 'frontmatter' ? all.filter(([path]) => matters.has(path)) : all;
    const carried = listed.filter(([path]) => depth === 'everything' || isRead(path));
    const bytes = carried.reduce((sum, [, node]) => sum + (node.kind === 'file' ? sizeOf(node.content) : 0), 0);
    const countOf = (nodes: typeof all): number => nodes.filter(([, { kind }]) => kind !== 'folder').length;
    const pathsLeftOut = (settings.pathsLeftOut ?? 0) + countOf(all) - countOf(listed);
    const choice: LinkChoice = {
      depth,
      hash: undefined,
      secrets: [],
      partial: [],
      withheld: [],
      pathsLeftOut,
      changesResult: false,
    };
    if (bytes > MOST_BYTES && depth !== 'frontmatter') return choice;
    if (!withSecrets) await contents.learnSecrets(carried);

    const leaves: Leaves = new Map(listed.map(([path, node]) => [path, node.kind === 'file' ? withheld(node) : node]));
    for (const [path, node] of carried) {
      if (node.kind !== 'file' || node.omitted === 'withheld') continue;
      const cutsBody = depth === 'frontmatter' && !configs.has(path);
      const { file, hadSecret } = await contents.carry(node, { cutsBody, withSecrets });
      leaves.set(path, file);
      if (hadSecret) choice.secrets.push(path);
    }
    for (const [path, node] of leaves) if (node.kind === 'file' && node.omitted) choice[node.omitted].push(path);

    const root = applyEdits(
      EMPTY_FOLDER,
      Array.from(leaves, ([path, node]): Put => ({
        op: 'put',
        path,
        entry: node.kind === 'folder' ? { kind: 'folder' } : node,
      })),
    );
    const open = settings.open && leaves.has(settings.open.path) ? settings.open : undefined;
    choice.hash = await encodeLink({
      ...settings,
      root,
      open,
      pathsLeftOut: pathsLeftOut || undefined,
      linksUnseen: files.linksUnseen || undefined,
      isArchive: files.isArchive,
    });
    choice.changesResult = statusesOf(await loadPlugin({ ...files, root }, options)) !== statusesOf(report);
    return choice;
  }

  return [await linkAt('everything'), await linkAt('loader'), await linkAt('frontmatter')];
}

function statusesOf({ outcome }: PluginReport): string {
  return JSON.stringify(flatten(outcome).map(({ id, status }) => [id, status]));
}
