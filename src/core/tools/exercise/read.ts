import type { Files } from '../../base/files/tree.ts';
import { code } from '../../masking/quoting.ts';
import { defaultText } from './goal-text.ts';
import { blocksOf, inlineOf, markupOfMessage } from './markup.ts';
import type { Mistakes } from './mistakes.ts';
import { openExercise, withAttempt } from './open.ts';
import { FIRST_LINE } from './parse.ts';
import type { Text } from './parse.ts';
import type { ExerciseReading, Markup } from './types.ts';

const DROPPED = {
  picture: 'An exercise cannot show pictures. The learner sees only the picture’s description.',
  link: 'A link must start with `https://`, `http://`, `mailto:` or `#`. The learner sees only this link’s text.',
};

function markupOf(text: Text | undefined, mistakes: Mistakes, parse = inlineOf): Markup[] {
  if (!text) return [];
  const { markdown, span } = text;
  let dropped = 0;
  return parse(markdown, (kind, address) => {
    if (++dropped > 100) return;
    const start = address === '' ? -1 : mistakes.document.text.indexOf(address, span.start);
    const at = start >= 0 && start < span.end ? { start, end: start + address.length } : span;
    mistakes.add('warning', at, `The ${kind} ${code(address)} is left out.`, DROPPED[kind]);
  });
}

/** `text` replaces the `EXERCISE.md` of the starting files. */
export async function readExercise(files: Files, text?: string): Promise<ExerciseReading> {
  const parsed = await openExercise(files, text);
  const { settings, mistakes, spans, question, solved } = parsed;
  const inline = (one: Text | undefined): Markup[] => markupOf(one, mistakes);
  // Only for the changes that cannot be made.
  for (const attempt of [...parsed.wrong, ...parsed.right]) await withAttempt(parsed, attempt);
  const exercise = {
    ...settings,
    body: markupOf(parsed.body, mistakes, blocksOf),
    question: question && {
      text: inline(question.text),
      choices: question.choices.map((choice) => ({ id: choice.id, text: inline(choice.text) })),
      answer: question.answer,
      reason: inline(question.reason),
    },
    task: inline(parsed.task),
    goals: parsed.goals.map((goal) =>
      goal.text === undefined
        ? markupOfMessage(defaultText(goal))
        : inline({ markdown: goal.text, span: spans.goals ?? FIRST_LINE }),
    ),
    hints: parsed.hints.map(inline),
    solution: solved?.edits,
  };
  return { exercise, findings: mistakes.findings, isUnrelated: parsed.isUnrelated };
}
