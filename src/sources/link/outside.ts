// The files outside a plugin that its result rests on. Their paths start at the plugin, with `../`.
import { subtree } from '../../core/base/files/compare.ts';
import { ignoredIn } from '../../core/base/files/git-ignore.ts';
import { relativePath } from '../../core/base/files/moves.ts';
import { resolvePath } from '../../core/base/files/resolve.ts';
import { symlinksIn } from '../../core/base/files/search.ts';
import { isWithin, joinPath, nodeAt, pathFromTop } from '../../core/base/files/tree.ts';
import type { Files, TreeNode } from '../../core/base/files/tree.ts';
import { skipRefusal } from '../../core/base/limits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import { filesAt, withSymlinkTargets } from '../../core/layouts/source.ts';
import { loadPlugin } from '../../core/report/report.ts';
import { essentialsOf, fuller, resultOf } from './depths.ts';
import type { Essentials } from './depths.ts';
import { marketplacesFor } from './marketplaces.ts';
import { judgedBodies } from './stand-ins.ts';

export interface Outside extends Essentials {
  nodes: Map<string, TreeNode>;
  /** The paths that a file has in the plugin. They say how it must be masked. */
  aliases: Map<string, string[]>;
  /** As `judgedBodies` gives them. */
  judged: Map<string, number[]>;
  /** The plugin as a client installs it, if that is with copies of what its symlinks lead to. */
  installed?: Files;
  /** The files that are left out because git ignores them. */
  ignored: Set<string>;
}

async function addSymlinkTargets(outside: Outside, source: Files, folder: string, options: LoadOptions): Promise<void> {
  const files = filesAt(source, folder);
  const copies = (files.symlinkTargets ?? []).flatMap(({ path, node }) => subtree(path, node).map(([inner]) => inner));
  if (copies.length === 0) return;
  const installed = withSymlinkTargets(files);
  const survey = await surveyPlugin(installed, options);
  const [{ parts, paths }, judged] = [await essentialsOf(installed, survey), judgedBodies(survey)];
  // Some clients refuse a plugin for a symlink that leads nowhere.
  for (const path of symlinksIn(files.root)) paths.add(path);
  // A manifest behind a symlink can also name more of the plugin's own files.
  const routes = Array.from(new Set([...copies, ...paths]), (alias) => {
    const way = new Set<string>();
    return { alias, end: resolvePath(source.root, joinPath(folder, alias), way), way: [...way] };
  });
  const ignored = await ignoredIn(
    source,
    routes.flatMap(({ way }) => way),
  );
  outside.installed = installed;
  for (const { alias, end, way } of routes) {
    // An ignored symlink is private, and so is where it leads.
    if (way.some((step) => ignored.has(step))) {
      if (end.kind === 'file' && !isWithin(end.path, folder)) outside.ignored.add(end.path);
      continue;
    }
    for (const step of way) {
      const node = nodeAt(source.root, step);
      if (!node || isWithin(folder, step)) continue;
      if (!isWithin(step, folder)) outside.nodes.set(relativePath(folder, step), node);
      if (paths.has(alias)) outside.paths.add(relativePath(folder, step));
    }
    if (end.kind !== 'file') continue;
    const [path, part, lines] = [relativePath(folder, end.path), parts.get(alias), judged.get(alias)];
    outside.aliases.set(path, [...(outside.aliases.get(path) ?? []), alias]);
    if (part) outside.parts.set(path, fuller(part, outside.parts.get(path)));
    if (lines) outside.judged.set(path, [...(outside.judged.get(path) ?? []), ...lines]);
  }
}

/** For the plugin in `folder`. Marketplaces that do not list it are left out, unless its result says so. */
export async function outsideOf(source: Files, folder: string, options: LoadOptions): Promise<Outside> {
  const outside: Outside = {
    nodes: new Map(),
    parts: new Map(),
    paths: new Set(),
    aliases: new Map(),
    judged: new Map(),
    ignored: new Set(),
  };
  if (folder === '') return outside;
  const files = filesAt(source, folder);
  // One that is past a limit gives no result to pass on.
  const markets = await marketplacesFor(files).catch(skipRefusal);
  if (!markets) return outside;
  if (markets.copiesSymlinks) await addSymlinkTargets(outside, source, folder, options);
  const changesResult = async (): Promise<boolean> =>
    resultOf(await loadPlugin(files, options)) !==
    resultOf(await loadPlugin({ ...files, marketplacesAbove: [] }, options));
  const isNeeded = markets.above.size > 0 && (markets.listedAs.length > 0 || (await changesResult()));
  for (const name of isNeeded ? [...markets.above.keys(), ...markets.listedAs] : []) {
    const content = markets.above.get(name);
    const file = resolvePath(source.root, pathFromTop(folder, name));
    if (!('path' in file)) continue;
    const way = [...file.symlinks, ...(file.kind === 'file' ? [file.path] : [])];
    if ((await ignoredIn(source, way)).paths.size > 0) {
      outside.ignored.add(way.at(-1) ?? name);
      continue;
    }
    for (const step of way) {
      const [path, node] = [relativePath(folder, step), nodeAt(source.root, step)];
      if (!node || isWithin(step, folder)) continue;
      outside.nodes.set(path, node.kind === 'file' && content ? { ...node, content, omitted: 'partial' } : node);
      outside.parts.set(path, 'whole');
    }
  }
  return outside;
}
