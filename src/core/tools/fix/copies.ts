// A copy of what a symlink leads to, made so that it needs nothing outside the plugin.
import { sizeOf } from '../../base/files/content.ts';
import { isCredentialFile } from '../../base/files/credential-files.ts';
import type { Edit } from '../../base/files/edits.ts';
import { rebased, relativePath } from '../../base/files/moves.ts';
import type { Transfer } from '../../base/files/moves.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { isWithin, joinPath, parentPath, sortedChildren } from '../../base/files/tree.ts';
import type { Files, TreeNode } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { formatCount } from '../../base/text/wording.ts';
import { inRepository } from '../../layouts/source.ts';
import { code } from '../../masking/quoting.ts';
import type { FixProblem } from './problem.ts';

const MOST_ENTRIES = 2000;
const MOST_MIB = 32;

const NO_END = {
  escapes: 'points outside the folder, zip or repository that was opened',
  missing: 'points to nothing',
  dangles: 'points to nothing',
  loops: 'is part of a symlink loop',
};

export interface Completed {
  edits: Edit[];
  /** What is wrong with a copy, though it can be made. */
  problems: FixProblem[];
}

/**
 * A copy's `from` may lead through symlinks and out of `plugin`. All paths start at the top of `source`. It reads no file, and throws
 * a `Refusal` for a copy that cannot be made.
 */
export function withWholeCopies(source: Files, plugin: string, given: readonly Edit[]): Completed {
  const parts = given.map((edit) =>
    edit.op === 'copy' ? wholeCopy(source, plugin, edit) : { edits: [edit], problems: [] },
  );
  return { edits: parts.flatMap(({ edits }) => edits), problems: parts.flatMap(({ problems }) => problems) };
}

function wholeCopy(source: Files, plugin: string, { from: way, to: symlink }: Transfer): Completed {
  const top = source.root;
  const shown = (path: string): string => code(inRepository(source, path));
  const target = resolvePath(top, way);
  if (!('path' in target)) throw new Refusal(`${shown(symlink)} ${NO_END[target.kind]}, so there is nothing to copy.`);
  const first: Transfer = { op: 'copy', from: target.path, to: symlink };
  const result: Completed = { edits: [first], problems: [] };
  let [entries, bytes] = [0, 0];

  function warn(file: string, why: string, isSecret = false): void {
    result.problems.push({ moved: symlink, file, why: `${shown(file)} ${why}.`, isSecret });
  }

  function refuseLoop(path: string, from: string, copies: readonly Transfer[]): void {
    if (isWithin(symlink, from) || copies.some((copy) => isWithin(copy.from, from)))
      throw new Refusal(`${shown(path)} points to a folder that contains it, so a copy would never end.`);
  }

  /** `copies` are the ones that hold this node, the innermost first. */
  function visit(node: TreeNode, from: string, to: string, copies: readonly Transfer[]): void {
    bytes += node.kind === 'file' ? sizeOf(node.content) : 0;
    if (++entries > MOST_ENTRIES || bytes > MOST_MIB * 2 ** 20)
      throw new Refusal(
        `${shown(first.from)} is too large to copy: it has over ${formatCount(MOST_ENTRIES)} files or ${MOST_MIB} MiB.`,
      );
    if (node.kind === 'folder') {
      for (const [name, child] of sortedChildren(node)) visit(child, joinPath(from, name), joinPath(to, name), copies);
    } else if (node.kind === 'link') visitSymlink(from, to, copies);
    else if (isCredentialFile(from) || isCredentialFile(to))
      warn(from, 'is a credential file, and the copy would put it into the plugin', true);
  }

  function visitSymlink(path: string, to: string, copies: readonly Transfer[]): void {
    const end = resolvePath(top, path);
    if (!('path' in end)) return warn(path, `is a symlink that ${NO_END[end.kind]}, so the copy would be incomplete`);
    const holder = copies.find(({ from }) => isWithin(end.path, from));
    if (holder || isWithin(end.path, plugin)) {
      const place = holder ? rebased(end.path, holder.from, holder.to) : end.path;
      result.edits.push({ op: 'put', path: to, entry: { kind: 'link', target: relativePath(parentPath(to), place) } });
      return;
    }
    refuseLoop(path, end.path, copies);
    const copy: Transfer = { op: 'copy', from: end.path, to };
    result.edits.push({ op: 'remove', path: to }, copy);
    visit(end.node, end.path, to, [copy, ...copies]);
  }

  refuseLoop(symlink, target.path, []);
  // What the plugin already holds is no new load and no new secret.
  if (!isWithin(target.path, plugin)) visit(target.node, target.path, symlink, [first]);
  return result;
}
