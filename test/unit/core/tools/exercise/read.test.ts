import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { local, mcp, plugin, skill } from '../../../../../src/content/samples.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiteral } from '../../../../../src/core/base/files/memory.ts';
import { checkExercise, judgeExercise } from '../../../../../src/core/tools/exercise/check.ts';
import * as keys from '../../../../../src/core/tools/exercise/keys.ts';
import { readExercise } from '../../../../../src/core/tools/exercise/read.ts';
import { exerciseTemplate } from '../../../../../src/core/tools/exercise/template.ts';
import type { Markup } from '../../../../../src/core/tools/exercise/types.ts';
import { exerciseText, START } from '../../../../support/exercises.ts';
import { fixAll, load } from '../../../../support/plugins.ts';

const GOAL = 'goals:\n  - conforms: true';
const read = (file: FileLiteral) => readExercise(filesOf({ ...START, 'EXERCISE.md': file }));

function written(markup: Markup[]): string {
  return markup
    .map((one) =>
      typeof one === 'string' ? one : `[${one.tag}${one.href ? `=${one.href}` : ''} ${written(one.children)}]`,
    )
    .join('');
}

describe('a mistake', () => {
  test.each<[yaml: string, underlined: string, hint: RegExp]>([
    [`${GOAL}\nhint: a`, 'hint', /mean `hints`/],
    [`${GOAL}\n__proto__: a`, '__proto__', /Use `title`/],
    [`${GOAL}\ntitle: Again`, 'title', /twice/],
    [`${GOAL}\ntask: \`a\` loads`, '`', /quotes/],
    [`${GOAL}\nhints:\n  - Note: this`, 'Note', /quotes/],
    [`${GOAL}\nlang: german`, 'german', /`de`/],
    [`${GOAL}\nfixes: nope`, 'nope', /`true` or `false`/],
    [`${GOAL}\nsection: 7.10`, '7.10', /./],
    [`${GOAL}\nquestion: { text: A, choices: { a: A, b: B }, answer: c }`, 'c', /`a` or `b`/],
    [`${GOAL}\nquestion: { text: A, choices: { a: A }, answer: a }`, 'choices', /line of its own/],
    [`${GOAL}\nsolution: { file: a, write: b, delete: true }`, 'solution', /one of/],
    [`${GOAL}\n  - sever: notes`, 'sever', /mean `server`/],
    [`${GOAL}\n  - { server: notes, status: load }`, 'load', /mean `loads`/],
    [`${GOAL}\n  - { server: notes, client: Codex }`, 'Codex', /mean `codex`/],
    [`${GOAL}\n  - { server: notes, client: [] }`, 'client', /at least one/],
    [`${GOAL}\n  - { server: notes, at: env }`, 'env', /Add a test/],
    [`${GOAL}\n  - { server: notes, skill: greet }`, 'server', /of its own/],
    [`${GOAL}\n  - { server: notes, unchanged: true, client: codex }`, 'codex', /only `status`/],
    [`${GOAL}\n  - { status: loads }`, 'status', /Add `skill`/],
    [`${GOAL}\n  - { file: ../a, absent: true }`, '../a', /relative to the plugin root/],
    [`${GOAL}\n  - { file: docs/b.mdx, unchanged: true }`, 'docs/b.mdx', /compare|mean/],
    [`${GOAL}\n  - { file: EXERCISE.md, absent: false }`, 'EXERCISE.md', /of the plugin/],
    [`${GOAL}\n  - all: []`, 'all', /at least one/],
    [`${GOAL}\n    skill: greet`, 'conforms', /another goal/],
  ])('in %j is an error, and nothing is complete', async (yaml, underlined, hint) => {
    const text = exerciseText(yaml);
    const { findings } = await read(text);
    expect(findings).toMatchObject([{ severity: 'error', hint: expect.stringMatching(hint) }]);
    const spans = findings.map(({ range }) =>
      text.split('\n')[range.start.line - 1]?.slice(range.start.column - 1, range.end.column - 1),
    );
    expect(spans).toEqual([underlined]);
    expect((await judgeExercise(filesOf(START), filesOf(START), text)).isComplete).toBe(false);
    expect((await checkExercise(filesOf(START), text)).passes).toBe(false);
  });

  test.each([
    ['goals:\n  - server: note', /mean `notes`/],
    ['goals:\n  - { server: notes, at: env.Dir, absent: true }', /mean `DIR`/],
    ['goals:\n  - { file: docs/A.md, contains: a }', /mean `docs\/a.md`/],
    ['goals:\n  - { part: plugin, at: extensions.com.example, absent: true }', /write a list/],
    [`${GOAL}\nopen: docs`, /starting files/],
    [`${GOAL}\nsolution: { file: docs/a.md, replace: Three, with: b }`, /in order/],
    [`${GOAL}\nwrong: { changes: { file: EXERCISE.md, delete: true } }`, /in order/],
  ])('in %j is a warning', async (yaml, hint) => {
    expect((await read(exerciseText(yaml))).findings).toMatchObject([
      { severity: 'warning', hint: expect.stringMatching(hint) },
    ]);
  });

  test.each([
    ['copies that double', Array.from({ length: 60 }, (_item, index) => `  - { file: docs, copy-to: docs/${index} }`)],
    [
      'a large file that is changed often',
      [
        `  - { server: notes, at: a, set: ${'a'.repeat(50_000)} }`,
        ...Array<string>(900).fill('  - { server: notes, at: b, set: 1 }'),
      ],
    ],
  ])('is a warning for %s', async (_name, lines) => {
    const { exercise, findings } = await read(exerciseText(`${GOAL}\nsolution:\n${lines.join('\n')}`));
    expect([exercise.solution, findings.map(({ message }) => message)]).toEqual([
      undefined,
      [expect.stringMatching(/too much/)],
    ]);
  });

  test('is not found in a goal about what the solution adds', async () => {
    const yaml = 'goals:\n  - server: new\nsolution: { server: new, set: { type: stdio, command: node } }';
    expect((await read(exerciseText(yaml))).findings).toEqual([]);
  });

  test.each<[name: string, file: FileLiteral, message: RegExp]>([
    ['no frontmatter', '# Homework', /no frontmatter/],
    ['no goals', exerciseText('task: A'), /no `goals`/],
    ['UTF-16', new Uint8Array(Buffer.from(`\uFEFF${exerciseText(GOAL)}`, 'utf16le')), /not UTF-8/],
    ['a broken symlink', { link: 'nowhere' }, /no file/],
    ['a withheld file', { text: '', omitted: 'withheld' }, /does not include/],
    ['a long file', exerciseText(GOAL, 'a'.repeat(400_000)), /over 400,000/],
    ['long frontmatter', exerciseText(`x: [${','.repeat(200_000)}`), /over 128,000/],
    ['many goals', exerciseText(`goals:\n${'  - conforms: true\n'.repeat(1001)}`), /over 1,000 goals/],
    [
      'aliases of a long text',
      exerciseText(`task: &a ${'a'.repeat(50_000)}\nhints: [${'*a,'.repeat(20_000)}]`),
      /aliases expanded/,
    ],
    ['goals that hold themselves', exerciseText('goals: &a\n  - all: *a'), /cannot be read/],
  ])('is named for %s', async (_name, file, message) => {
    expect((await read(file)).findings).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
  });
});

test('how the file is saved changes nothing', async () => {
  const text = exerciseText(
    `${GOAL}\ntask: |\n  A\n  B\nsolution: { file: docs/a.md, replace: "One.\\nTwo", with: c }`,
  );
  for (const saved of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), text.trimEnd()])
    expect(await read(saved)).toEqual(await read(text));
});

test.each([
  [
    '*a* `b` &amp; [c](https://example.com) [d](#spec/5)',
    '[p [em a] [code b] & [a=https://example.com c] [a=#spec/5 d]]',
    0,
  ],
  ['<script>alert(1)</script> <img src=x>', '[p <script>alert(1)</script> <img src=x>]', 0],
  ['![A cat](https://example.com/cat.png)', '[p A cat]', 1],
  ['[a](javascript:alert(1)) [b](JaVa&#83;cript:x) <data:x> [c](//example.com) [d](a.md)', '[p a b data:x c d]', 5],
  ['- a\n- b\n\n```js\n<b>\n```', '[ul [li a][li b]][pre <b>]', 0],
  ['| a |\n| - |\n| b |', '[table [thead [tr [th a]]][tbody [tr [td b]]]]', 0],
])('the Markdown %j is safe', async (body, tree, warnings) => {
  const { exercise, findings } = await read(exerciseText(GOAL, body));
  expect([written(exercise.body), findings.length]).toEqual([tree, warnings]);
});

test.each(['>', '*a ', '[', '[a](', '*', '- ', '![', '`a``'])(
  'Markdown of many %j stays a shallow tree',
  async (piece) => {
    const { exercise } = await read(exerciseText(GOAL, `${piece.repeat(20_000)}a${piece.repeat(20_000)}`));
    expect(JSON.stringify(exercise.body)).not.toMatch(/(\]\}){50}/);
  },
);

test.each([
  ['title: A\nlang: ar', 'rtl'],
  ['title: A\nlang: he-IL', 'rtl'],
  ['title: 1. تمرين', 'rtl'],
  ['title: تمرين\nlang: en', 'ltr'],
  ['title: 練習\nlang: ja', 'ltr'],
])('%j runs %s', async (yaml, dir) => {
  expect((await read(`---\n${yaml}\n${GOAL}\n---\n`)).exercise.dir).toBe(dir);
});

test.each([
  ['{ skill: greet, client: [codex, claude-code] }', 'The skill [code greet] loads in Codex and Claude Code'],
  ['{ part: mcp, only: [notes] }', 'In [code mcp.json], only [code notes] loads'],
  ['{ server: notes, at: env, keys: [DIR] }', '[code env] in the server [code notes] contains exactly [code DIR]'],
  ['{ file: docs, unchanged: true, except: a.md }', '[code docs] is unchanged, apart from [code a.md]'],
  ['{ any: [skill: "*", conforms: no-warnings] }', 'A skill loads, or the plugin conforms, with no warning'],
  ['{ conforms: true, text: Es *passt* }', 'Es [em passt]'],
])('the goal %s reads "%s"', async (goal, text) => {
  expect((await read(exerciseText(`goals:\n  - ${goal}`))).exercise.goals.map(written)).toEqual([text]);
});

test('the template has no mistake, with or without its comments', async () => {
  const files = { ...START, 'README.md': 'A', 'mcp.json': mcp({ notes: local({ env: { NOTES_DIR: 'a' } }) }) };
  for (const text of [exerciseTemplate(), exerciseTemplate().replaceAll(/^( *)# /gm, '$1')])
    expect((await readExercise(filesOf(files), text)).findings).toEqual([]);
});

test('the examples of the manual pass the author’s check, and it names every key', async () => {
  const manual = readFileSync('docs/exercises.md', 'utf8');
  const [first = '', ...more] = Array.from(manual.matchAll(/```\w+\n([^]*?)```/g), ([, block = '']) => block);
  const text = first.replace('\n---\n', () => `\n${more.join('')}---\n`);
  const files = filesOf(plugin({ 'mcp.json': mcp({ notes: local({ env: { NOTES_DIR: '${PLUGIN_ROOT}/notes' } }) }) }));
  expect((await checkExercise(files, text)).items.filter(({ state }) => state !== 'passed')).toEqual([]);
  const all = Object.values(keys).flatMap((table) => Object.keys(table));
  expect(all.filter((key) => !new RegExp(`[\` ]${key}[\`:]`).test(manual))).toEqual([]);
});

test('the file changes nothing in the plugin’s own result', async () => {
  const files = { ...START, 'EXERCISE.md': skill('exercise', 'Looks like a skill.') };
  for (const client of ['full', 'codex', 'github-copilot', 'claude-code', 'openclaw'])
    expect(await load(files, { client })).toEqual(await load(START, { client }));
});

test('Fix all does the same with the file, and leaves it as it is', async () => {
  const files = plugin({ 'skills/pdf_tools/SKILL.md': skill('pdf_tools', 'Reads a PDF.') });
  const text = exerciseText(
    'goals: { file: skills/pdf_tools, moved-to: skills/pdf-tools }',
    'Rename `skills/pdf_tools/SKILL.md`, or [its folder](./skills/pdf_tools).',
  );
  const [plain, asExercise] = [await fixAll(filesOf(files)), await fixAll(filesOf({ ...files, 'EXERCISE.md': text }))];
  expect(plain.edits).toContainEqual(expect.objectContaining({ op: 'move' }));
  expect(asExercise).toEqual(plain);
});
