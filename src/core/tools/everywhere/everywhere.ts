// Convert and "Make it load everywhere", for one plugin or many. A plugin changes only if the user has accepted each loss.
import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { placesAfter } from '../../base/files/moves.ts';
import { baseName } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import type { OnProgress } from '../../base/lanes.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { pluginsIn } from '../../layouts/roots.ts';
import { plainEffect } from '../../report/effect.ts';
import type { Effect } from '../../report/effect.ts';
import { judge, reportOf } from '../../report/report.ts';
import type { PluginReport } from '../../report/types.ts';
import { TextCache } from '../fix/references/text-cache.ts';
import { pluginsConcerned } from '../guard.ts';
import type { Item } from '../item.ts';
import { EarlierPlans } from './earlier-plans.ts';
import type { Earlier } from './earlier-plans.ts';
import { settleLosses } from './losses.ts';
import { lossQuestionId, mergeQuestions } from './question.ts';
import type { Question } from './question.ts';
import { Steps } from './steps.ts';
import type { StepOptions, StepResults } from './steps.ts';
import { troublesIn } from './troubles.ts';

const TOO_MANY = `Too many of these plugins change their marketplace, or share files with another plugin, to convert them together. Convert one at a time. ${OUR_LIMIT}`;

export interface EverywhereOptions extends StepOptions {
  /** Every loss that no answer mends is accepted. */
  acceptsLosses?: boolean;
  earlier?: Earlier<PluginPlan>;
}

/** What would become of one plugin. */
export interface PluginPlan extends StepResults {
  root: string;
  name: string;
  /** Their paths start at the top of the source. */
  edits: Edit[];
  /** It has a loss with no answer, so its edits are not made. */
  isHeld: boolean;
  effects: Effect[];
  /** By the specification, with its edits. */
  after: PluginReport;
  /** What still does not work in some client. */
  remaining: Item[];
}

export interface Everywhere {
  /** Those of the plugins that are not held. */
  edits: Edit[];
  plugins: PluginPlan[];
  /** Losses come first. Each is asked once for all the plugins. */
  questions: Question[];
}

async function planPlugin(
  source: Files,
  root: string,
  options: EverywhereOptions,
  texts: TextCache,
  plugins: readonly string[],
): Promise<PluginPlan> {
  const steps = await Steps.start(source, root, options, texts);
  await steps.takeAll();
  const { effects, questions } = await settleLosses(steps, options.answers, plugins);
  const survey = await steps.survey(steps.work.files);
  const results = steps.results;
  const isAskedAsLoss = ({ id }: Question): boolean =>
    options.answers[id] === undefined && questions.some((loss) => loss.id === lossQuestionId(id));
  return {
    ...results,
    root,
    name: survey.facts.subject.name || baseName(root) || options.folderName,
    edits: steps.work.edits,
    isHeld: !options.acceptsLosses && questions.some(({ id }) => options.answers[id] === undefined),
    effects: effects.map(plainEffect),
    questions: [...questions, ...results.questions.filter((one) => !isAskedAsLoss(one))],
    after: reportOf(await judge(survey, {})),
    remaining: await troublesIn(
      survey,
      survey.counted.map(({ client }) => client.id),
    ),
  };
}

/** One plugin after another, since several may change one marketplace. */
export async function makeItLoadEverywhere(
  start: Files,
  roots: readonly string[],
  options: EverywhereOptions,
  onProgress?: OnProgress,
): Promise<Everywhere> {
  const texts = new TextCache();
  const earlier = new EarlierPlans(options.earlier, options.answers);
  const plugins: PluginPlan[] = [];
  let [source, edits]: [Files, Edit[]] = [start, []];
  let repeatedChecks = 0;
  for (const root of roots) {
    if (repeatedChecks > LIMITS.repeatedChecks) throw new Refusal(TOO_MANY);
    const [files, placeOf] = [source, placesAfter(edits)];
    const all = Array.from(pluginsIn(start.root), (one) => placeOf(one));
    const plan = await earlier.planFor(root, async () => ({
      ...(await planPlugin(files, placeOf(root), options, texts, all)),
      root,
    }));
    plugins.push(plan);
    if (pluginsConcerned(files, all, placeOf(root), plan.edits).length > 1) repeatedChecks += all.length;
    onProgress?.(plugins.length, roots.length);
    if (plan.isHeld) continue;
    edits = edits.concat(plan.edits);
    source = { ...source, root: applyEdits(source.root, plan.edits) };
  }
  return { edits, plugins, questions: mergeQuestions(plugins.flatMap(({ questions }) => questions)) };
}
