import { ArrowRight, GraduationCap, RotateCcw } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { COURSE } from '../../content/lessons/index.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { resetLessons } from '../../state/features/lessons/lesson-help.ts';
import { readProgress, useProgress } from '../../state/features/lessons/progress.ts';
import { makeExercise } from '../../state/features/lessons/writing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import { useRole } from './open-lesson.ts';
import controls from '../controls/controls.module.css';
import lesson from './lesson.module.css';
import styles from './pages.module.css';

export function Course(): ReactNode {
  const progress = useProgress();
  useEffect(() => void readProgress(), []);
  const done = COURSE.filter(({ id }) => progress[id]?.done).length;
  const hasBegun = COURSE.some(({ id }) => progress[id]);
  const next = COURSE.find(({ id }) => !progress[id]?.done);
  return (
    <div className={styles.reference}>
      <h2>Learn the format</h2>
      <p className={styles.lead}>
        In each short lesson you predict what a client does with a plugin, and then repair it.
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
                <Pill tone={progress[id].done ? 'loads' : 'accent'}>{progress[id].done ? 'Done' : 'Started'}</Pill>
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
      {!isEmbed && <OwnExercise />}
    </div>
  );
}

function OwnExercise(): ReactNode {
  const role = useRole();
  const name = useWorkspace(({ workspace }) => (role === 'learner' ? undefined : workspace?.name));
  const subject = name === undefined ? 'a sample plugin' : `the open plugin, ${asCode(name)}`;
  return (
    <section className={lesson.own} aria-label="Your own exercise">
      <h3>Write your own exercise</h3>
      <p>
        <Message
          text={`Any plugin with an \`EXERCISE.md\` opens like these lessons, from a link, a zip or GitHub. ${role === 'author' ? 'You are writing one in' : 'You can start from'} ${subject}.`}
        />
      </p>
      <Button icon={GraduationCap} onClick={makeExercise}>
        {role === 'author' ? 'Edit this exercise' : 'Make this an exercise'}
      </Button>
    </section>
  );
}
