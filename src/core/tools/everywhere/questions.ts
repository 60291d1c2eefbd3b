// The repairs that stand between a plugin and every client, and which of them need the author's word.
import type { Files } from '../../base/files/tree.ts';
import type { Location } from '../../base/text/location.ts';
import { doesNotLook } from '../../clients/rules.ts';
import { surveyPlugin } from '../../clients/survey.ts';
import type { SkillCache } from '../../load/context/skill-cache.ts';
import { CHOICES } from '../../load/fixes/fix.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { shownFixes } from '../fix/offers.ts';

/** Backticks mark code. */
export interface Question {
  id: string;
  /** The finding. For a question that stands for many, the first one. */
  text: string;
  path: string;
  count: number;
  options: string[];
}

/** By the question's id: the place of the chosen option. */
export type Answers = Readonly<Record<string, number | undefined>>;

/** These warnings cost a client a skill or a server, or set two layouts against each other. */
const IN_THE_WAY = /^(discovery|ignored|layout)\//;

function isInTheWay({ rule, severity }: Fact): boolean {
  // What Claude Code does not find, it gets from files of its own.
  if (rule.id.startsWith('client/')) return rule !== doesNotLook;
  return severity === 'error' || (severity === 'warning' && IN_THE_WAY.test(rule.id));
}

function placeOf({ path, range }: Location): string {
  return `${path}:${range?.start.line}`;
}

function questionOn(fact: Fact, fixes: readonly Fix[]): Question {
  const choices = fixes.flatMap(({ choice }) => choice ?? []);
  const { message: text } = wordingOf(fact);
  const { path } = fact.location;
  if (choices.length === fixes.length)
    return { id: choices.join(), text, path, count: 0, options: choices.map((choice) => CHOICES[choice]) };
  // Its line may move while other fixes are made.
  return {
    id: JSON.stringify([fact.rule.id, path, text]),
    text,
    path,
    count: 0,
    options: fixes.map(({ label }) => label),
  };
}

export class Questions {
  readonly #answers: Answers;
  readonly #cache: SkillCache = new WeakMap();
  readonly #seen = new Map<string, Question>();
  #open = new Set<string>();

  constructor(answers: Answers) {
    this.#answers = answers;
  }

  /** Those that were answered, and those that the last files still raise. */
  get all(): Question[] {
    return [...this.#seen.values()].filter(({ id }) => this.#open.has(id) || this.#answers[id] !== undefined);
  }

  /** The safe fixes, and the ones that were chosen. */
  readonly fixesFor = async (files: Files): Promise<{ fix: Fix; fact: Fact }[]> => {
    const { counted } = await surveyPlugin(files, {}, this.#cache);
    const facts = new Set(counted.flatMap(({ tree }) => Array.from(shownFixes(tree()), ({ fact }) => fact)));
    const [places, asked] = [new Set<string>(), new Map<string, Question>()];
    const picked = [...facts].flatMap((fact) => {
      const safe = fact.fixes.find((fix) => fix.safe);
      // That one would make up a description.
      const fixes = fact.fixes.filter(({ choice }) => choice !== 'add-frontmatter');
      const isRepeat = fact.rule.id.startsWith('client/') && places.has(placeOf(fact.location));
      if (safe) return { fix: safe, fact };
      if (isRepeat || fixes.length === 0 || !isInTheWay(fact)) return [];
      places.add(placeOf(fact.location));
      const fresh = questionOn(fact, fixes);
      const question = asked.get(fresh.id) ?? fresh;
      asked.set(question.id, { ...question, count: question.count + 1 });
      const fix = fixes[this.#answers[question.id] ?? -1];
      return fix ? { fix, fact } : [];
    });
    for (const [id, question] of asked) if (!this.#seen.has(id)) this.#seen.set(id, question);
    this.#open = new Set(asked.keys());
    return picked;
  };
}
