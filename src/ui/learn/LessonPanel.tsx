// One panel for the built-in lessons and for every exercise.
import { ArrowLeft, Eye, Pencil, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { COURSE } from '../../content/lessons/index.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import { resetOpen } from '../../state/features/lessons/lesson-help.ts';
import { NOT_STARTED, useProgress } from '../../state/features/lessons/progress.ts';
import { useTaking, waitsForButton, watchAttempt } from '../../state/features/lessons/taking.ts';
import type { Taken } from '../../state/features/lessons/taking.ts';
import { editExercise } from '../../state/features/lessons/writing.ts';
import { lessonOf } from '../../state/session/origin.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { addressOf } from '../../state/shell/addresses.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Pill } from '../controls/Pill.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Markdown } from './Markdown.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Prediction } from './Prediction.tsx';
import { Task } from './Task.tsx';
import controls from '../controls/controls.module.css';
import styles from './lesson.module.css';

export function LessonPanel({ attempt }: { attempt: string }): ReactNode {
  const taken = useTaking((state) => (state.taken?.attempt === attempt ? state.taken : undefined));
  const failure = useTaking((state) => state.failure);
  const [round, setRound] = useState(0);
  useEffect(watchAttempt, [round]);
  return (
    <article className={styles.lesson}>
      {taken && <Contents taken={taken} />}
      {failure !== undefined && (
        <div role="alert" className={styles.hint}>
          <p>
            <Message
              text={`${taken ? 'The goals could not be checked' : 'The exercise could not be read'}. ${failure}`}
            />
          </p>
          <Button small onClick={() => setRound(round + 1)}>
            Try again
          </Button>
        </div>
      )}
    </article>
  );
}

function Contents({ taken }: { taken: Taken }): ReactNode {
  const { id, exercise, errors } = taken;
  const { title, lang, dir, section, body, question } = exercise;
  const progress = useProgress((all) => all[id]) ?? NOT_STARTED;
  const origin = useWorkspace(({ workspace }) => workspace?.origin);
  const isResultHidden = useView((state) => state.isResultHidden);
  const index = COURSE.findIndex((lesson) => lesson.id === lessonOf(origin && { origin }));
  const noun = index < 0 ? 'exercise' : 'lesson';
  const isBroken = errors.length > 0;
  const hasSpoilers = !isBroken && !progress.done && (question ?? exercise.solution) !== undefined;
  return (
    <>
      {origin?.kind === 'preview' && (
        <div className={styles.preview}>
          <span>This is a preview. Nothing here is saved.</span>
          <a className={buttonClass('plain', true)} href={addressOf(origin.of)}>
            <ArrowLeft aria-hidden /> Back to editing
          </a>
        </div>
      )}
      <div className={styles.top}>
        {index < 0 ? (
          <span>Exercise</span>
        ) : (
          <a href="#learn">
            Lesson {index + 1} of {COURSE.length}
          </a>
        )}
        {progress.done && <Pill tone="loads">Done</Pill>}
        {section && <SectionLink section={SECTIONS[section]} />}
        {index < 0 && !isEmbed && origin?.kind !== 'preview' && (
          <Button small tone="quiet" icon={Pencil} onClick={() => void editExercise({ hasSpoilers })}>
            Edit this exercise
          </Button>
        )}
        {!isBroken && (
          <Button
            small
            tone="quiet"
            icon={RotateCcw}
            label={`Reset this ${noun}`}
            onClick={() => void resetOpen(taken, noun)}
          />
        )}
      </div>
      <h2 ref={takeLostFocus} tabIndex={-1} lang={lang} dir={dir}>
        {title || 'Exercise'}
      </h2>
      {isBroken && (
        <div role="alert" className={styles.broken}>
          <p>
            <Message text="This exercise cannot be taken, because its `EXERCISE.md` has errors. You can still edit and check the plugin." />
          </p>
          <Mistakes findings={errors} isAuthor={false} />
        </div>
      )}
      <div className={styles.text} lang={lang} dir={dir}>
        <Markdown text={body} />
      </div>
      {!isBroken && question && <Prediction taken={taken} question={question} chosen={progress.answer} />}
      {!isBroken && (!question || progress.answer !== undefined) && (
        <Task taken={taken} progress={progress} nextLink={index < 0 ? undefined : nextLinkAfter(index)} />
      )}
      {isResultHidden && waitsForButton(taken) && (
        <div className={controls.row}>
          <Button small icon={Eye} onClick={() => useView.setState({ isResultHidden: false })}>
            Show the result
          </Button>
        </div>
      )}
    </>
  );
}

function nextLinkAfter(index: number): { href: string; label: string } {
  const next = COURSE[index + 1];
  return next
    ? { href: `#lesson/${next.id}`, label: `Next: ${next.title}` }
    : { href: '#learn', label: 'Back to all lessons' };
}

/** The "Next" link disappears with the previous lesson, which would leave nothing focused. */
function takeLostFocus(heading: HTMLElement | null): void {
  if (document.hasFocus() && document.activeElement === document.body) heading?.focus();
}
