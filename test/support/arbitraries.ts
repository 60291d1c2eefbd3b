// Random plugins that are mostly sound, so that every boundary is reached.
import * as fc from 'fast-check';
import { EXPLANATIONS } from '../../src/content/rules/index.ts';
import { greet, local, manifest, mcp, remote } from '../../src/content/samples.ts';
import { applyEdits } from '../../src/core/base/files/edits.ts';
import type { Edit } from '../../src/core/base/files/edits.ts';
import { treeOf } from '../../src/core/base/files/memory.ts';
import type { FileLiteral, FileLiterals } from '../../src/core/base/files/memory.ts';
import type { FolderNode } from '../../src/core/base/files/tree.ts';
import { Refusal } from '../../src/core/base/limits.ts';

const samples = Object.values(EXPLANATIONS).flatMap(({ failing }) => Object.entries(failing));
const textsFor = (name: string) =>
  samples.flatMap(([path, text]) =>
    path.endsWith(name) && typeof text === 'string' && text.length < 2000 ? [text] : [],
  );

export const TROUBLE = [
  '',
  '"',
  "'",
  ':',
  ': ',
  ',',
  '{',
  '}',
  '[',
  ']',
  '\n',
  '\r',
  '\r\n',
  '\t',
  ' #',
  '//',
  '/*',
  '*',
  '&a ',
  '!',
  '- ',
  '? ',
  '|',
  '---\n',
  '\\',
  '\0',
  '😀',
  '\uFEFF',
  '${',
  '../',
];

/** One of these texts, with up to three slips of the hand. */
function mangled(texts: string[]) {
  const slip = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...TROUBLE));
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(slip, { maxLength: 3 }))
    .map(([text, slips]) =>
      slips
        .reduce(
          (rest, [at, cut, insert]) =>
            rest.slice(0, at % (rest.length + 1)) + insert + rest.slice((at % (rest.length + 1)) + cut),
          text,
        )
        .toWellFormed(),
    );
}

export const skillText = mangled([greet(), greet(), ...textsFor('SKILL.md')]);
export const jsonText = mangled([...textsFor('plugin.json'), ...textsFor('mcp.json'), ...textsFor('hooks.json')]);

const name = fc.constantFrom(
  'greet',
  'a',
  'Greet',
  'skills',
  'SKILL.md',
  'skill.md',
  'bin',
  'server',
  '__proto__',
  'é',
  '.claude-plugin',
  'plugin.json',
  'commands',
  'com.a.b',
  '10',
);
export const path = fc.oneof(
  fc.constantFrom(
    'plugin.json',
    'mcp.json',
    'hooks.json',
    '.mcp.json',
    'skills',
    'skills/greet',
    'skills/greet/SKILL.md',
    'skills/a/SKILL.md',
    'bin/server',
  ),
  fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join('/')),
);
const target = fc
  .array(fc.oneof(name, fc.constantFrom('..', '..', '.', '')), { minLength: 1, maxLength: 4 })
  .map((names) => names.join('/') || '.');

const literal: fc.Arbitrary<FileLiteral> = fc.oneof(
  skillText,
  jsonText,
  fc.uint8Array({ maxLength: 30 }),
  fc.record({ link: target }),
  fc.record({ text: fc.string(), executable: fc.boolean() }),
);

export const server = fc.oneof(
  fc.constantFrom(local(), remote(), local({ command: './bin/server' })),
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(
    fc.constantFrom('type', 'command', 'args', 'env', 'cwd', 'url', 'headers'),
    fc.oneof(fc.constantFrom('stdio', 'sse', './a', 'https://a'), fc.jsonValue({ maxDepth: 1 })),
  ),
);

const usual = (sound: string, other: fc.Arbitrary<string>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(sound) }, { weight: 1, arbitrary: other });

const core = fc.record(
  {
    'plugin.json': usual(manifest(), mangled(textsFor('plugin.json'))),
    'mcp.json': fc.oneof(
      fc.dictionary(name, server, { maxKeys: 3 }).map((servers) => mcp(servers)),
      mangled(textsFor('mcp.json')),
    ),
    'hooks.json': mangled(textsFor('hooks.json')),
    'skills/greet/SKILL.md': skillText,
    'skills/a/SKILL.md': skillText,
  },
  { requiredKeys: ['skills/greet/SKILL.md'] },
);

/** No path in it lies below another one. */
export const literals: fc.Arbitrary<FileLiterals> = fc
  .tuple(fc.array(fc.tuple(path, literal), { maxLength: 5 }), core, usual(manifest(), jsonText))
  .map(([extra, base, top]) => {
    const kept: [string, FileLiteral][] = [];
    for (const [own, value] of [...extra, ...Object.entries(base), ['plugin.json', top] as const]) {
      if (!kept.some(([other]) => `${other}/`.startsWith(`${own}/`) || own.startsWith(`${other}/`)))
        kept.push([own, value]);
    }
    return Object.fromEntries(kept);
  });

export const tree = literals.map(treeOf);

export const edit: fc.Arbitrary<Edit> = fc.oneof(
  fc.record({ op: fc.constant('write' as const), path, content: fc.record({ text: fc.oneof(skillText, jsonText) }) }),
  fc.record({ op: fc.constantFrom('move' as const, 'copy' as const), from: path, to: path }),
  fc.record({ op: fc.constant('remove' as const), path }),
  fc.record({
    op: fc.constant('put' as const),
    path,
    entry: fc.oneof(
      fc.constant({ kind: 'folder' as const }),
      fc.record({ kind: fc.constant('link' as const), target }),
    ),
  }),
);

/** An edit that is refused changes nothing. */
export function tryEdit(root: FolderNode, one: Edit) {
  try {
    return applyEdits(root, [one]);
  } catch (error) {
    if (error instanceof Refusal) return root;
    throw error;
  }
}

export const options = fc.record({
  reading: fc.constantFrom('spec' as const, 'lenient' as const, 'strict' as const),
  client: fc.constantFrom('full', 'full', 'codex', 'mcp-only'),
  draft: fc.boolean(),
});
