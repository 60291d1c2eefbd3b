import { ArrowRight, Circle, Lightbulb } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { CourseEntry } from '../../content/lessons/index.ts';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { showSolution } from '../../state/features/lessons/lesson-help.ts';
import { recordProgress } from '../../state/features/lessons/lessons.ts';
import type { Progress } from '../../state/features/lessons/lessons.ts';
import { useResult } from '../../state/session/result.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';
import styles from './lesson.module.css';

export function Task({
  lesson,
  progress,
  next,
}: {
  lesson: Lesson;
  progress: Progress;
  next: CourseEntry | undefined;
}): ReactNode {
  const { report, about } = useResult();
  // Another client could pass a task that was not done, or fail one that was.
  const isComparable = useWorkspace(
    ({ options }) => (options.reading ?? 'spec') === 'spec' && (options.client ?? 'full') === 'full',
  );
  const goals = lesson.goals.map(({ text, holds }) => ({
    text,
    isMet: isComparable && report !== undefined && about !== undefined && holds(report, about.root),
  }));
  const isDone = goals.every(({ isMet }) => isMet);

  useEffect(() => {
    if (isDone && !progress.done) recordProgress(lesson.id, { done: true });
  }, [isDone, progress.done, lesson.id]);

  return (
    <section className={styles.part} aria-label="Task">
      <span key={`${isDone} ${progress.hints}`} ref={isDone || progress.hints > 0 ? revealTask : revealReason} hidden />
      <h3>Your task</h3>
      <p>
        <Message text={lesson.task} />
      </p>
      <ul className={styles.goals}>
        {goals.map(({ text, isMet }) => (
          <li key={text}>
            {isMet ? <MarkIcon mark="loaded" /> : <Circle aria-hidden />}
            <span>
              <span className="visually-hidden">{isMet ? 'Done: ' : 'To do: '}</span>
              <Message text={text} />
            </span>
          </li>
        ))}
      </ul>
      <div className={styles.replies} aria-live="polite">
        {!isComparable && <p>Choose “Specification” above the result to have the task checked.</p>}
        {!isDone &&
          lesson.hints.slice(0, progress.hints).map((hint) => (
            <p key={hint} className={styles.hint}>
              <Message text={hint} />
            </p>
          ))}
        {isDone && <p className={styles.done}>Task complete.</p>}
      </div>
      <div className={controls.row}>
        {isDone ? (
          <a className={buttonClass('primary')} href={next ? `#lesson/${next.id}` : '#learn'}>
            {next ? `Next: ${next.title}` : 'Back to all lessons'} <ArrowRight aria-hidden />
          </a>
        ) : (
          <>
            <Button
              small
              icon={Lightbulb}
              aria-disabled={progress.hints >= lesson.hints.length}
              onClick={() => recordProgress(lesson.id, { hints: Math.min(progress.hints + 1, lesson.hints.length) })}
            >
              {progress.hints === 0 ? 'Hint' : 'Another hint'}
            </Button>
            <Button small onClick={() => void showSolution(lesson)}>
              Show the solution
            </Button>
          </>
        )}
      </div>
    </section>
  );
}

/** Runs whenever the marker's key changes: the task, a hint or the way on has then appeared, often below the fold. */
function revealTask(marker: HTMLElement | null): void {
  if (document.hasFocus()) marker?.parentElement?.scrollIntoView({ block: 'nearest' });
}

/** Where both do not fit, the answer to the prediction comes before the task. */
function revealReason(marker: HTMLElement | null): void {
  revealTask(marker);
  if (document.hasFocus())
    marker?.closest('article')?.querySelector('[data-reason]')?.scrollIntoView({ block: 'nearest' });
}
