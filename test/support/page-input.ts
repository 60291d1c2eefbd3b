// Bad input that only the page reads. A test runs `main` in a child process, so that its heap and time can be capped.
import { filesOf } from '../../src/core/base/files/memory.ts';
import { Refusal } from '../../src/core/base/limits.ts';
import { completeExercise, hoverInExercise } from '../../src/core/tools/assist/exercise.ts';
import { checkExercise } from '../../src/core/tools/exercise/check.ts';
import { readExercise } from '../../src/core/tools/exercise/read.ts';
import { readListing } from '../../src/sources/github/listing.ts';
import { exerciseText, START } from './exercises.ts';
import { ALIAS_BOMB, ALIAS_CHAIN, filled, many, OURS } from './hostile.ts';

interface Case {
  answer: () => Promise<string>;
  says: RegExp;
}

const PIN = { owner: 'a', repository: 'b', commit: 'c'.repeat(40) };
const listOf = (paths: string[], mode = '100644') =>
  JSON.stringify({
    truncated: false,
    tree: paths.map((path) => ({ path, mode, type: 'blob', sha: PIN.commit, size: 1 })),
  });

function listing(json: () => string, says: string): Case {
  const answer = () =>
    readListing(Buffer.from(json()), PIN, async () => Buffer.from('a')).then(
      () => 'Opened',
      (error: unknown) => {
        if (error instanceof Refusal) return error.message;
        throw error;
      },
    );
  return { answer, says: new RegExp(says) };
}

function exercise(yaml: string, says: string, body?: string): Case {
  async function answer() {
    const [text, files] = [exerciseText(yaml, body), filesOf({ ...START, 'big.md': filled('word ', 1_000_000) })];
    hoverInExercise(text, 30);
    await completeExercise(files, text, 30);
    const [{ findings }, { items }] = [await readExercise(files, text), await checkExercise(files, text)];
    return [...findings.map(({ message, hint }) => `${message} ${hint}`), ...items.map((item) => item.text)].join(' ');
  }
  return { answer, says: new RegExp(says) };
}

const GOAL = 'goals: [{ conforms: true }]';
const list = (key: string, count: number, item: (index: number) => string) =>
  `${key}: [${many(count, (index) => `{${item(index)}}`).join(',')}]`;

export const PAGE_INPUT: Record<string, Record<string, Case>> = {
  listings: {
    '64 MB of empty objects': listing(() => `{"tree":[${filled('{},', 64e6)}0]}`, `2,000,000 JSON values.*${OURS}`),
    'JSON 64 million levels deep': listing(() => filled('[', 64e6), `2,000,000 JSON values.*${OURS}`),
    'deep paths that imply 4 million folders': listing(
      () => listOf(many(20_000, (index) => index + '/a'.repeat(199))),
      `over 200,000 files and folders.*${OURS}`,
    ),
    'a path of 64 MB': listing(() => listOf([filled('a/', 64e6)]), 'not in the expected form'),
    '10,001 symlinks': listing(() => listOf(many(10_001, String), '120000'), `over 10,000 symlinks.*${OURS}`),
    '100,000 files with commas in their names': listing(
      () => listOf(many(100_000, (index) => `${index}"${','.repeat(30)}`)),
      'Opened',
    ),
  },
  exercises: {
    'a long file': exercise(GOAL, `over 400,000 characters.*${OURS}`, filled('a')),
    'long frontmatter': exercise(`goals: [${filled(',', 200_000)}`, `over 128,000 characters.*${OURS}`),
    'deep YAML': exercise(`goals: ${filled('[', 100_000)}`, `nested too deeply.*${OURS}`),
    'an alias bomb': exercise(`${ALIAS_BOMB}\ngoals: *bomb`, `too many values.*${OURS}`),
    'a chain of aliases': exercise(`${ALIAS_CHAIN}\ngoals: *k45`, `nested too deeply.*${OURS}`),
    '1,001 goals': exercise(
      list('goals', 1001, () => 'conforms: true'),
      `over 1,000 goals.*${OURS}`,
    ),
    'many goals and solutions that read a large file': exercise(
      `${list('goals', 999, (index) => `file: big.md, words: a${index}`)}\n${list('wrong', 99, () => 'changes: [{file: a, write: b}]')}`,
      `^Testing the goals would read over.*${OURS}\\.$`,
    ),
    'a folder that is copied into itself': exercise(
      `${GOAL}\n${list('solution', 900, (index) => `file: skills, copy-to: skills/c${index}`)}`,
      `copy too many files.*${OURS}`,
    ),
    'a folder that is moved ever deeper': exercise(
      `${GOAL}\n${list('solution', 100, (index) => `file: docs${index || ''}, move-to: docs${index + 1}${'/a'.repeat(190)}`)}`,
      `over 200 folders deep.*${OURS}`,
    ),
    ...Object.fromEntries(
      ['![', '[a](', '_*', '`a``', '> '].map((piece) => [
        `a long line of ${piece}`,
        exercise(GOAL, 'already meet every goal', filled(piece, 390_000)),
      ]),
    ),
  },
};

export async function main() {
  const answers: Record<string, string> = {};
  for (const [name, { answer }] of Object.entries(PAGE_INPUT[process.argv[3] ?? ''] ?? {}))
    answers[name] = await answer();
  console.log(JSON.stringify(answers));
}
