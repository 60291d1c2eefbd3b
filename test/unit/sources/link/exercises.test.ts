import { describe, expect, test } from 'vitest';
import { COURSE } from '../../../../src/content/lessons/index.ts';
import { publishedPathsIn } from '../../../../src/content/published.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { checkExercise, judgeExercise } from '../../../../src/core/tools/exercise/check.ts';
import { readExercise } from '../../../../src/core/tools/exercise/read.ts';
import { applyChanges, decodeChanges } from '../../../../src/sources/link/changes/apply.ts';
import { shareChanges } from '../../../../src/sources/link/changes/share.ts';
import { damageInWords } from '../../../../src/sources/link/choice.ts';
import { decodeLink } from '../../../../src/sources/link/decode.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import { cli, writeFolder } from '../../../support/disk.ts';
import { exerciseText, START, withNotes } from '../../../support/exercises.ts';
import { standIn } from '../../../support/github-fetch.ts';
import { contentsOf } from '../../../support/plugins.ts';

const LESSONS = await Promise.all(COURSE.map(async (entry) => ({ ...entry, ...(await entry.load()).LESSON })));
const KEY = 'Zk93hT7qLx20VbN5mWc8';
const UNHARMED = { changedGoals: [], changesExercise: false };

const opened = async (link = '') => inMemory((await decodeLink(1, link.trim().split('#v1/')[1] ?? '')).root);

function exercise(yaml: string, files: FileLiterals = {}, body?: string): FileLiterals {
  return { ...START, ...files, 'EXERCISE.md': exerciseText(yaml, body) };
}

const NAMING = exercise(
  'goals:\n  - skill: "*"\n  - { file: docs, unchanged: true }\n  - { file: ., inside: . }\nsolution: { file: b.txt, replace: B, with: C }',
  { 'b.txt': 'B', 'private.txt': 'Mine.' },
);

async function expectWhole(link: string | undefined): Promise<void> {
  const received = await contentsOf(await opened(link));
  for (const path of ['EXERCISE.md', 'skills/greet/SKILL.md', 'docs/a.md', 'b.txt'])
    expect(received[path]).toBe(NAMING[path]);
}

test('the exercise and what it names travel whole at every depth, and nothing more', async () => {
  const choices = await shareLinks(filesOf(NAMING), {});
  for (const choice of choices) {
    await expectWhole(choice.hash);
    expect(choice).toMatchObject(UNHARMED);
  }
  expect(choices.map(({ withheld }) => withheld.includes('private.txt'))).toEqual([false, true, true]);
});

test.each([
  ['prose', '# Stretching\n\nOur goals: none.\n', true],
  ['a page of a site', '---\ntitle: Stretching\nlayout: page\n---\n', true],
  ['an exercise with no goals yet', '---\ntitle: A\ntask: B\n---\n', false],
  ['an exercise with no fences', 'title: A\ngoals:\n  - conforms: true\n', false],
  ['an exercise with faulty YAML', '\uFEFF---\r\ntitle: [\r\n---\r\n', false],
])('an EXERCISE.md that holds %s is left out of a short link only if unrelated', async (_name, text, isUnrelated) => {
  const [, choice] = await shareLinks(filesOf({ ...START, 'EXERCISE.md': text }), {});
  expect(choice?.withheld.includes('EXERCISE.md')).toBe(isUnrelated);
  expect(choice).toMatchObject(UNHARMED);
  expect(await readExercise(await opened(choice?.hash))).toMatchObject({ isUnrelated });
});

test('they travel from the command line', async () => {
  const { stdout } = cli('link', writeFolder(NAMING), '--depth', 'frontmatter', '--base', 'https://example.com/');
  await expectWhole(stdout);
});

test('they travel as changes to a repository, which says what masking does to a goal', async () => {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', START);
  const { files, pin } = await openAddress('acme/tools');
  const added = {
    'EXERCISE.md': exerciseText(
      'goals:\n  - { file: b.txt, unchanged: true }\n  - { server: notes, at: env.A, contains: Value }',
    ),
    'b.txt': 'B',
    ...withNotes({ env: { A: 'first Value 1' } }),
  };
  const edits = Object.entries({ ...added, 'private.txt': 'Mine.' }).map(([path, text]): Edit => ({
    op: 'write',
    path,
    content: { text },
  }));
  const link = await shareChanges(files.root, { ...files, root: applyEdits(files.root, edits) }, { github: pin }, {});
  const { changes } = await decodeChanges(link.hash?.replace('#v2/', '') ?? '');
  const received = await contentsOf({ ...files, root: await applyChanges(files, changes) });
  expect(received).toMatchObject({ 'EXERCISE.md': added['EXERCISE.md'], 'b.txt': 'B' });
  expect(link).toMatchObject({ withheld: ['private.txt'], changedGoals: [{ number: 2 }] });
});

describe('masking', () => {
  const withKey = withNotes({ env: { API_KEY: KEY } });

  test.each<[name: string, files: FileLiterals, numbers: number[], changesExercise: boolean]>([
    [
      'a value that a goal compares with itself',
      exercise('goals: { server: notes, unchanged: true }', withKey),
      [],
      false,
    ],
    ['the text below the frontmatter', exercise('goals: { server: notes }', {}, `Use API_KEY=${KEY}`), [], false],
    [
      'a value that a goal asks for',
      exercise(`goals:\n  - server: notes\n  - { server: notes, at: env.API_KEY, equals: ${KEY} }`, withKey),
      [2],
      true,
    ],
    [
      'a value that a goal looks into',
      exercise('goals: { server: notes, at: env.API_KEY, contains: Zk9 }', withKey),
      [1],
      false,
    ],
    ['a file for credentials', exercise('goals: { file: .env, contains: A }', { '.env': 'A=1' }), [1], false],
    ['a hint', exercise(`goals: { server: notes }\nhints: [Try ${KEY}]`), [], true],
    [
      'what a solution replaces',
      exercise('goals: { server: notes }\nsolution: { file: mcp.json, replace: Zk9, with: a }', withKey),
      [1],
      true,
    ],
  ])('of %s', async (_name, files, numbers, changesExercise) => {
    for (const choice of await shareLinks(filesOf(files), {})) {
      expect([choice.changedGoals.map(({ number }) => number), choice.changesExercise]).toEqual([
        numbers,
        changesExercise,
      ]);
      expect(damageInWords(choice) !== undefined).toBe(numbers.length > 0 || changesExercise);
      expect(JSON.stringify(await contentsOf(await opened(choice.hash)))).not.toContain(KEY);
    }
  });

  test('changes no goal once the value is put back', async () => {
    const files = filesOf(exercise(`goals: { server: notes, at: env.API_KEY, equals: ${KEY} }`, withKey));
    expect(await shareLinks(files, {}, { unmasked: [KEY] })).toMatchObject([UNHARMED, UNHARMED, UNHARMED]);
  });
});

describe.each(LESSONS)('the lesson $id', ({ files, text }) => {
  test('survives the shortest link as a teacher’s own exercise', async () => {
    const choice = (await shareLinks(filesOf({ ...files, 'EXERCISE.md': text }), {})).at(-1);
    expect(choice).toMatchObject(UNHARMED);
    expect((await checkExercise(await opened(choice?.hash))).passes).toBe(true);
  });

  test('is still solved in a link to the attempt', async () => {
    const start = filesOf(files);
    const root = applyEdits(start.root, (await readExercise(start, text)).exercise.solution ?? []);
    const [, choice] = await shareLinks(inMemory(root), {}, { published: await publishedPathsIn(root) });
    expect((await judgeExercise(start, await opened(choice?.hash), text)).isComplete).toBe(true);
  });
});
