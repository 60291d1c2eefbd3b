// From the text of `EXERCISE.md` to data, with every mistake that shows without the plugin's files.
import { OUR_LIMIT } from '../../base/limits.ts';
import { findFences, yamlOf } from '../../base/syntax/frontmatter.ts';
import { parseYaml } from '../../base/syntax/yaml.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { Span } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import { isSectionId, SECTIONS } from '../../spec/sections.ts';
import { lengthOf } from '../json-values.ts';
import { directionOf, localeOf } from './direction.ts';
import { YamlField } from './field.ts';
import type { YamlFields } from './field.ts';
import { EXERCISE_FILE } from './file.ts';
import type { Attempt, Goal, SolutionChange } from './goal.ts';
import { CHOICE_KEYS, QUESTION_KEYS, TOP_KEYS } from './keys.ts';
import { EXERCISE_LIMITS } from './limits.ts';
import { Mistakes } from './mistakes.ts';
import { readAttempts, readChanges } from './read-changes.ts';
import { CLIENT_IDS, readGoals } from './read-goals.ts';
import { readPath } from './read-target.ts';
import type { Exercise } from './types.ts';
import { valueOfYaml } from './yaml-value.ts';

/** Markdown, and where it is in the file. */
export interface Text {
  markdown: string;
  span: Span;
}

export interface ParsedQuestion {
  text?: Text;
  choices: { id: string; span: Span; text?: Text; goals: Goal[] }[];
  answer: string;
  reason?: Text;
}

export interface ParsedExercise {
  mistakes: Mistakes;
  /** Nothing in it suggests an exercise, so the file only happens to have that name. */
  isUnrelated: boolean;
  settings: Pick<Exercise, 'title' | 'lang' | 'dir' | 'section' | 'open' | 'options' | 'offersFixes'>;
  /** Of the top-level keys that later findings are about. */
  spans: Partial<Record<'open' | 'goals' | 'solution' | 'question', Span>>;
  body?: Text;
  task?: Text;
  hints: Text[];
  question?: ParsedQuestion;
  goals: Goal[];
  solution?: SolutionChange[];
  wrong: Attempt[];
  right: Attempt[];
}

export const FIRST_LINE: Span = { start: 0, end: 3 };

const QUOTES = 'Put quotes around a string that contains `: `, or starts with a symbol such as a backtick or `*`.';
const YAML_HINTS: Record<string, string> = {
  DUPLICATE_KEY: 'This key appears twice. Each item of a list starts with `- `.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  CONTROL_CHARACTER: 'Remove the control character here.',
  MISSING_CHAR: 'A closing quote or bracket, or a `:`, is missing here or just before.',
  TOO_DEEP: `It is nested too deeply. ${OUR_LIMIT}`,
  ALIAS_BOMB: `Its aliases expand to too many values. ${OUR_LIMIT}`,
};

function textOf(field: YamlField | undefined): Text | undefined {
  const markdown = field?.text();
  return field && markdown !== undefined ? { markdown, span: field.span } : undefined;
}

function readQuestion(whole: YamlField): ParsedQuestion | undefined {
  const fields = whole.fields(QUESTION_KEYS, '`text`, `choices` and `answer`, indented below it');
  if (!fields) return undefined;
  for (const key of ['text', 'choices', 'answer'] as const)
    if (!fields[key]) whole.error(`The question has no \`${key}\`.`, `Add it. ${QUESTION_KEYS[key]}`);
  const entries = fields.choices?.entries('`both: Both servers load`');
  if (entries && (entries.length < 2 || entries.length > 26))
    return fields.choices?.error(
      'A question must have 2 to 26 choices.',
      'Write each on a line of its own, as `id: text`.',
    );
  const choices = (entries ?? []).map(([id, field]) => {
    const choice = field.isMap ? field.fields(CHOICE_KEYS, '`text: Both`') : { text: field };
    if (!choice?.text)
      field.error(`The choice ${code(id)} has no \`text\`.`, 'Add `text`, which is what the learner reads.');
    if (!/^[\p{L}\p{N}_-]{1,40}$/u.test(id))
      field.keyError(`${code(id)} is not a valid id.`, 'Use one short word, as in `both: Both load`.');
    return { id, span: field.keySpan, text: textOf(choice?.text), goals: choice?.goals ? readGoals(choice.goals) : [] };
  });
  const answer = entries && fields.answer?.oneOf(choices.map(({ id }) => id));
  const [text, reason] = [textOf(fields.text), textOf(fields.reason)];
  return answer === undefined ? undefined : { text, choices, answer, reason };
}

function readSettings(fields: YamlFields<typeof TOP_KEYS>): ParsedExercise['settings'] {
  const title = fields.title?.text()?.replaceAll(/\s+/g, ' ').trim() ?? 'Exercise';
  if (title.length > 200)
    fields.title?.error('The title has over 200 characters.', 'Shorten it, and put the details below the frontmatter.');
  const lang = fields.lang?.text();
  const locale = lang === undefined ? undefined : localeOf(lang);
  if (lang !== undefined && !locale)
    fields.lang?.error(`${code(lang)} is not a language tag.`, 'Write one such as `de`, `pt-BR` or `ar`.');
  const section = fields.section?.oneOf(Object.keys(SECTIONS).filter(isSectionId));
  const client = fields.client?.oneOf(CLIENT_IDS);
  return {
    title: title.slice(0, 200),
    lang: locale?.baseName,
    dir: directionOf(locale, title),
    section,
    open: fields.open && readPath(fields.open),
    options: { ...(client && { client }), ...(fields.draft?.flag() && { draft: true }) },
    offersFixes: fields.fixes?.flag() ?? true,
  };
}

function readTop(mistakes: Mistakes): { fields?: YamlFields<typeof TOP_KEYS>; body?: Text } {
  const { text } = mistakes.document;
  const refuse = (message: string, hint: string, span = FIRST_LINE): object =>
    mistakes.error(span, message, hint) ?? {};
  const { length, frontmatterLength } = EXERCISE_LIMITS;
  if (text.length > length) return refuse(`The file has over ${formatCount(length)} characters.`, OUR_LIMIT);
  const fences = findFences(text);
  const bodyFrom = (start: number): Text => ({ markdown: text.slice(start), span: { start, end: text.length } });
  if (fences.kind === 'unclosed')
    return refuse('The frontmatter is not closed.', 'End it with a line that contains only `---`.');
  if (fences.kind !== 'closed') {
    refuse(
      'The file has no frontmatter.',
      'Start on the very first line with `---`, then `title` and `goals`, then `---`.',
    );
    return { body: bodyFrom(0) };
  }
  if (fences.yamlEnd > frontmatterLength)
    return refuse(`The frontmatter has over ${formatCount(frontmatterLength)} characters.`, OUR_LIMIT);
  const body = bodyFrom(fences.bodyStart);
  const { root, fault, aliases } = parseYaml(yamlOf(text, fences.yamlEnd));
  if (fault) {
    refuse(
      /^(TOO_DEEP|ALIAS_BOMB)$/.test(fault.code)
        ? 'The frontmatter cannot be read.'
        : 'The frontmatter is not valid YAML.',
      YAML_HINTS[fault.code] ?? `Check the indentation. ${QUOTES}`,
      fault.span,
    );
    return { body };
  }
  if (aliases.size > 0 && lengthOf(valueOfYaml(root, aliases)) > length)
    return refuse(`With its aliases expanded, the frontmatter has over ${formatCount(length)} characters.`, OUR_LIMIT);
  const reading = { mistakes, aliases, counts: { goals: 0, changes: 0, attempts: 0 } };
  return {
    body,
    fields: new YamlField(reading, 'The frontmatter', FIRST_LINE, root).fields(TOP_KEYS, '`title: Names`'),
  };
}

/** Frontmatter that is faulty or out of place is a mistake to report, so it counts as meant. */
function isMeantAsExercise(text: string, fields: YamlFields<typeof TOP_KEYS> | undefined): boolean {
  if (!fields) return text.trimStart().startsWith('---') || /^[ \t]*goals:/m.test(text);
  return (['goals', 'task', 'hints', 'question', 'solution'] as const).some((key) => fields[key]);
}

export function parseExercise(saved: string): ParsedExercise {
  const mistakes = new Mistakes(new TextDocument({ path: EXERCISE_FILE }, saved));
  const { fields: found, body } = readTop(mistakes);
  if (found && !found.title)
    mistakes.error(FIRST_LINE, 'The exercise has no `title`.', 'Add a line such as `title: Names`.');
  if (found && !found.goals)
    mistakes.error(
      FIRST_LINE,
      'The exercise has no `goals`.',
      'Add `goals:`, with a line such as `- conforms: true` below it.',
    );
  const fields = found ?? {};
  const { open, goals, solution, question } = fields;
  return {
    mistakes,
    isUnrelated: !isMeantAsExercise(saved, found),
    settings: readSettings(fields),
    spans: { open: open?.span, goals: goals?.keySpan, solution: solution?.keySpan, question: question?.keySpan },
    body,
    task: textOf(fields.task),
    hints: fields.hints?.items().flatMap((hint) => textOf(hint) ?? []) ?? [],
    goals: goals ? readGoals(goals) : [],
    question: question && readQuestion(question),
    solution: solution && readChanges(solution),
    wrong: readAttempts(fields.wrong),
    right: readAttempts(fields.right),
  };
}
