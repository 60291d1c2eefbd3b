// Turns each cause of a loss into one question, and makes the choices that keep a part.
import { placesAfter } from '../../base/files/moves.ts';
import type { Files } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import type { ChoiceId, Fix } from '../../load/fixes/fix.ts';
import { effectBetween } from '../../report/effect.ts';
import type { ExplainedEffect, ExplainedLoss } from '../../report/effect.ts';
import { traitIn } from '../../report/finding.ts';
import { receivedIn } from '../../report/received.ts';
import type { FixesFor } from '../fix/fix-all.ts';
import { Guard, placesInPlugin, pluginsConcerned } from '../guard.ts';
import { lossQuestionId, questionOnLosses } from './question.ts';
import type { Answers, Question } from './question.ts';
import type { Steps } from './steps.ts';

interface Settled {
  effects: ExplainedEffect[];
  /** One for each choice that was made, and one for each cause of a loss that remains. */
  questions: Question[];
}

function mendOf({ fact }: ExplainedLoss, passedOver: ReadonlySet<ChoiceId>): (Fix & { choice: ChoiceId }) | undefined {
  return fact?.fixes.flatMap(({ choice, ...fix }) => (choice && !passedOver.has(choice) ? { ...fix, choice } : []))[0];
}

/** A choice that was `made` and left a loss behind cannot mend that one. */
function questionsOn(root: string, losses: readonly ExplainedLoss[], made: ReadonlySet<ChoiceId>): Question[] {
  // A part that one client's note can mend is mended for every client.
  const partOf = ({ kind, name, path }: ExplainedLoss): string => JSON.stringify([kind, name, path]);
  const mends = new Map(losses.flatMap((loss) => [mendOf(loss, made) ?? []].flat().map((fix) => [partOf(loss), fix])));
  function causeOf(loss: ExplainedLoss): string {
    const { client, kind, fact } = loss;
    return (
      mends.get(partOf(loss))?.choice ?? [client, kind, fact && (traitIn(fact)?.trait.about ?? fact.rule.id)].join()
    );
  }
  return Array.from(groupBy(losses, causeOf), ([cause, own]) => {
    const mend = mends.get(partOf(own[0]));
    const plain = own.map(({ fact: _fact, ...loss }) => ({ ...loss, root }));
    return questionOnLosses(lossQuestionId(cause), plain, mend ? [mend.choice] : [], mend?.label);
  });
}

async function questionsOnOthers({ start, root, work }: Steps, plugins: readonly string[]): Promise<Question[]> {
  const only = pluginsConcerned(start, plugins, root, work.edits).filter((one) => one !== root);
  const others = only.length > 0 ? await new Guard(start, []).explain(work.edits, { only }) : [];
  return others.flatMap((other) =>
    questionsOn(
      other.root,
      other.effects.flatMap(({ lost }) => lost.map((loss) => ({ ...loss, fact: undefined }))),
      new Set(),
    ),
  );
}

/** `plugins` are the folders of all the plugins in the source. */
export async function settleLosses(steps: Steps, answers: Answers, plugins: readonly string[]): Promise<Settled> {
  const { root, work } = steps;
  const before = await receivedIn(steps.before);
  const effectsFor = async (files: Files): Promise<ExplainedEffect[]> =>
    effectBetween(before, await receivedIn(await steps.survey(files)), placesInPlugin(root, placesAfter(work.edits)));
  const answered: Question[] = [];
  const made = new Set<ChoiceId>();
  const mendsFor: FixesFor = async (files) =>
    (await effectsFor(files))
      .flatMap(({ lost }) => lost)
      .flatMap(
        ({ fact }) => fact?.fixes.flatMap((fix) => (fix.choice && made.has(fix.choice) ? { fix, fact } : [])) ?? [],
      );
  // One choice may call for another: a command that became a skill may be too long.
  for (;;) {
    const effects = await effectsFor(work.files);
    const questions = questionsOn(
      root,
      effects.flatMap(({ lost }) => lost),
      made,
    );
    const chosen = questions.find(({ id, choices }) => choices[answers[id] ?? -1]);
    const choice = chosen?.choices[0];
    if (!chosen || !choice)
      return { effects, questions: [...answered, ...questions, ...(await questionsOnOthers(steps, plugins))] };
    answered.push(chosen);
    made.add(choice);
    await steps.choose(mendsFor);
  }
}
