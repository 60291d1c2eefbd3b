import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COURSE } from '../../../../../src/content/lessons/index.ts';
import { filesOf, inMemory } from '../../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../../src/core/base/files/tree.ts';
import { completeExercise, hoverInExercise } from '../../../../../src/core/tools/assist/exercise.ts';
import { checkExercise, judgeExercise } from '../../../../../src/core/tools/exercise/check.ts';
import { STATUSES } from '../../../../../src/core/tools/exercise/goal.ts';
import { readExercise } from '../../../../../src/core/tools/exercise/read.ts';
import { edit, tryEdit } from '../../../../support/arbitraries.ts';
import { exerciseText, START } from '../../../../support/exercises.ts';

const LESSONS = await Promise.all(COURSE.map(async ({ load }) => (await load()).LESSON));

async function expectSound(start: Files, now: Files, text: string): Promise<void> {
  const { exercise, findings } = await readExercise(start, text);
  const { goals, isComplete } = await judgeExercise(start, now, text);
  const { passes } = await checkExercise(start, text);
  const hasError = findings.some(({ severity }) => severity === 'error');
  expect(hasError && (isComplete || passes)).toBe(false);
  expect(goals).toHaveLength(exercise.goals.length);
  expect(structuredClone(exercise)).toEqual(exercise);
}

const path = fc.constantFrom(
  '.',
  'docs',
  'docs/',
  'docs/a.md',
  'bin/run',
  'mcp.json',
  'plugin.json/a',
  'skills',
  'new',
  '__proto__',
);
const name = fc.constantFrom('notes', 'greet', '*', '..', 'a/b', 'Stop[0]', '__proto__');
const at = fc.constantFrom('env', 'env.DIR', 'command', 'command.0', 'args.-1', 'args.9', 'name', '.', '__proto__.a');
const value = fc.jsonValue({ maxDepth: 2 });
const oneKey = (values: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(...Object.entries(values).map(([key, one]) => one.map((inner) => ({ [key]: inner }))));
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all): object => Object.assign({}, ...all));

const yes = fc.constant(true);
const subject = oneKey({
  file: path,
  server: name,
  skill: name,
  command: name,
  agent: name,
  hook: name,
  handler: name,
  event: name,
  part: fc.constantFrom('plugin', 'skills', 'mcp', 'commands', 'agents', 'hooks'),
});
const target = fc.oneof(subject, merged(subject, fc.record({ at })));
const forSpecification = merged(
  target,
  oneKey({
    status: fc.constantFrom('loads', 'absent'),
    equals: value,
    contains: name,
    'body-contains': name,
    lacks: fc.oneof(name, fc.array(name)),
    keys: fc.array(name),
    absent: fc.boolean(),
    'not-empty': yes,
    unchanged: yes,
    inside: path,
    'resolves-to': fc.oneof(path, fc.constantFrom('https://example.com/mcp', 'https://')),
    'moved-to': path,
  }),
);
const forClient = merged(
  subject,
  fc.record({ status: fc.constantFrom(...STATUSES), client: fc.constantFrom('codex', 'claude-code') }),
);
const goal = fc.oneof({ weight: 3, arbitrary: forSpecification }, forClient);
const change = merged(
  target,
  oneKey({ set: value, write: fc.string(), delete: yes, 'move-to': path, 'copy-to': path, 'symlink-to': path }),
);
const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 3 });

test('no goal or change throws, whatever the learner does', async () => {
  const start = filesOf({ ...START, 'commands/notes.md': 'Take notes.', 'agents/notes.md': '' });
  await fc.assert(
    fc.asyncProperty(few(goal), few(change), few(change), few(edit), async (goals, solution, changes, edits) => {
      const yaml = Object.entries({ goals, solution, wrong: { changes } }).map(
        ([key, list]) => `${key}: ${JSON.stringify(list)}`,
      );
      await expectSound(start, inMemory(edits.reduce(tryEdit, start.root)), exerciseText(yaml.join('\n')));
    }),
  );
}, 120_000);

test('no slip in a lesson’s file throws, in reading, judging or completion', async () => {
  const insert = fc.oneof(
    fc.constantFrom('', '\n', ': ', '- ', '*a', '&a ', '[', '{', '? ', '!!set ', '!!binary ', '\n---\n'),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...LESSONS),
      fc.nat(),
      fc.nat(30),
      insert,
      async ({ text, files }, place, length, inserted) => {
        const offset = place % text.length;
        const slipped = text.slice(0, offset) + inserted + text.slice(offset + length);
        const start = filesOf(files);
        await expectSound(start, start, slipped);
        hoverInExercise(slipped, offset);
        for (const { span } of await completeExercise(start, slipped, offset))
          expect([span.start <= offset, offset <= span.end]).toEqual([true, true]);
      },
    ),
  );
}, 120_000);
