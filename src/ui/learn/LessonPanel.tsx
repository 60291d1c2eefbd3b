import { RotateCcw } from 'lucide-react';
import { use, useEffect } from 'react';
import type { ReactNode } from 'react';
import { COURSE, loadLesson } from '../../content/lessons/index.ts';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import { resetLessons } from '../../state/features/lessons/lesson-help.ts';
import { NOT_STARTED, readProgress, recordProgress, useProgress } from '../../state/features/lessons/lessons.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Task } from './Task.tsx';
import styles from './lesson.module.css';

export function LessonPanel({ id }: { id: string }): ReactNode {
  const index = COURSE.findIndex((lesson) => lesson.id === id);
  const loading = loadLesson(id);
  const lesson = loading && use(loading);
  const progress = useProgress((all) => all[id]) ?? NOT_STARTED;
  // An attempt that came in a link is a workspace of its own, which a reset of the lesson would not touch.
  const canReset = useWorkspace(({ workspace }) => workspace?.origin.kind === 'lesson');
  useEffect(() => void (canReset || readProgress()), [canReset]);
  if (!lesson) return null;
  return (
    <article key={id} className={styles.lesson}>
      <div className={styles.top}>
        <a href="#learn">
          Lesson {index + 1} of {COURSE.length}
        </a>
        <SectionLink section={SECTIONS[lesson.section]} />
        {canReset && (
          <Button
            small
            tone="quiet"
            icon={RotateCcw}
            label="Reset this lesson"
            onClick={() => void resetLessons([id])}
          />
        )}
      </div>
      <h2 ref={takeLostFocus} tabIndex={-1}>
        {lesson.title}
      </h2>
      {lesson.paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Message text={paragraph} />
        </p>
      ))}
      <Prediction lesson={lesson} chosen={progress.answer} />
      {progress.answer !== undefined && <Task lesson={lesson} progress={progress} next={COURSE[index + 1]} />}
    </article>
  );
}

function Prediction({ lesson, chosen }: { lesson: Lesson; chosen: string | undefined }): ReactNode {
  const { id, question, choices, answer, reason } = lesson;
  const isAnswered = chosen !== undefined;
  return (
    <section className={styles.part} aria-label="Predict">
      <h3>Predict</h3>
      <p>
        <Message text={question} />
      </p>
      {Object.entries(choices).map(([choice, { text }]) => (
        <button
          key={choice}
          type="button"
          className={styles.choice}
          data-answer={!isAnswered ? undefined : choice === answer ? 'right' : choice === chosen ? 'wrong' : 'other'}
          aria-disabled={isAnswered}
          onClick={() => isAnswered || recordProgress(id, { answer: choice })}
        >
          <span>
            <Message text={text} />
          </span>
          {isAnswered && (choice === answer || choice === chosen) && (
            <MarkIcon mark={choice === answer ? 'loaded' : 'failed'} />
          )}
        </button>
      ))}
      <p aria-live="polite" data-reason>
        {isAnswered && (
          <>
            <strong>{chosen === answer ? 'Right.' : 'Not quite.'}</strong> <Message text={reason} />
          </>
        )}
      </p>
    </section>
  );
}

/** The link to the next lesson goes with the last one, and would leave the keyboard nowhere. */
function takeLostFocus(heading: HTMLElement | null): void {
  if (document.hasFocus() && document.activeElement === document.body) heading?.focus();
}
