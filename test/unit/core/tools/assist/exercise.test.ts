import { expect, test } from 'vitest';
import { GREET_SKILL, local, mcp, plugin } from '../../../../../src/content/samples.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import { spliced } from '../../../../../src/core/base/text/document.ts';
import { completeExercise, hoverInExercise } from '../../../../../src/core/tools/assist/exercise.ts';
import { GOAL_KEYS, TOP_KEYS } from '../../../../../src/core/tools/exercise/keys.ts';

const FILES = filesOf(
  plugin({
    ...GREET_SKILL,
    'EXERCISE.md': '',
    'mcp.json': mcp({ notes: local({ env: { A: '1' } }), 'a: b': local() }),
  }),
);

/** `‸` is the cursor. */
function cursorIn(yaml: string, lineEnd = '\n'): [text: string, offset: number] {
  const text = `---\n${yaml}\n---\n\nText.\n`.replaceAll('\n', lineEnd);
  return [text.replace('‸', ''), text.indexOf('‸')];
}

async function labelsAt(yaml: string, lineEnd?: string): Promise<string[]> {
  return (await completeExercise(FILES, ...cursorIn(yaml, lineEnd))).map(({ label }) => label);
}

test.each<[yaml: string, labels: string[]]>([
  ['goals:\n  - server: ‸', ['notes', 'a: b']],
  ['goals:\n- skill: g‸', ['greet']],
  ['goals:\n  - all:\n      - { status: loads, skill: ‸ }', ['greet']],
  ['goals:\n  - server: notes\n    at: ‸\n  - skill: greet', ['type', 'command', 'env', 'env.A']],
  ['goals:\n  - server: notes\n  - at: ‸\n    skill: greet', ['name', 'description']],
  ['goals:\n  - server: notes\n    at: env\n    keys: [B, ‸]', ['A']],
  ['goals:\n  - part: skills\n    only: [‸]', ['greet']],
  ['open: ‸', ['mcp.json', 'plugin.json', 'skills', 'skills/greet', 'skills/greet/SKILL.md']],
  ['wrong:\n  - changes: { server: ‸ }', ['notes', 'a: b']],
  ['question:\n  choices:\n    a: A\n    b: B\n  answer: ‸', ['a', 'b']],
  ['question:\n  text: Why?\n  ‸', ['choices', 'answer', 'reason']],
  ['question:\n  choices:\n    a:\n      ‸', ['text', 'goals']],
  ['title: ‸', []],
  ['task: >\n  ‸', []],
  ['hints:\n  - ‸', []],
  ['goals:\n  # - server: ‸', []],
  ['solution:\n  - file: a\n    write: |\n      skill: ‸', []],
])('%j completes with %j', async (yaml, labels) => {
  expect([await labelsAt(yaml), await labelsAt(yaml, '\r\n')]).toEqual([labels, labels]);
});

test('a key is offered once, and a goal names one thing', async () => {
  expect(await labelsAt('title: A\n‸')).toEqual(Object.keys(TOP_KEYS).slice(1));
  expect(await labelsAt('goals:\n  - skill: greet\n  - ‸')).toEqual(Object.keys(GOAL_KEYS));
  const next = await labelsAt('goals:\n  - skill: greet\n    ‸');
  expect([next.includes('status'), next.includes('server')]).toEqual([true, false]);
});

test.each([
  ['goals:\n  - server: no‸tez # why', 'notes', 'goals:\n  - server: notes # why'],
  ['goals:\n  - server: ‸', 'a: b', 'goals:\n  - server: "a: b"'],
  ['goals:\n  - { inside: ‸, at: a }', '${PLUGIN_DATA}', 'goals:\n  - { inside: "${PLUGIN_DATA}", at: a }'],
  ['goals:\n  - client: [codex, open‸c]', 'openclaw', 'goals:\n  - client: [codex, openclaw]'],
  ['ti‸tel: A', 'title', 'title: A'],
  ['go‸', 'goals', 'goals:\n  - '],
])('in %j, %s replaces the whole word', async (yaml, label, result) => {
  const [text, offset] = cursorIn(yaml);
  const chosen = (await completeExercise(FILES, text, offset)).filter((one) => one.label === label);
  expect(
    spliced(
      text,
      chosen.map(({ span, insert }) => ({ ...span, insert })),
    ),
  ).toBe(cursorIn(result)[0]);
});

test('a hover tells the keys of one name apart', () => {
  const hover = (yaml: string): string | undefined => hoverInExercise(...cursorIn(yaml))?.text;
  expect(hover('cli‸ent: codex')).toBe(TOP_KEYS.client);
  expect(hover('goals:\n  - { skill: a, cli‸ent: codex }')).toBe(GOAL_KEYS.client);
  expect([hover('title: cli‸ent'), hover('constru‸ctor: a')]).toEqual([undefined, undefined]);
});
