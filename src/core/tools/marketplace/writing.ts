// Changes to a marketplace's JSON that keep the rest of its text.
import { applyEdits } from '../../base/files/edits.ts';
import type { Files } from '../../base/files/tree.ts';
import { itemsOf, membersOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { editsOf } from '../../load/fixes/fix.ts';
import type { Change } from '../../load/fixes/fix.ts';
import {
  appendMembers,
  insertAfter,
  insertInto,
  memberSource,
  replaceNode,
  sourceFor,
  sourceOf,
} from '../../load/fixes/json-changes.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import type { Candidate } from './plugins.ts';

export function changed(files: Files, changes: readonly Change[]): Files {
  return changes.length === 0 ? files : { ...files, root: applyEdits(files.root, editsOf(changes)) };
}

/** A new member goes after `name`, or else first. */
export function setMember({ document }: JsonFile, object: JsonNode, key: string, value: unknown): Change {
  const [old, name] = [valueOf(object, key), membersOf(object).get('name')];
  const source = sourceFor(document, value);
  if (old) return replaceNode(document, old, source);
  const member = memberSource(key, source);
  return name ? insertAfter(document, name.property, member) : insertInto(document, object, member, 'first');
}

/** In the style of the entries that are there. */
export function addEntries({ document, root }: JsonFile, candidates: readonly Candidate[]): Change[] {
  const list = valueOf(root, 'plugins');
  if (candidates.length === 0 || (list && list.type !== 'array')) return [];
  const siblings = itemsOf(list);
  const isLong = siblings.some((one) => textAt(valueOf(one, 'source'), 'source') === 'local');
  const entries = candidates.map(({ name, folder, fields }) => ({
    name,
    source: isLong ? { source: 'local', path: `./${folder}` } : `./${folder}`,
    ...fields,
  }));
  const last = siblings.at(-1);
  if (!list) return [appendMembers(document, root, [['plugins', entries]])];
  if (!last) return [replaceNode(document, list, sourceFor(document, entries))];
  const isOneLine = !/[\r\n]/.test(sourceOf(document, last));
  const sources = entries.map((one) =>
    isOneLine ? JSON.stringify(one, null, 1).replaceAll(/\n */g, ' ') : sourceFor(document, one),
  );
  return [insertAfter(document, last, sources.join(',\n'))];
}
