// An exercise together with its starting files.
import { decodeText, readBytes } from '../../base/files/content.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import { nodeAt } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { isFinalRefusal, LIMITS, OUR_LIMIT } from '../../base/limits.ts';
import { TextDocument } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import { Changer } from './changes.ts';
import type { Changed } from './changes.ts';
import { EXERCISE_FILE } from './file.ts';
import type { Attempt } from './goal.ts';
import { Mistakes } from './mistakes.ts';
import { checkNames } from './naming.ts';
import { FIRST_LINE, parseExercise } from './parse.ts';
import type { ParsedExercise } from './parse.ts';
import { PluginView } from './plugin-view.ts';

export interface OpenExercise extends ParsedExercise {
  start: PluginView;
  changer: Changer;
  solved?: Changed;
}

function unreadable(message: string, hint: string): ParsedExercise {
  const mistakes = new Mistakes(new TextDocument({ path: EXERCISE_FILE }, ''));
  mistakes.error(FIRST_LINE, message, hint);
  return { ...parseExercise(''), mistakes, isUnrelated: false };
}

export async function parseExerciseIn(files: Files): Promise<ParsedExercise> {
  const file = resolvePath(files.root, EXERCISE_FILE);
  if (file.kind !== 'file' || file.node.irregular)
    return unreadable('There is no file `EXERCISE.md`.', 'It must be a file in the plugin’s root.');
  // A link always carries the file of an exercise.
  if (file.node.omitted === 'withheld')
    return {
      ...unreadable('The share link does not include `EXERCISE.md`.', 'Ask its author for a zip.'),
      isUnrelated: true,
    };
  try {
    const bytes = await readBytes(files, file.node.content, LIMITS.fileBytes);
    if (!bytes) return unreadable('`EXERCISE.md` is too large.', OUR_LIMIT);
    const text = decodeText(bytes);
    if (text === undefined || text.slice(0, 2).includes('\0'))
      return unreadable('`EXERCISE.md` is not UTF-8.', 'Save it as UTF-8, not as UTF-16 or another encoding.');
    return parseExercise(text);
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    return unreadable('`EXERCISE.md` cannot be read.', error.message);
  }
}

/** `text` replaces the `EXERCISE.md` of the files. */
export async function openExercise(files: Files, text?: string): Promise<OpenExercise> {
  const parsed = text === undefined ? await parseExerciseIn(files) : parseExercise(text);
  const { mistakes, settings, spans, solution, goals } = parsed;
  const start = new PluginView(files, settings.options.draft ?? false);
  const changer = new Changer(mistakes);
  const solved = solution && (await changer.apply(start, solution));
  await checkNames(goals, start, solved?.view, mistakes);
  const { open } = settings;
  if (open === undefined || (nodeAt(files.root, open)?.kind ?? 'folder') !== 'folder')
    return { ...parsed, start, changer, solved };
  mistakes.add(
    'warning',
    spans.open ?? FIRST_LINE,
    `There is no file ${code(open)} to open.`,
    'Name one of the starting files.',
  );
  return { ...parsed, settings: { ...settings, open: undefined }, start, changer, solved };
}

/** The files of another solution. Gives nothing, and reports why, if a change cannot be made. */
export async function withAttempt(
  exercise: OpenExercise,
  { isFromStart, changes }: Attempt,
): Promise<PluginView | undefined> {
  const from = isFromStart || !exercise.solution ? exercise.start : exercise.solved?.view;
  return from && (await exercise.changer.apply(from, changes))?.view;
}
