import { ArrowRight, Circle, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { showSolution } from '../../state/features/lessons/lesson-help.ts';
import type { Progress } from '../../state/features/lessons/progress.ts';
import { record, useTaking } from '../../state/features/lessons/taking.ts';
import type { Taken } from '../../state/features/lessons/taking.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { Markdown } from './Markdown.tsx';
import controls from '../controls/controls.module.css';
import styles from './lesson.module.css';

interface TaskProps {
  taken: Taken;
  progress: Progress;
  /** Where a lesson leads once it is done. */
  nextLink: { href: string; label: string } | undefined;
}

export function Task({ taken, progress, nextLink }: TaskProps): ReactNode {
  const { task, goals, hints, solution, question, lang, dir } = taken.exercise;
  const judgement = useTaking(({ judged }) => judged?.judgement);
  const isDone = judgement?.isComplete ?? false;
  const doubts = new Set(judgement?.goals.flatMap(({ state, reason }) => (state === 'not-checked' ? reason : [])));
  const reveal = isDone || progress.hints > 0 ? revealTask : question && revealReason;

  return (
    <section className={styles.part} aria-label="Task">
      <span key={`${isDone} ${progress.hints}`} ref={reveal} hidden />
      <h3>Your task</h3>
      {task.length > 0 && (
        <p lang={lang} dir={dir}>
          <Markdown text={task} />
        </p>
      )}
      <ul className={styles.goals} dir={dir}>
        {goals.map((text, index) => {
          const isMet = judgement?.goals[index]?.state === 'met';
          return (
            <li key={index} data-goal={isMet ? 'met' : 'open'}>
              {isMet ? <MarkIcon mark="loaded" /> : <Circle aria-hidden />}
              <span>
                <span className="visually-hidden">{isMet ? 'Done: ' : 'To do: '}</span>
                <bdi lang={lang}>
                  <Markdown text={text} />
                </bdi>
              </span>
            </li>
          );
        })}
      </ul>
      <div className={styles.replies} aria-live="polite">
        {Array.from(doubts, (reason) => (
          <p key={reason} className={styles.aside}>
            <strong>Not checked.</strong> <Message text={reason} />
          </p>
        ))}
        {!isDone &&
          hints.slice(0, progress.hints).map((hint, index) => (
            <p key={index} className={styles.hint} lang={lang} dir={dir}>
              <Markdown text={hint} />
            </p>
          ))}
        {isDone && <p className={styles.done}>Task complete.</p>}
      </div>
      <div className={controls.row}>
        {isDone && nextLink && (
          <a className={buttonClass('primary')} href={nextLink.href}>
            {nextLink.label} <ArrowRight aria-hidden />
          </a>
        )}
        {!isDone && hints.length > 0 && (
          <Button
            small
            icon={Lightbulb}
            aria-disabled={progress.hints >= hints.length}
            onClick={() => record(taken, { hints: Math.min(progress.hints + 1, hints.length) })}
          >
            {progress.hints === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        {!isDone && solution && (
          <Button small onClick={() => void showSolution(taken, solution)}>
            Show the solution
          </Button>
        )}
      </div>
    </section>
  );
}

/** Runs whenever the marker's key changes: the task, a hint or the link to the next lesson has then appeared, often below the fold. */
function revealTask(marker: HTMLElement | null): void {
  if (document.hasFocus()) marker?.parentElement?.scrollIntoView({ block: 'nearest' });
}

/** Where both do not fit, the answer to the prediction comes before the task. */
function revealReason(marker: HTMLElement | null): void {
  revealTask(marker);
  if (document.hasFocus())
    marker?.closest('article')?.querySelector('[data-reason]')?.scrollIntoView({ block: 'nearest' });
}
