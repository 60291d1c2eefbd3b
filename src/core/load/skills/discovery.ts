import type { Edit } from '../../base/files/edits.ts';
import { holdsInstalledPackages } from '../../base/files/installed.ts';
import { pathSearch } from '../../base/files/search.ts';
import { baseName, joinPath, nodeAt, parentPath } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { code } from '../../masking/quoting.ts';
import { movePath } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import { found } from '../reading/reader.ts';
import type { Found, PluginReader } from '../reading/reader.ts';
import { factOf, ignoredFacts, Inspection } from '../rules/inspection.ts';
import type { Facts, Particulars } from '../rules/inspection.ts';
import type { Rule } from '../rules/rule.ts';
import * as rules from './discovery-rules.ts';
import { isParked } from './parked.ts';
import type { DiscoveredSkill } from './skill.ts';

const SKILL_FILE_LIKE = /^skills?\.md(\.txt|\.md)?$/i;
export const skillFilesIn = pathSearch(
  (name, node) => node.kind !== 'folder' && /^skill\.md$/i.test(name),
  holdsInstalledPackages,
);

export function ignoredPath<Data extends object>(
  path: string,
  folder: boolean,
  rule: Rule<Data>,
  data: NoInfer<Data>,
  more?: Particulars,
): Facts {
  return ignoredFacts({ kind: 'path', name: path, folder }, factOf('skills/find', rule, { path }, data, more));
}

/** What an escaping symlink points to is unknown, but `README.md` and the like are plainly not skills. */
export function mayBeSkillFolder(name: string): boolean {
  return !/\.(md|txt|json|ya?ml)$/i.test(name);
}

/** §7.1: what one child of `skills/` is. Either a skill to read, or the facts about why it is none. */
export function discover(reader: PluginReader, parent: Found<FolderNode>, name: string): DiscoveredSkill | Facts[] {
  const folderPath = `skills/${name}`;
  const folder = reader.resolve(folderPath);
  if (folder.kind === 'file' || (folder.kind === 'escapes' && !mayBeSkillFolder(name))) return [];

  const path = folder.kind === 'folder' ? `${folderPath}/SKILL.md` : folderPath;
  const file = folder.kind === 'folder' ? reader.resolve(path) : folder;
  if (file.kind === 'escapes') {
    const inspection = new Inspection('skill/find');
    reader.reportUnsafe(inspection, path, file, { path }, '7.1');
    return [inspection.facts({ kind: 'skill', name }, '7.1', { path })];
  }
  if (file.kind === 'dangles' || file.kind === 'loops')
    return [ignoredPath(path, false, rules.brokenSymlink, { path, how: file.kind })];
  if (folder.kind !== 'folder') return [];
  if (file.kind === 'file' && !file.node.irregular) {
    return { name, parent, folder: found(folderPath, folder), file: found(path, file) };
  }
  if (file.kind !== 'missing') return [ignoredPath(path, file.kind === 'folder', rules.notAFile, {})];
  return nearMissesIn(reader.root, parent, name, folder);
}

function nearMissesIn(
  root: FolderNode,
  parent: Found<FolderNode>,
  name: string,
  folder: { path: string; node: FolderNode },
): Facts[] {
  const misnamed = [...folder.node.children.keys()].filter((child) => SKILL_FILE_LIKE.test(child)).toSorted();
  if (misnamed.length > 0) {
    return misnamed.map((child) => {
      const fix = movePath(
        root,
        joinPath(folder.path, child),
        joinPath(folder.path, 'SKILL.md'),
        misnamed.length === 1 && !isParked([], name),
      );
      const fixes = [fix && { ...fix, label: 'Rename to `SKILL.md`' }];
      return ignoredPath(`skills/${name}/${child}`, false, rules.wrongFileName, { name: child }, { fixes });
    });
  }

  const files = skillFilesIn(folder.node);
  if (files.length === 0) return [ignoredPath(`skills/${name}`, true, rules.noSkillFile, {})];
  const homes = new Set(files.map(parentPath));
  const home = parent.location.target ?? parent.location.path;
  return files
    .filter((file) => !isInsideAnother(parentPath(file), homes))
    .map((file) => {
      const inner = parentPath(file);
      const fix = folder.path === joinPath(home, name) ? moveUp(root, folder, inner) : undefined;
      const data = { name: baseName(inner), canMove: fix !== undefined };
      return ignoredPath(`skills/${name}/${file}`, false, rules.tooDeep, data, { fixes: [fix] });
    });
}

export function isInsideAnother(path: string, folders: ReadonlySet<string>): boolean {
  const above = parentPath(path);
  return above !== '' && (folders.has(above) || isInsideAnother(above, folders));
}

/** Lifts a skill out of the group that holds it, and removes a group that this leaves empty. */
function moveUp(root: FolderNode, group: { path: string; node: FolderNode }, inner: string): Fix | undefined {
  const from = joinPath(group.path, inner);
  const to = joinPath(parentPath(group.path), baseName(inner));
  const isAlone = inner.split('/').every((_name, depth, names) => {
    const node = nodeAt(group.node, names.slice(0, depth).join('/'));
    return node?.kind === 'folder' && node.children.size === 1;
  });
  if (to === group.path ? !isAlone : nodeAt(root, to)) return undefined;
  const isOff = isParked([baseName(group.path), ...inner.split('/').slice(0, -1)], baseName(inner));
  return {
    label: `${isOff ? 'Turn it on: move' : 'Move'} to ${code(`${to}/`)}`,
    safe: !isOff,
    choice: isOff ? 'turn-on' : 'move-up',
    changes: (): Edit[] => {
      if (!isAlone) return [{ op: 'move', from, to }];
      const aside = `${group.path}\0`;
      return [
        { op: 'move', from, to: aside },
        { op: 'remove', path: group.path },
        { op: 'move', from: aside, to },
      ];
    },
  };
}
