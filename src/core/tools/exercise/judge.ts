import { isFinalRefusal } from '../../base/limits.ts';
import { FULL_CLIENT } from '../../clients/profiles.ts';
import { DRAFT_VERSION } from '../../spec/identifiers.ts';
import { isLoadTest } from './goal.ts';
import type { Goal, Target, TargetGoal } from './goal.ts';
import { judgeContent } from './judge-content.ts';
import { judgeConformance, judgeLoading } from './judge-loading.ts';
import type { Views } from './judge-sameness.ts';
import type { PluginView } from './plugin-view.ts';
import { allOf, anyOf, notChecked, open } from './results.ts';
import { isAny } from './targets.ts';
import type { GoalResult } from './types.ts';

/** Even a test that reads no text takes time, and `*` repeats it for every entry. */
const LEAST_TEST_LENGTH = 200;

async function judgeTargetGoal(views: Views, { target, tests, clients }: TargetGoal): Promise<GoalResult> {
  const judgeOne = (one: Target): Promise<GoalResult> =>
    allOf(tests, (test) => {
      views.now.countTest(LEAST_TEST_LENGTH);
      return isLoadTest(test)
        ? allOf(clients, async (client) => judgeLoading(await views.now.report(client), one, test))
        : judgeContent(views, one, test);
    });
  if (!isAny(target)) return judgeOne(target);
  const names = await views.now.namesOf(target.kind);
  return (await anyOf(names, (name) => judgeOne({ ...target, name }))) ?? open(`no ${target.kind} is found`);
}

async function judgeKind(views: Views, goal: Goal): Promise<GoalResult> {
  if (goal.kind === 'faulty') return notChecked('this goal has a mistake in `EXERCISE.md`');
  if (goal.kind === 'target') return judgeTargetGoal(views, goal);
  if (goal.kind === 'conforms') return judgeConformance(await views.now.report(FULL_CLIENT.id), goal.level);
  const judgeInner = (inner: Goal): Promise<GoalResult> => judgeGoal(views, inner);
  if (goal.kind === 'all') return allOf(goal.goals, judgeInner);
  return (await anyOf(goal.goals, judgeInner)) ?? notChecked('this goal’s list is empty');
}

async function orNotChecked<Result>(work: Promise<Result>): Promise<Result | GoalResult> {
  try {
    return await work;
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    return { state: 'not-checked', reason: error.message };
  }
}

export function judgeGoal(views: Views, goal: Goal): Promise<GoalResult> {
  return orNotChecked(judgeKind(views, goal));
}

async function declaresDraft(view: PluginView): Promise<boolean> {
  return (await view.survey()).facts.context.declaredVersion === DRAFT_VERSION;
}

/** With the draft's preview on, such a plugin looks sound, so "open" would contradict the result on screen. */
async function otherVersion({ start, now }: Views): Promise<GoalResult | undefined> {
  if (now.draft || !(await declaresDraft(now)) || (await declaresDraft(start))) return undefined;
  return notChecked(`the plugin now declares the ${DRAFT_VERSION} draft, which this exercise does not use`);
}

export async function judgeGoals(views: Views, goals: readonly Goal[]): Promise<GoalResult[]> {
  const forAll = await orNotChecked(otherVersion(views));
  const results: GoalResult[] = [];
  for (const goal of goals) results.push(forAll ?? (await judgeGoal(views, goal)));
  return results;
}
