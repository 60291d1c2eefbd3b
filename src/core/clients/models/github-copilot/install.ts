// It installs a plugin by copying it, with every symlink followed, and then counts the skills. A failure in either stops it.
import { resolvePath } from '../../../base/files/resolve.ts';
import { pathSearch } from '../../../base/files/search.ts';
import { joinPath, nodeAt } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../../base/limits.ts';
import { valueOf } from '../../../base/syntax/json-nodes.ts';
import { listedPaths } from '../../../formats/github-copilot.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { spotAt } from '../market-quirks.ts';
import type { ClientLayout, ClientModel, Hit, Opened, Spot } from '../model.ts';
import { isPassedOver, versionOf } from './json.ts';
import { MANIFESTS } from './paths.ts';

const copiedSymlinks = pathSearch(
  (name, node) => node.kind === 'link' && name !== '.git',
  (name) => name === '.git',
);

/** A symlink that leads nowhere, or to a folder whose copy would hold that symlink again. */
function uncopyableSymlink(root: FolderNode): string | undefined {
  const trail = new Set<string>();
  const done = new Set<string>();

  function searchIn(folder: FolderNode, folderPath: string): string | undefined {
    if (trail.size > LIMITS.pathDepth) throw new Refusal(`This plugin has too many symlinks to follow. ${OUR_LIMIT}`);
    for (const path of copiedSymlinks(folder).map((inner) => joinPath(folderPath, inner))) {
      if (done.has(path)) continue;
      const end = resolvePath(root, path);
      if (trail.has(path) || (end.kind === 'escapes' ? leadsStraightUp(root, path) : !('path' in end))) return path;
      trail.add(path);
      const inner = end.kind === 'folder' ? searchIn(end.node, end.path) : undefined;
      if (inner !== undefined) return inner;
      trail.delete(path);
      done.add(path);
    }
    return undefined;
  }

  return searchIn(root, '');
}

/** Such a symlink ends in a folder that holds the plugin, wherever the plugin is. */
function leadsStraightUp(root: FolderNode, path: string): boolean {
  const node = nodeAt(root, path);
  return node?.kind === 'link' && node.target.split('/').every((name) => /^\.{0,2}$/.test(name));
}

function spotOf(path: string | undefined): Spot | undefined {
  if (path === undefined) return undefined;
  const fix: Fix = { label: 'Remove the symlink', safe: false, changes: () => [{ op: 'remove', path }] };
  return { location: { path }, detail: path, fixes: [fix] };
}

/** Where it counts the skills. From a marketplace it goes by the entry alone, and a portable manifest never has a say. */
function countedPaths({ manifest, entry }: Opened): (string | undefined)[] | undefined {
  if (entry) return listedPaths(entry.json.root, 'skills');
  return versionOf(manifest) === undefined ? listedPaths(manifest, 'skills') : undefined;
}

function unusableSkillPath(opened: Opened): Hit {
  const unusable = (countedPaths(opened) ?? ['skills']).find((written) => {
    const path = written === undefined ? undefined : normalPath(written);
    return written !== undefined && (path === undefined || opened.plugin.resolve(path).kind === 'file');
  });
  const json = opened.entry?.json;
  const field = valueOf(json?.root, 'skills');
  return json && field && unusable !== undefined ? spotAt(json, field, unusable) : unusable;
}

function escapingSymlink({ plugin: { root } }: Opened): string | undefined {
  return copiedSymlinks(root).find((path) => resolvePath(root, path).kind === 'escapes');
}

/** Those that lead to something in the repository are copies by now. What is at an absolute path depends on the machine. */
function symlinkToNothing(opened: Opened): string | undefined {
  const { plugin, entry } = opened;
  const knowsRepository = entry && (!entry.path.startsWith('../') || plugin.files.symlinkTargets);
  const path = knowsRepository ? escapingSymlink(opened) : undefined;
  const node = path === undefined ? undefined : nodeAt(plugin.root, path);
  return node?.kind === 'link' && !node.target.startsWith('/') ? path : undefined;
}

async function passedOverManifest({ layout, ...opened }: Opened & { layout: ClientLayout }): Promise<Hit> {
  for (const path of MANIFESTS) {
    if (path === layout.manifest || layout.isPortable) break;
    const manifest = await opened.plugin.json(path);
    if (manifest && isPassedOver(opened, manifest)) return { location: { path }, detail: path };
  }
  return undefined;
}

export const INSTALL: ClientModel['install'] = [
  {
    evidence: 'github-copilot/broken-symlink',
    about: 'broken symlink',
    says: (path) => `cannot install the plugin, because the symlink ${path} is broken or forms a loop.`,
    hint: 'It copies the whole folder, so this applies to any symlink outside `.git`.',
    when: ({ plugin }) => spotOf(uncopyableSymlink(plugin.root)),
  },
  {
    evidence: 'rules/path/link-denied/failing',
    about: 'symlink out of the plugin',
    says: (path) =>
      `copies the target of ${path} from outside the plugin, and installs nothing if that target is missing.`,
    hint: 'Put the files inside the plugin.',
    outcome: 'unknown',
    when: (opened) => spotOf(escapingSymlink(opened)),
  },
  {
    evidence: 'github-copilot/market/plugins',
    id: 'symlink',
    about: 'broken symlink',
    says: (path) =>
      `cannot install the plugin, because the symlink ${path} leads to nothing in the repository that it can copy.`,
    hint: 'It copies the whole folder, with what each symlink leads to.',
    when: (opened) => spotOf(symlinkToNothing(opened)),
  },
  {
    evidence: 'github-copilot/market/plugins',
    id: 'manifest',
    about: 'unreadable manifest',
    says: (path) => `cannot read ${path}, and installs the plugin from its marketplace as if that file were not there.`,
    hint: 'Make it valid JSON, in UTF-8 with no byte-order mark.',
    outcome: 'remark',
    when: passedOverManifest,
  },
  {
    evidence: 'github-copilot/skills-wrong-type',
    about: '`skills` has the wrong type',
    says: 'cannot install the plugin, because `skills` is not a path, an array of paths or `{ "paths": […] }`.',
    when: (opened) => countedPaths(opened)?.includes(undefined),
  },
  {
    evidence: 'github-copilot/skills-path-is-a-file',
    about: 'skills path is not a folder',
    says: (path) => `cannot install the plugin, because the skills path ${path} is not a folder inside it.`,
    hint: 'Use the relative path of the folder that contains the skills.',
    when: unusableSkillPath,
  },
];
