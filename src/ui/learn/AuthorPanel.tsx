import { Circle, Eye, FileText } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { EXERCISE_FILE } from '../../core/tools/exercise/file.ts';
import { previewAsLearner, useWriting, watchWriting } from '../../state/features/lessons/writing.ts';
import { show } from '../../state/session/viewing.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { Markdown } from './Markdown.tsx';
import { LineLink, Mistakes } from './Mistakes.tsx';
import controls from '../controls/controls.module.css';
import styles from './lesson.module.css';

const STATES = { passed: 'Passed', failed: 'Failed', 'not-checked': 'Not checked' };

export function AuthorPanel(): ReactNode {
  const { reading, check, failure } = useWriting();
  useEffect(watchWriting, []);
  const { exercise, findings = [] } = reading ?? {};
  const hasErrors = findings.some(({ severity }) => severity === 'error');
  return (
    <article className={styles.lesson}>
      <div className={styles.top}>
        <span>You are editing this exercise</span>
      </div>
      <h2 dir="auto">{exercise?.title || 'Exercise'}</h2>
      <p>
        <Message text="`EXERCISE.md` contains the exercise’s text, goals and hints. A learner starts with the other files, so leave the problem in them unfixed. Use Share to get a link for learners." />
      </p>
      <div className={controls.row}>
        <Button small tone="primary" icon={Eye} onClick={previewAsLearner}>
          Preview as the learner
        </Button>
        <Button small icon={FileText} onClick={() => show({ path: EXERCISE_FILE }, { focus: true })}>
          Open EXERCISE.md
        </Button>
      </div>
      {failure !== undefined && (
        <p role="alert" className={styles.hint}>
          <Message text={`The exercise could not be checked. ${failure}`} />
        </p>
      )}
      {findings.length > 0 && (
        <section className={styles.part} aria-label="Mistakes">
          <h3>Mistakes in EXERCISE.md</h3>
          <Mistakes findings={findings} isAuthor />
        </section>
      )}
      {check && (
        <section className={styles.part} aria-label="Check" data-check={check.passes ? 'passed' : 'failed'}>
          <h3>Does it work?</h3>
          {hasErrors ? (
            <p className={controls.dim}>Fix the errors in EXERCISE.md first. The exercise is then checked.</p>
          ) : (
            <ul className={styles.goals}>
              {check.items.map(({ kind, state, text, range }, index) => (
                <li key={index} data-checked={kind} data-state={state}>
                  {state === 'not-checked' ? (
                    <Circle aria-hidden />
                  ) : (
                    <MarkIcon mark={state === 'passed' ? 'loaded' : 'failed'} />
                  )}
                  <span>
                    <span className="visually-hidden">{STATES[state]}: </span>
                    <Message text={text} /> {range && state !== 'passed' && <LineLink range={range} />}
                  </span>
                </li>
              ))}
            </ul>
          )}
        </section>
      )}
      {exercise && !hasErrors && (
        <section className={styles.part} aria-label="Goals">
          <h3>The goals, as a learner reads them</h3>
          <ol className={styles.text} lang={exercise.lang} dir={exercise.dir}>
            {exercise.goals.map((goal, index) => (
              <li key={index}>
                <bdi>
                  <Markdown text={goal} />
                </bdi>
              </li>
            ))}
          </ol>
        </section>
      )}
    </article>
  );
}
