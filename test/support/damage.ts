// Damage to the files of a sound repository, small enough that the tools still get far.
import * as fc from 'fast-check';
import { parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import { readBytes } from '../../src/core/base/files/content.ts';
import type { Edit } from '../../src/core/base/files/edits.ts';
import { isWithin, walk } from '../../src/core/base/files/tree.ts';
import type { Files } from '../../src/core/base/files/tree.ts';
import { TROUBLE, tryEdit } from './arbitraries.ts';

export const oddText = fc.oneof(
  fc.constantFrom(...TROUBLE, '__proto__', 'constructor', '.', './', '..', './skills', './commands', 'plugin.json'),
  fc.constantFrom('${CLAUDE_PLUGIN_ROOT}/', 'sh -c "', '!`a`', '$&', 'https://', 'a/'.repeat(300), '$('.repeat(3000)),
  fc.string({ unit: 'binary', maxLength: 5 }),
);

const oddValue = fc.oneof(
  oddText.map((text) => JSON.stringify(text)),
  fc.json({ maxDepth: 2 }),
  fc.constantFrom('null', '[]', '{}', '[null]', '{"__proto__":{}}', '1e999', `${'['.repeat(101)}${']'.repeat(101)}`),
);

const step = fc.record({
  how: fc.constantFrom('value', 'value', 'value', 'value', 'repeat', 'slip', 'remove', 'symlink', 'folder', 'bytes'),
  file: fc.nat(),
  place: fc.nat(),
  value: oddValue,
  text: oddText,
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

export const damage = fc.array(step, { maxLength: 4 });

const valuesIn = (node: Node): Node[] => [
  ...(node.type === 'property' ? [] : [node]),
  ...(node.children ?? []).flatMap(valuesIn),
];

/** Where the keys and values of JSON are, or what follows each `key: ` in other text. */
function spansIn(path: string, text: string): { offset: number; length: number }[] {
  const top = path.endsWith('.json') && parseTree(text);
  if (top) return valuesIn(top);
  return Array.from(text.matchAll(/(?<=: ).*/g), ({ 0: { length }, index }) => ({ offset: index, length }));
}

function textAfter(path: string, old: string, { how, place, value, text }: Step): string {
  const spans = how === 'slip' ? [] : spansIn(path, old);
  const { offset, length } = spans[place % spans.length] ?? { offset: place % (old.length + 1), length: 0 };
  const own = old.slice(offset, offset + length);
  const insert = how === 'value' ? value : how === 'repeat' ? `${own},${own}` : text;
  return (old.slice(0, offset) + insert + old.slice(offset + length)).toWellFormed();
}

function editsFor(path: string, old: string, one: Step, other: string): Edit[] {
  const remove: Edit = { op: 'remove', path };
  switch (one.how) {
    case 'remove':
      return [remove];
    case 'folder':
      return [remove, { op: 'put', path, entry: { kind: 'folder' } }];
    case 'symlink':
      return [
        remove,
        {
          op: 'put',
          path,
          entry: { kind: 'link', target: path.replaceAll(/[^/]+\//g, '../').replace(/[^/]+$/, other) },
        },
      ];
    case 'bytes':
      return [{ op: 'write', path, content: { bytes: Uint8Array.of(0xff, one.place % 256) } }];
    default:
      return [{ op: 'write', path, content: { text: textAfter(path, old, one) } }];
  }
}

/** Only files in `folder` are damaged. */
export async function damaged(files: Files, steps: readonly Step[], folder = ''): Promise<Files> {
  let { root } = files;
  for (const one of steps) {
    const all = [...walk(root)].flatMap(([path, node]) =>
      node.kind === 'file' && isWithin(path, folder) ? { path, node } : [],
    );
    if (all.length === 0) break;
    const { path, node } = all[one.file % all.length];
    const old = new TextDecoder().decode(await readBytes(files, node.content, Infinity));
    root = editsFor(path, old, one, all[one.place % all.length].path).reduce(tryEdit, root);
  }
  return { ...files, root };
}
