// Random files with random edits. Names and lines are few, so that paths collide and texts overlap.
import * as fc from 'fast-check';
import { readBytes } from '../../src/core/base/files/content.ts';
import type { Edit } from '../../src/core/base/files/edits.ts';
import type { FileLiteral, FileLiterals } from '../../src/core/base/files/memory.ts';
import { nodeAt, walk } from '../../src/core/base/files/tree.ts';
import type { Content, Files } from '../../src/core/base/files/tree.ts';
import { tryEdit } from './arbitraries.ts';

const ODD_NAMES = ['A', 'a b', ' b', 'a "b"', 'tab\t', 'line\nend', 'back\\slash', 'é', '😀', '-', '__proto__', ' '];
const name = fc.oneof({ weight: 3, arbitrary: fc.constantFrom('a', 'b', 'c') }, fc.constantFrom(...ODD_NAMES));
const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const target = fc.oneof(
  path,
  path.map((inner) => `../${inner}`),
);

const LINES = [
  '',
  'one',
  'two',
  'three',
  'é',
  ' ',
  '\uFEFF',
  '-- a/a',
  '++ b/a',
  '@@ -1 +1 @@',
  '\\ No',
  '\u2028',
  '\f',
];
const text = fc
  .array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom('\n', '\n', '\n', '\r\n', '\r', '')), {
    maxLength: 40,
    size: 'max',
  })
  .map((lines) => lines.flat().join(''));
const bytes = fc.uint8Array({ maxLength: 150, size: 'max' });
const content: fc.Arbitrary<Content> = fc.oneof(
  fc.record({ text: fc.oneof(text, fc.constant('')) }),
  fc.record({ bytes }),
);
const literal: fc.Arbitrary<FileLiteral> = fc.oneof(
  text,
  fc.record({ text: fc.oneof(text, fc.constant('')), executable: fc.boolean() }),
  bytes,
  fc.record({ link: target }),
);

export const oddLiterals: fc.Arbitrary<FileLiterals> = fc
  .array(fc.tuple(path, literal), { minLength: 1, maxLength: 10 })
  .map((entries) =>
    Object.fromEntries(
      entries.filter(([own], index) =>
        entries.slice(0, index).every(([other]) => !`${other}/`.startsWith(`${own}/`) && !own.startsWith(`${other}/`)),
      ),
    ),
  );

/** A number stands for one of the paths that there are, or were. */
const place = fc.oneof(fc.nat(), fc.nat(), path);
export const steps = fc.array(
  fc.record({
    op: fc.constantFrom('move', 'move', 'copy', 'remove', 'write', 'type', 'type', 'mode', 'file', 'link', 'folder'),
    at: place,
    to: fc.oneof(place, path),
    content,
    target,
    cut: fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom('', 'new', 'new\n', '\r\n')),
  }),
  { minLength: 1, maxLength: 12 },
);
type Steps = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

/** The edits of these steps that can be made. */
export async function editsFor(files: Files, all: Steps) {
  const edits: Edit[] = [];
  const seen = new Set<string>();
  let { root } = files;
  for (const step of all) {
    for (const [known] of walk(root)) seen.add(known);
    const [at = '', to = ''] = [step.at, step.to].map((one) =>
      typeof one === 'string' ? one : [...seen][one % seen.size],
    );
    const node = nodeAt(root, at);
    let edit: Edit | undefined;
    if (step.op === 'move' || step.op === 'copy') edit = { op: step.op, from: at, to };
    else if (step.op === 'remove') edit = { op: 'remove', path: at };
    else if (step.op === 'write') edit = { op: 'write', path: at, content: step.content };
    else if (step.op === 'folder') edit = { op: 'put', path: at, entry: { kind: 'folder' } };
    else if (step.op === 'link') edit = { op: 'put', path: at, entry: { kind: 'link', target: step.target } };
    else if (step.op === 'file') edit = { op: 'put', path: at, entry: { kind: 'file', content: step.content } };
    else if (node?.kind !== 'file') continue;
    else if (step.op === 'mode') edit = { op: 'put', path: at, entry: { ...node, executable: !node.executable } };
    else {
      const old = new TextDecoder().decode(await readBytes(files, node.content, Infinity));
      const [position, count, insert] = step.cut;
      const from = position % (old.length + 1);
      const typed = (old.slice(0, from) + insert + old.slice(from + count)).toWellFormed();
      edit = { op: 'write', path: at, content: { text: typed } };
    }
    // These trees record every mode.
    const made = nodeAt(tryEdit(root, edit), at);
    if (made?.kind === 'file' && made.executable === undefined)
      edit = { op: 'put', path: at, entry: { ...made, executable: false } };
    const next = tryEdit(root, edit);
    if (next !== root) edits.push(edit);
    root = next;
  }
  return edits;
}
