import { resolvePath } from '../base/files/resolve.ts';
import type { Resolution } from '../base/files/resolve.ts';
import { baseName, compareNames, joinPath, parentPath } from '../base/files/tree.ts';
import type { FolderNode, TreeNode } from '../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../base/limits.ts';
import type { SkillSearch } from '../formats/format.ts';
import { found } from '../load/reading/reader.ts';
import type { Found } from '../load/reading/reader.ts';
import { mayBeSkillFolder } from '../load/skills/discovery.ts';
import { listingOf } from '../load/skills/listing.ts';
import type { DiscoveredSkill } from '../load/skills/skill.ts';

/** A symlink that leaves the plugin, where a skill may be. */
export interface EscapingSkill {
  name: string;
  resolution: Resolution;
}

export interface SkillSite {
  /** Of its file, or of the folder if that escapes. Symlinks are not resolved in it. */
  path: string;
  folder: string;
  skill: DiscoveredSkill | EscapingSkill;
}

// A few symlinks can lead to the same folders in very many ways.
const MOST_SYMLINKS = 20_000;
// A manifest can name the same large folder thousands of times.
const MOST_VISITS = 3 * LIMITS.sourceEntries;

/** Gives `undefined` for a path that is written to leave the plugin. */
export function normalPath(path: string): string | undefined {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && names.pop() === undefined) return undefined;
    if (name !== '..' && name !== '.' && name !== '') names.push(name);
  }
  return path.startsWith('/') ? undefined : names.join('/');
}

function siteOf(skill: DiscoveredSkill): SkillSite {
  return { path: skill.file.location.path, folder: skill.folder.location.path, skill };
}

/** In the order of their paths. */
export function searchSkills(
  root: FolderNode,
  search: SkillSearch,
  followsSymlinks: boolean,
  visits = { count: 0 },
): SkillSite[] {
  const { depth, itself, entersSkills, passesOver, fileName } = search;
  const sites: SkillSite[] = [];
  const trail = new Set<FolderNode>();
  let symlinks = 0;

  function childOf({ location }: Found<FolderNode>, name: string, node: TreeNode): Resolution {
    const path = joinPath(location.target ?? location.path, name);
    if (node.kind === 'folder') return { kind: 'folder', path, node, symlinks: [] };
    if (node.kind === 'file') return { kind: 'file', path, node, symlinks: [] };
    if (++symlinks > MOST_SYMLINKS) throw new Refusal(`This plugin has too many symlinks to follow. ${OUR_LIMIT}`);
    return followsSymlinks ? resolvePath(root, path) : { kind: 'missing', symlinks: [] };
  }

  function siteIn(folder: Found<FolderNode>, parent: Found<FolderNode>): SkillSite | undefined {
    const { children } = folder.node;
    const file = children.has('SKILL.md') ? 'SKILL.md' : [...children.keys()].find((name) => fileName?.test(name));
    const node = file === undefined ? undefined : children.get(file);
    if (file === undefined || !node) return undefined;
    const resolution = childOf(folder, file, node);
    const [path, name] = [joinPath(folder.location.path, file), baseName(folder.location.path)];
    if (resolution.kind === 'escapes') return { path, folder: folder.location.path, skill: { name, resolution } };
    if (resolution.kind !== 'file' || resolution.node.irregular) return undefined;
    return siteOf({ name, parent, folder, file: found(path, resolution) });
  }

  function visit(folder: Found<FolderNode>, site: SkillSite | undefined, level: number): void {
    visits.count += 1 + folder.node.children.size;
    if (visits.count > MOST_VISITS)
      throw new Refusal(`This plugin has too many places to search for skills. ${OUR_LIMIT}`);
    if (site) sites.push(site);
    if (level >= depth || (site && (level === 0 ? itself === 'only' : !entersSkills))) return;
    trail.add(folder.node);
    for (const { name, node, skill } of listingOf(folder)) {
      if (node.kind === 'file' || passesOver?.(name)) continue;
      if (skill) visit(skill.folder, siteOf(skill), level + 1);
      else enter(folder, name, childOf(folder, name, node), level + 1);
    }
    trail.delete(folder.node);
  }

  function enter(parent: Found<FolderNode>, name: string, resolution: Resolution, level: number): void {
    const path = joinPath(parent.location.path, name);
    if (resolution.kind === 'escapes' && mayBeSkillFolder(name))
      sites.push({ path, folder: path, skill: { name, resolution } });
    if (resolution.kind !== 'folder' || trail.has(resolution.node)) return;
    const folder = found(path, resolution);
    visit(folder, siteIn(folder, parent), level);
  }

  const path = normalPath(search.path);
  if (path === undefined) return [];
  const [start, above] = [resolvePath(root, path), resolvePath(root, parentPath(path))];
  if (start.kind !== 'folder' || above.kind !== 'folder' || (!followsSymlinks && start.symlinks.length > 0)) return [];
  const top = found(path, start);
  visit(top, itself && siteIn(top, found(parentPath(path), above)), 0);
  return search.sortsByFile ? sites.toSorted((a, b) => compareNames(a.path, b.path)) : sites;
}

/** The searches share one limit. A skill is listed once for each search that finds it. */
export function searchAll(root: FolderNode, searches: readonly SkillSearch[], followsSymlinks: boolean): SkillSite[] {
  const visits = { count: 0 };
  return searches.flatMap((search) => searchSkills(root, search, followsSymlinks, visits));
}
