// What a link must carry of an exercise, and what its masking does to one.
import { resolvePath } from '../../base/files/resolve.ts';
import { joinPath, nodeAt, walk } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { EXERCISE_FILE } from './file.ts';
import { defaultText } from './goal-text.ts';
import { targetGoalsIn } from './goal.ts';
import type { Target, Test } from './goal.ts';
import { judgeGoals } from './judge.ts';
import { openExercise, parseExerciseIn, withAttempt } from './open.ts';
import type { OpenExercise } from './open.ts';
import { PluginView } from './plugin-view.ts';
import { homeOf, isAny } from './targets.ts';

interface ExercisePaths {
  /** Files whose whole content the exercise rests on. */
  whole: string[];
  /** Paths that only have to be there. */
  listed: string[];
}

interface ChangedGoal {
  /** From 1. */
  number: number;
  /** For the sender alone, since it may quote a masked value. Backticks mark code. */
  text: string;
}

/** What masking, or leaving a file out, does to an exercise. */
export interface ExerciseDamage {
  /** The goals that ask for something else, or come out otherwise on the starting files or on a solution. */
  changedGoals: ChangedGoal[];
  /** The receiver's `EXERCISE.md` has other frontmatter or other mistakes. */
  changesExercise: boolean;
}

async function homesOf(view: PluginView, target: Target): Promise<string[]> {
  const names = isAny(target) && target.kind === 'skill' ? await view.namesOf('skill') : [target.name];
  return names.map((name) => homeOf({ ...target, name }).path);
}

function placesIn(tests: readonly Test[]): string[] {
  return tests.flatMap((test) => ('place' in test && test.place.base === 'root' ? test.place.path : []));
}

export async function pathsOfExercise(files: Files): Promise<ExercisePaths> {
  const paths: ExercisePaths = { whole: [], listed: [] };
  if (!nodeAt(files.root, EXERCISE_FILE)) return paths;
  const { goals, question, solution = [], right, wrong, settings, isUnrelated } = await parseExerciseIn(files);
  if (isUnrelated) return paths;
  const view = new PluginView(files, false);
  const seen = new Set<string>();

  /** A folder's files travel only if their content counts, since `file: .` would otherwise publish everything. */
  function need(path: string, below?: keyof ExercisePaths): void {
    if (seen.has(`${below} ${path}`)) return;
    seen.add(`${below} ${path}`);
    paths.whole.push(path);
    const folder = resolvePath(files.root, path);
    if (below && folder.kind === 'folder')
      for (const [inner] of walk(folder.node)) paths[below].push(joinPath(path, inner));
  }

  need(EXERCISE_FILE);
  if (settings.open !== undefined) need(settings.open);
  for (const { target, tests } of targetGoalsIn([...goals, ...(question?.choices.flatMap((one) => one.goals) ?? [])])) {
    const compares = tests.some(({ kind }) => kind === 'unchanged' || kind === 'moved-to');
    for (const path of await homesOf(view, target)) need(path, compares ? 'whole' : 'listed');
    for (const path of placesIn(tests)) need(path);
  }
  for (const { target } of [...solution, ...[...right, ...wrong].flatMap(({ changes }) => changes)])
    need(homeOf(target).path, 'listed');
  return paths;
}

/** Where a thing appears in the file does not count. */
function meaningOf(value: unknown): string | undefined {
  return JSON.stringify(value, function (this: object, key, inner: unknown) {
    const isPlace = key === 'span' && ('target' in this || 'markdown' in this || 'changes' in this || 'id' in this);
    return isPlace ? undefined : inner;
  });
}

function frontmatterOf(exercise: OpenExercise): string | undefined {
  const { settings, task, hints, question, goals, solution, right, wrong, mistakes } = exercise;
  const severities = mistakes.findings.map(({ severity }) => severity);
  return meaningOf([settings, task, hints, question, goals, solution, right, wrong, severities]);
}

/** For each goal: its state on the starting files, and on each solution. */
async function statesOf(exercise: OpenExercise): Promise<string[]> {
  const { start, solved, right, wrong, goals } = exercise;
  const views = [start, solved?.view];
  for (const attempt of [...right, ...wrong]) views.push(await withAttempt(exercise, attempt));
  const states = goals.map(() => '');
  for (const now of views) {
    const results = now ? await judgeGoals({ start, now }, goals) : [];
    for (const index of states.keys()) states[index] += ` ${results[index]?.state}`;
  }
  return states;
}

export async function damageTo(sent: Files, received: Files): Promise<ExerciseDamage> {
  if (!nodeAt(sent.root, EXERCISE_FILE) || (await parseExerciseIn(sent)).isUnrelated)
    return { changedGoals: [], changesExercise: false };
  const [before, after] = [await openExercise(sent), await openExercise(received)];
  const [was, is] = [await statesOf(before), await statesOf(after)];
  const changedGoals = before.goals.flatMap((goal, index) => {
    const isSame = meaningOf(goal) === meaningOf(after.goals[index]) && was[index] === is[index];
    return isSame ? [] : { number: index + 1, text: goal.text ?? defaultText(goal) };
  });
  return { changedGoals, changesExercise: frontmatterOf(before) !== frontmatterOf(after) };
}
