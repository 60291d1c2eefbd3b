// Judging a learner's files, and the author's check of the exercise itself.
import type { Files } from '../../base/files/tree.ts';
import type { Span } from '../../base/text/document.ts';
import { counted } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import type { Attempt } from './goal.ts';
import { judgeGoal, judgeGoals } from './judge.ts';
import { rangeOf } from './mistakes.ts';
import { openExercise, withAttempt } from './open.ts';
import type { OpenExercise } from './open.ts';
import type { ParsedQuestion } from './parse.ts';
import { TOO_MUCH_TO_TEST } from './plugin-view.ts';
import type { PluginView } from './plugin-view.ts';
import type { AuthorCheck, CheckItem, GoalResult, Judgement } from './types.ts';

/** The exercise is always that of the starting files, or `text`, so editing `EXERCISE.md` solves nothing. */
export async function judgeExercise(startFiles: Files, files: Files, text?: string): Promise<Judgement> {
  const { start, goals, mistakes } = await openExercise(startFiles, text);
  const results = await judgeGoals({ start, now: start.with(files) }, goals);
  const isComplete = mistakes.errors === 0 && results.length > 0 && results.every(({ state }) => state === 'met');
  return { goals: results, isComplete };
}

type Item = Omit<CheckItem, 'range'> & { span?: Span };

/** The goal that keeps these files from being complete. One that is not met says more than one that was not checked. */
async function obstacleIn({ start, goals }: OpenExercise, now: PluginView): Promise<GoalResult | undefined> {
  const results = await judgeGoals({ start, now }, goals);
  const result = results.find(({ state }) => state === 'open') ?? results.find(({ state }) => state !== 'met');
  if (!result || result.state === 'met') return undefined;
  const words = result.state === 'open' ? 'not met' : 'not checked';
  return { ...result, reason: `Goal ${results.indexOf(result) + 1} is ${words}: ${result.reason}` };
}

async function checkSolving(
  exercise: OpenExercise,
  name: string,
  view: PluginView | undefined,
  isRight: boolean,
): Promise<Pick<Item, 'state' | 'text'>> {
  if (!view) return { state: 'failed', text: `${name} has a change that cannot be made.` };
  const obstacle = await obstacleIn(exercise, view);
  if (!obstacle) return { state: isRight ? 'passed' : 'failed', text: `${name} meets every goal.` };
  return { state: isRight ? 'failed' : 'passed', text: `${name} does not pass. ${obstacle.reason}` };
}

async function checkAttempt(exercise: OpenExercise, kind: 'right' | 'wrong', attempt: Attempt): Promise<Item> {
  const view = await withAttempt(exercise, attempt);
  const name = `The ${kind} solution “${code(attempt.name).slice(1, -1)}”`;
  return { kind, span: attempt.span, ...(await checkSolving(exercise, name, view, kind === 'right')) };
}

async function checkQuestion({ start, spans }: OpenExercise, { choices, answer }: ParsedQuestion): Promise<Item> {
  const kind = 'question';
  let doubt: Item | undefined;
  for (const { id, span, goals } of choices) {
    const result = goals.length > 0 ? await judgeGoal({ start, now: start }, { kind: 'all', goals }) : undefined;
    const failed = (text: string): Item => ({ kind, span, state: 'failed', text });
    if (id === answer && result?.state === 'open')
      return failed(`The answer ${code(id)} is not true of the starting files. ${result.reason}`);
    if (id !== answer && result?.state === 'met')
      return failed(`The choice ${code(id)} is true of the starting files, but is not the answer.`);
    if (result ? result.state === 'not-checked' : id === answer) {
      const text = `The choice ${code(id)} was not checked. ${result?.reason ?? 'It has no `goals`.'}`;
      doubt ??= { kind, span, state: 'not-checked', text };
    }
  }
  const text = `The answer ${code(answer)} is true of the starting files, and no other choice with goals is.`;
  return doubt ?? { kind, span: spans.question, state: 'passed', text };
}

async function itemsOf(exercise: OpenExercise): Promise<Item[]> {
  const { start, spans, solution, solved, question } = exercise;
  const obstacle = await obstacleIn(exercise, start);
  const items: Item[] = [
    {
      kind: 'start',
      span: spans.goals,
      state: !obstacle ? 'failed' : obstacle.state === 'open' ? 'passed' : 'not-checked',
      text: obstacle
        ? `The starting files do not meet every goal yet. ${obstacle.reason}`
        : 'The starting files already meet every goal.',
    },
    solution
      ? {
          kind: 'solution',
          span: spans.solution,
          ...(await checkSolving(exercise, 'The solution', solved?.view, true)),
        }
      : {
          kind: 'solution',
          state: 'not-checked',
          text: 'There is no `solution`, so nothing shows that the goals can be met.',
        },
  ];
  for (const kind of ['right', 'wrong'] as const)
    for (const attempt of exercise[kind]) items.push(await checkAttempt(exercise, kind, attempt));
  return question ? [...items, await checkQuestion(exercise, question)] : items;
}

export async function checkExercise(files: Files, text?: string): Promise<AuthorCheck> {
  const exercise = await openExercise(files, text);
  const { document, findings } = exercise.mistakes;
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors[0]) {
    const words = `\`EXERCISE.md\` has ${counted(errors.length, 'error')}, so nothing else was checked. ${errors[0].message}`;
    return { passes: false, items: [{ kind: 'file', state: 'failed', text: words, range: errors[0].range }] };
  }
  const items = (await itemsOf(exercise)).map(({ span, ...item }) => ({
    ...item,
    range: span && rangeOf(document, span),
  }));
  // A wrong solution would otherwise pass the check only because its goals were not tested.
  if (exercise.start.isOverLimit)
    return { passes: false, items: [{ kind: 'file', state: 'failed', text: TOO_MUCH_TO_TEST }] };
  return { passes: items.every(({ state }) => state !== 'failed'), items };
}
