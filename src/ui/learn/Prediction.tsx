import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Question } from '../../core/tools/exercise/types.ts';
import { record } from '../../state/features/lessons/taking.ts';
import type { Taken } from '../../state/features/lessons/taking.ts';
import { hasAttempted } from '../../state/session/exercise.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { Markdown } from './Markdown.tsx';
import styles from './lesson.module.css';

interface PredictionProps {
  taken: Taken;
  question: Question;
  chosen: string | undefined;
}

export function Prediction({ taken, question: { text, choices, answer, reason }, chosen }: PredictionProps): ReactNode {
  const { exercise, verdict } = taken;
  const own = { lang: exercise.lang, dir: exercise.dir };
  const isAnswered = chosen !== undefined;
  const isEdited = useWorkspace(({ session }) => session !== undefined && hasAttempted(session));
  const [wasEditedFirst, setWasEditedFirst] = useState(false);
  function choose(id: string): void {
    setWasEditedFirst(isEdited);
    record(taken, { answer: id });
  }
  return (
    <section className={styles.part} aria-label="Predict">
      <h3>Predict</h3>
      <p {...own}>
        <Markdown text={text} />
      </p>
      {isEdited && !isAnswered && (
        <p className={styles.aside}>The question is about the files as they were before your edits.</p>
      )}
      {choices.map(({ id, text: words }) => (
        <button
          key={id}
          type="button"
          className={styles.choice}
          data-answer={!isAnswered ? undefined : id === answer ? 'right' : id === chosen ? 'wrong' : 'other'}
          aria-disabled={isAnswered}
          onClick={() => isAnswered || choose(id)}
          {...own}
        >
          <span>
            <Markdown text={words} hasLinks={false} />
          </span>
          {isAnswered && (id === answer || id === chosen) && <MarkIcon mark={id === answer ? 'loaded' : 'failed'} />}
        </button>
      ))}
      <p aria-live="polite" dir={exercise.dir} data-reason>
        {isAnswered && (
          <>
            <strong dir="ltr">{chosen === answer ? 'Right.' : 'Not quite.'}</strong>{' '}
            <span lang={exercise.lang}>
              <Markdown text={reason} />
            </span>
          </>
        )}
      </p>
      {wasEditedFirst && isEdited && isAnswered && (
        <p className={styles.aside} data-start-verdict={verdict.kind}>
          The question was about the files before your edits. Their result: <strong>{verdict.headline}.</strong>{' '}
          <Message text={verdict.detail} />
        </p>
      )}
    </section>
  );
}
