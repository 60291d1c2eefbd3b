// Makes the changes of a solution.
import { decodeText } from '../../base/files/content.ts';
import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { nodeAt, parentPath, walk } from '../../base/files/tree.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { isFinalRefusal, LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { lineEndOf } from '../../base/text/document.ts';
import { capitalised } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import { valueAt } from '../json-values.ts';
import { EXERCISE_FILE } from './file.ts';
import type { SolutionChange } from './goal.ts';
import { EXERCISE_LIMITS } from './limits.ts';
import type { Mistakes } from './mistakes.ts';
import type { PluginView } from './plugin-view.ts';
import { withValue } from './set-json.ts';
import { homeOf, targetInWords } from './targets.ts';

async function newText(view: PluginView, change: SolutionChange, path: string, keys: string[]): Promise<string> {
  const file = await view.find({ kind: 'file', name: path, at: [] });
  const saved = file.kind === 'file' ? decodeText(file.bytes) : undefined;
  if (file.kind !== 'file' || saved === undefined) throw new Refusal(`There is no text file ${code(path)}.`);
  if (change.kind === 'replace') {
    const inFile = (text: string): string => text.replaceAll('\n', lineEndOf(saved));
    const pieces = saved.split(inFile(change.old), 3);
    if (pieces.length === 2) return pieces.join(inFile(change.text));
    throw new Refusal(
      `${code(change.old)} ${pieces.length > 2 ? 'appears more than once' : 'is not'} in ${code(path)}.`,
    );
  }
  if (file.value === undefined || file.body !== undefined)
    throw new Refusal(`${code(path)} is not valid JSON, so use \`replace\` or \`write\`.`);
  if (change.kind === 'delete' && valueAt(file.value, keys) === undefined)
    throw new Refusal(`${capitalised(targetInWords(change.target))} does not exist.`);
  return withValue(saved, keys, change.kind === 'set' ? change.value : undefined);
}

async function editOf(view: PluginView, change: SolutionChange): Promise<Edit> {
  const { path, keys: own } = homeOf(change.target);
  const keys = [...own, ...change.target.at];
  const whole = change.target.kind === 'skill' ? parentPath(path) : path;
  const paths = 'path' in change && change.kind !== 'symlink-to' ? [path, change.path] : [path];
  if (paths.some((one) => one === EXERCISE_FILE || one.split('/').some((name) => /^\.{0,2}$/.test(name))))
    throw new Refusal(`A solution cannot change the plugin’s folder itself, or ${code(EXERCISE_FILE)}.`);
  if (change.kind === 'set' || change.kind === 'replace' || (change.kind === 'delete' && keys.length > 0)) {
    return { op: 'write', path, content: { text: await newText(view, change, path, keys) } };
  }
  if (keys.length > 0)
    throw new Refusal(`\`${change.kind}\` works only on a whole file. Use \`set\` to change a value.`);
  if (change.kind === 'write') return { op: 'write', path, content: { text: change.text } };
  if (change.kind === 'symlink-to') return { op: 'put', path: whole, entry: { kind: 'link', target: change.path } };
  if (!nodeAt(view.files.root, whole)) throw new Refusal(`There is no ${code(whole)}.`);
  if (change.kind === 'delete') return { op: 'remove', path: whole };
  return { op: change.kind === 'move-to' ? 'move' : 'copy', from: whole, to: change.path };
}

function pathsMadeBy(root: FolderNode, edit: Edit): string[] {
  if (!('from' in edit)) return [edit.path];
  const node = nodeAt(root, edit.from);
  return [edit.to, ...(node?.kind === 'folder' ? Array.from(walk(node, edit.to), ([path]) => path) : [])];
}

export interface Changed {
  view: PluginView;
  edits: Edit[];
}

/** Makes all the changes of one exercise, and counts them against its limits. */
export class Changer {
  readonly #mistakes: Mistakes;
  readonly #left: Record<'changedLength' | 'copiedPaths', number> = { ...EXERCISE_LIMITS };

  constructor(mistakes: Mistakes) {
    this.#mistakes = mistakes;
  }

  /** Gives nothing, and reports why, if a change cannot be made. */
  async apply(from: PluginView, changes: readonly SolutionChange[]): Promise<Changed | undefined> {
    const changed: Changed = { view: from, edits: [] };
    for (const change of changes) {
      try {
        if (this.#left.changedLength < 0 || this.#left.copiedPaths < 0)
          throw new Refusal(`The earlier changes already write too much text or copy too many files. ${OUR_LIMIT}`);
        const { files } = changed.view;
        const edit = await editOf(changed.view, change);
        const paths = pathsMadeBy(files.root, edit);
        if (paths.some((path) => path.split('/').length > LIMITS.pathDepth))
          throw new Refusal(`It would make a path over ${LIMITS.pathDepth} folders deep. ${OUR_LIMIT}`);
        if (edit.op === 'copy') this.#left.copiedPaths -= paths.length - 1;
        if (edit.op === 'write' && 'text' in edit.content) this.#left.changedLength -= edit.content.text.length;
        changed.view = changed.view.with({ ...files, root: applyEdits(files.root, [edit]) });
        changed.edits.push(edit);
      } catch (error) {
        if (!isFinalRefusal(error)) throw error;
        // The goals still work, so a learner is not stopped by it.
        const hint =
          'Changes are made in order. The changes in `wrong` and `right` are made after the changes in `solution`.';
        return this.#mistakes.add('warning', change.span, `This change cannot be made. ${error.message}`, hint);
      }
    }
    return changed;
  }
}
