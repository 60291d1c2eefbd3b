import { ArrowRight, RotateCcw } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { COURSE } from '../../content/lessons/index.ts';
import { resetLessons } from '../../state/features/lessons/lesson-help.ts';
import { readProgress, useProgress } from '../../state/features/lessons/lessons.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { Pill } from '../controls/Pill.tsx';
import controls from '../controls/controls.module.css';
import styles from './pages.module.css';

export function Course(): ReactNode {
  const progress = useProgress();
  useEffect(() => void readProgress(), []);
  const done = COURSE.filter(({ id }) => progress[id]?.done).length;
  const hasBegun = COURSE.some(({ id }) => progress[id]);
  const next = COURSE.find(({ id }) => !progress[id]?.done);
  return (
    <div className={styles.course}>
      <h2>Learn the format</h2>
      <p className={styles.lead}>
        In each short lesson you predict what a client does with a plugin, see whether you were right, and then repair
        it.
      </p>
      <div className={controls.row}>
        {next && (
          <a className={buttonClass('primary')} href={`#lesson/${next.id}`}>
            {hasBegun ? 'Continue' : 'Start'} <ArrowRight aria-hidden />
          </a>
        )}
        <span className={controls.dim}>
          {done} of {COURSE.length} done
        </span>
      </div>
      <ol className={styles.lessons}>
        {COURSE.map(({ id, title }, index) => (
          <li key={id}>
            <a href={`#lesson/${id}`}>
              <span className={styles.number}>{index + 1}</span>
              <strong>{title}</strong>
              {progress[id] && (
                <Pill tone={progress[id].done ? 'loads' : 'accent'}>{progress[id].done ? 'Done' : 'Begun'}</Pill>
              )}
            </a>
          </li>
        ))}
      </ol>
      {hasBegun && (
        <Button small icon={RotateCcw} onClick={() => void resetLessons(COURSE.map(({ id }) => id))}>
          Reset all lessons
        </Button>
      )}
    </div>
  );
}
