// Finds the goals that name nothing in the plugin.
import { resolvePath } from '../../base/files/resolve.ts';
import { baseName, joinPath, nodeAt, parentPath } from '../../base/files/tree.ts';
import { skipRefusal } from '../../base/limits.ts';
import { capitalised } from '../../base/text/wording.ts';
import { membersOfValue } from '../json-values.ts';
import { EXERCISE_FILE } from './file.ts';
import { isLoadTest } from './goal.ts';
import type { Goal, Target, TargetGoal } from './goal.ts';
import { outcomeOf } from './judge-loading.ts';
import { suggestion } from './mistakes.ts';
import type { Mistakes } from './mistakes.ts';
import type { PluginView } from './plugin-view.ts';
import { isAny, targetInWords } from './targets.ts';

/** A file that does not parse may well hold it. */
async function mayHave(view: PluginView, target: Target, clients: readonly string[]): Promise<boolean> {
  if (target.kind === 'file' && target.at.length === 0 && nodeAt(view.files.root, target.name)) return true;
  if ((await view.find(target)).kind !== 'missing') return true;
  for (const client of clients) if (outcomeOf(await view.report(client), target)) return true;
  return false;
}

async function hintFor(view: PluginView, target: Target, otherwise: string): Promise<string> {
  const { kind, name, at } = target;
  const outer = at.length > 0 ? await view.find({ ...target, at: at.slice(0, -1) }) : undefined;
  if (outer && 'value' in outer) return suggestion(at.at(-1) ?? '', [...membersOfValue(outer.value).keys()], otherwise);
  if (outer && (await view.find({ ...target, at: [] })).kind !== 'missing')
    return 'Check each key of `at`. If one contains a period, write a list: `at: [extensions, com.example]`.';
  if (kind !== 'file') return suggestion(name, kind === 'part' ? [] : await view.namesOf(kind), otherwise);
  const folder = resolvePath(view.files.root, parentPath(name));
  const names = folder.kind === 'folder' ? [...folder.node.children.keys()] : [];
  return suggestion(
    name,
    names.map((one) => joinPath(parentPath(name), one)).filter((one) => baseName(one) !== EXERCISE_FILE),
    otherwise,
  );
}

async function checkGoal(
  goal: TargetGoal,
  start: PluginView,
  solved: PluginView | undefined,
  mistakes: Mistakes,
): Promise<void> {
  const { target, tests, span } = goal;
  const words = capitalised(targetInWords(target));
  if (target.kind === 'file' && target.name === EXERCISE_FILE)
    return mistakes.error(span, 'A goal cannot be about the exercise itself.', 'Name a file of the plugin.');
  if (isAny(target)) return;
  const clients = tests.every(isLoadTest) ? goal.clients : [];
  if (tests.some(({ kind }) => kind === 'unchanged' || kind === 'moved-to')) {
    if (!(await mayHave(start, target, [])))
      mistakes.error(
        span,
        `${words} is not in the starting files.`,
        await hintFor(start, target, 'There is nothing to compare it with.'),
      );
    else if (target.kind !== 'file' || target.at.length > 0) {
      if ((await start.find(target)).kind === 'unparsed')
        mistakes.error(
          span,
          `${words} cannot be read in the starting files.`,
          'Its file cannot be parsed. Use `equals` or `contains`.',
        );
    }
    return;
  }
  if ((await mayHave(start, target, clients)) || (solved && (await mayHave(solved, target, clients)))) return;
  const where = solved ? 'in neither the starting files nor the solution' : 'not in the starting files';
  const otherwise = solved ? 'Check the name.' : 'If the learner is to add it, add it in a `solution` too.';
  mistakes.add('warning', span, `${words} is ${where}.`, await hintFor(solved ?? start, target, otherwise));
}

/** The goals below `any` are left out, since each may describe another solution. */
export async function checkNames(
  goals: readonly Goal[],
  start: PluginView,
  solved: PluginView | undefined,
  mistakes: Mistakes,
): Promise<void> {
  for (const goal of goals) {
    if (goal.kind === 'all') await checkNames(goal.goals, start, solved, mistakes);
    if (goal.kind !== 'target') continue;
    // Past a limit, the goal itself will say that it was not checked.
    await checkGoal(goal, start, solved, mistakes).catch(skipRefusal);
  }
}
