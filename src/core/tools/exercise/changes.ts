// Makes the changes of a solution.
import { applyEdits as applyJsonEdits, modify } from 'jsonc-parser';
import { decodeText } from '../../base/files/content.ts';
import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { nodeAt, parentPath } from '../../base/files/tree.ts';
import { isFinalRefusal, LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import { BOM, lineEndOf } from '../../base/text/document.ts';
import { EXERCISE_FILE } from './file.ts';
import type { Change } from './goal.ts';
import type { Mistakes } from './mistakes.ts';
import { PluginView } from './plugin-view.ts';
import { homeOf, sentence, targetInWords } from './targets.ts';
import { valueAt } from './values.ts';

// Each copy can double the tree.
const MOST_COPIES = 8;

function withValue(text: string, parsed: unknown, keys: readonly string[], value: unknown): string {
  const path = keys.map((key, depth) => (Array.isArray(valueAt(parsed, keys.slice(0, depth))) ? Number(key) : key));
  const indent = /\n([ \t]+)/.exec(text)?.[1] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: lineEndOf(text) };
  try {
    if (path.every((key) => typeof key === 'string' || (Number.isInteger(key) && key >= 0)))
      return applyJsonEdits(text, modify(text, path, value, { formattingOptions }));
  } catch {
    // The library throws for a key below a value that can hold none.
  }
  throw new Refusal(`${code(keys.join('.'))} cannot be set.`);
}

async function newText(view: PluginView, change: Change, path: string, keys: string[]): Promise<string> {
  const file = await view.find({ kind: 'file', name: path, at: [] });
  const saved = file.kind === 'file' ? decodeText(file.bytes) : undefined;
  if (file.kind !== 'file' || saved === undefined) throw new Refusal(`There is no text file ${code(path)}.`);
  if (change.kind === 'replace') {
    const inFile = (text: string): string => text.replaceAll('\n', lineEndOf(saved));
    const pieces = saved.split(inFile(change.old), 3);
    if (pieces.length === 2) return pieces.join(inFile(change.text));
    throw new Refusal(`${code(change.old)} is ${pieces.length > 2 ? 'more than once' : 'not'} in ${code(path)}.`);
  }
  if (file.value === undefined || file.body !== undefined)
    throw new Refusal(`${code(path)} is not valid JSON, so use \`replace\` or \`write\`.`);
  if (change.kind === 'delete' && valueAt(file.value, keys) === undefined)
    throw new Refusal(`${sentence(targetInWords(change.target))} is not there.`);
  const mark = saved.startsWith(BOM) ? BOM : '';
  return mark + withValue(saved.slice(mark.length), file.value, keys, change.kind === 'set' ? change.value : undefined);
}

async function editOf(view: PluginView, change: Change): Promise<Edit> {
  const { path, keys: own } = homeOf(change.target);
  const keys = [...own, ...change.target.at];
  const whole = change.target.kind === 'skill' ? parentPath(path) : path;
  const paths = 'path' in change && change.kind !== 'symlink-to' ? [path, change.path] : [path];
  if (paths.some((one) => one === EXERCISE_FILE || one.split('/').some((name) => /^\.{0,2}$/.test(name))))
    throw new Refusal(`A solution cannot change the root itself, or ${code(EXERCISE_FILE)}.`);
  if (change.kind === 'set' || change.kind === 'replace' || (change.kind === 'delete' && keys.length > 0)) {
    const text = await newText(view, change, path, keys);
    if (text.length > LIMITS.fileBytes) throw new Refusal(`${code(path)} grows too large. ${OUR_LIMIT}`);
    return { op: 'write', path, content: { text } };
  }
  if (keys.length > 0) throw new Refusal(`\`${change.kind}\` is about a whole file, so use \`set\`.`);
  if (change.kind === 'write') return { op: 'write', path, content: { text: change.text } };
  if (change.kind === 'symlink-to') return { op: 'put', path: whole, entry: { kind: 'link', target: change.path } };
  if (!nodeAt(view.files.root, whole)) throw new Refusal(`There is no ${code(whole)}.`);
  if (change.kind === 'delete') return { op: 'remove', path: whole };
  return { op: change.kind === 'move-to' ? 'move' : 'copy', from: whole, to: change.path };
}

export interface Changed {
  view: PluginView;
  edits: Edit[];
}

/** Gives nothing, and reports why, if a change cannot be made. */
export async function withChanges(
  from: PluginView,
  changes: readonly Change[],
  mistakes: Mistakes,
): Promise<Changed | undefined> {
  const changed: Changed = { view: from, edits: [] };
  let copies = 0;
  for (const change of changes) {
    try {
      if (change.kind === 'copy-to' && ++copies > MOST_COPIES)
        throw new Refusal(`A solution makes at most ${MOST_COPIES} copies. ${OUR_LIMIT}`);
      const { files, draft } = changed.view;
      const edit = await editOf(changed.view, change);
      changed.view = new PluginView({ ...files, root: applyEdits(files.root, [edit]) }, draft);
      changed.edits.push(edit);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      // The goals still work, so a learner is not stopped by it.
      const hint = 'Changes are made in order. Those of `wrong` and `right` come after those of `solution`.';
      return mistakes.add('warning', change.span, `This change cannot be made. ${error.message}`, hint);
    }
  }
  return changed;
}
