// Hover and completion in `EXERCISE.md`.
import { walk } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { isFinalRefusal } from '../../base/limits.ts';
import { findFences } from '../../base/syntax/frontmatter.ts';
import { kindOf } from '../../clients/kinds.ts';
import { DATA_PLACEHOLDER } from '../../spec/placeholders.ts';
import { SECTIONS } from '../../spec/sections.ts';
import { EXERCISE_FILE } from '../exercise/file.ts';
import { PARTS, STATUSES, SUBJECT_KINDS } from '../exercise/goal.ts';
import { ATTEMPT_KEYS, CHANGE_KEYS, CHOICE_KEYS, GOAL_KEYS, QUESTION_KEYS, TOP_KEYS } from '../exercise/keys.ts';
import { EXERCISE_LIMITS } from '../exercise/limits.ts';
import { PluginView } from '../exercise/plugin-view.ts';
import { CLIENT_IDS } from '../exercise/read-goals.ts';
import { valueOfFrontmatter } from '../exercise/yaml-value.ts';
import { membersOfValue, valueAt } from '../json-values.ts';
import { placeInExercise } from './exercise-place.ts';
import type { ExercisePlace } from './exercise-place.ts';
import type { Completion, Hover } from './types.ts';

const MOST_NAMES = 2000;

const KEYS_BELOW: [parents: RegExp, keys: Record<string, string>][] = [
  [/^$/, TOP_KEYS],
  [/^question$/, QUESTION_KEYS],
  [/^question\nchoices\n.+$/, CHOICE_KEYS],
  [/^(question\nchoices\n.+\n)?goals(\nall|\nany)*$/, GOAL_KEYS],
  [/^(wrong|right)$/, ATTEMPT_KEYS],
  [/^(solution|(wrong|right)\nchanges)$/, CHANGE_KEYS],
];

const LISTS = new Set(['goals', 'hints', 'solution', 'wrong', 'right', 'all', 'any', 'changes']);

const WORDS = new Map<string, readonly string[]>([
  ['part', PARTS],
  ['status', STATUSES],
  ['client', CLIENT_IDS],
  ['section', Object.keys(SECTIONS)],
  ['conforms', ['true', 'no-warnings', 'false']],
  ['from', ['start', 'solution']],
  ...['fixes', 'draft', 'absent'].map((key): [string, string[]] => [key, ['true', 'false']]),
  ...['unchanged', 'not-empty', 'delete'].map((key): [string, string[]] => [key, ['true']]),
]);

function keysAt({ parents }: ExercisePlace): Map<string, string> {
  return new Map(Object.entries(KEYS_BELOW.find(([pattern]) => pattern.test(parents.join('\n')))?.[1] ?? {}));
}

function* pathsIn({ root }: Files): Generator<string> {
  for (const [path] of walk(root)) if (path !== EXERCISE_FILE) yield path;
}

/** Those that `at` can name without a list. */
function* keyPathsIn(value: unknown, prefix = ''): Generator<string> {
  for (const [key, inner] of membersOfValue(value)) {
    if (key.includes('.')) continue;
    yield prefix + key;
    yield* keyPathsIn(inner, `${prefix}${key}.`);
  }
}

async function namesFor(files: Files, { key, siblings }: ExercisePlace, text: string): Promise<Iterable<string>> {
  const view = new PluginView(files, false);
  if (key === 'answer') return choiceIdsIn(text);
  if (key === 'file' || key === 'open') return pathsIn(files);
  if (key === 'inside' || key === 'resolves-to') return placesIn(files);
  const entry = SUBJECT_KINDS.find((one) => one === key && one !== 'part');
  if (entry) return view.namesOf(entry);
  const kind = SUBJECT_KINDS.find((one) => siblings.has(one));
  if (!kind) return [];
  const name = siblings.get(kind) ?? '';
  if (key === 'only') return view.namesOf(kindOf(name) ?? 'handler');
  if (key !== 'at' && key !== 'except' && key !== 'keys') return [];
  const found = await view.find({ kind, name, at: key === 'at' ? [] : (siblings.get('at')?.split('.') ?? []) });
  if (found.kind === 'folder') return key === 'at' ? [] : found.node.children.keys();
  const value = 'value' in found ? found.value : undefined;
  return key === 'keys' ? membersOfValue(value).keys() : keyPathsIn(value);
}

function* placesIn(files: Files): Generator<string> {
  yield DATA_PLACEHOLDER;
  for (const path of pathsIn(files)) yield `./${path}`;
}

function choiceIdsIn(text: string): Iterable<string> {
  const fences = findFences(text.slice(0, EXERCISE_LIMITS.frontmatterLength));
  if (fences.kind !== 'closed') return [];
  return membersOfValue(valueAt(valueOfFrontmatter(text, fences.yamlEnd), ['question', 'choices'])).keys();
}

async function valuesFor(files: Files, place: ExercisePlace, text: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for (const name of await namesFor(files, place, text)) if (names.push(name) >= MOST_NAMES) break;
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
  }
  return names;
}

/** Safe inside `{ }` and `[ ]` too. */
function asYaml(name: string): string {
  return /^[\p{L}\p{N}_$./][\p{L}\p{N}_./-]*$/u.test(name) && name !== 'null' ? name : JSON.stringify(name);
}

export function hoverInExercise(text: string, offset: number): Hover | undefined {
  const place = placeInExercise(text, offset);
  if (!place || place.key !== undefined) return undefined;
  const help = keysAt(place).get(text.slice(place.span.start, place.span.end));
  return help === undefined ? undefined : { text: help, span: place.span };
}

export async function completeExercise(files: Files, text: string, offset: number): Promise<Completion[]> {
  const place = placeInExercise(text, offset);
  if (!place) return [];
  const { key, span, siblings, hasColon } = place;
  const keys = keysAt(place);
  if (key !== undefined) {
    if (!keys.has(key)) return [];
    const words = WORDS.get(key);
    const kind = key === 'file' || key === 'open' ? 'file' : 'value';
    const labels = words ?? (await valuesFor(files, place, text));
    return labels.map((label) => ({ kind, label, insert: asYaml(label), span }));
  }
  const hasSubject = SUBJECT_KINDS.some((kind) => siblings.has(kind));
  return [...keys].flatMap(([name, help]): Completion | [] => {
    if (siblings.has(name) || (hasSubject && SUBJECT_KINDS.some((kind) => kind === name))) return [];
    // The editor indents a completion's further lines by the blanks that its first line starts with.
    const indent = /- +$/.test(text.slice(Math.max(0, span.start - 8), span.start)) ? '    ' : '  ';
    const below = LISTS.has(name) ? `\n${indent}- ` : name === 'question' || name === 'choices' ? `\n${indent}` : ' ';
    return { kind: 'field', label: name, insert: hasColon ? name : `${name}:${below}`, span, help: { text: help } };
  });
}
