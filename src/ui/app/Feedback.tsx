import { CircleAlert, X } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { notify, useFeedback } from '../../state/shell/feedback.ts';
import type { Notice, Task } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Modal } from '../controls/Modal.tsx';
import styles from './Feedback.module.css';

const BRIEF_NOTICE_MS = 6000;

/** Notices, progress and questions. */
export function Feedback(): ReactNode {
  const { notice, task, question } = useFeedback();
  return (
    <>
      <div className={styles.stack} aria-live="polite">
        {task && <Progress {...task} />}
        {notice && <Toast notice={notice} />}
      </div>
      {question && (
        <Modal
          title={question.title}
          onClose={() => question.answer(undefined)}
          actions={
            <>
              <Button data-autofocus onClick={() => question.answer(undefined)}>
                Cancel
              </Button>
              {question.choices.map(({ label, tone }, index) => (
                <Button key={label} tone={tone} onClick={() => question.answer(index)}>
                  {label}
                </Button>
              ))}
            </>
          }
        >
          <p>
            <Message text={question.text} />
          </p>
        </Modal>
      )}
    </>
  );
}

function Progress({ subject, stage, fraction, cancel }: Task): ReactNode {
  return (
    <div className={styles.progress}>
      <div className={styles.words}>
        <p>
          {stage} {visible(subject)}…
        </p>
        <progress aria-label="Progress" value={fraction} />
      </div>
      <Button small onClick={cancel}>
        Cancel
      </Button>
    </div>
  );
}

function Toast({ notice }: { notice: Notice }): ReactNode {
  const { tone, title, text, action } = notice;
  useEffect(() => {
    // One with a title matters enough to wait for the user.
    if (notice.tone === 'error' || notice.title) return undefined;
    const timer = setTimeout(() => notify(undefined), BRIEF_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className={styles.toast} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      {tone === 'error' && <CircleAlert aria-hidden />}
      <div className={styles.words}>
        {title && (
          <strong>
            <Message text={title} />
          </strong>
        )}
        <p>
          <Message text={text} />
        </p>
      </div>
      {action && (
        <Button
          small
          onClick={() => {
            notify(undefined);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button small tone="quiet" icon={X} label="Dismiss" onClick={() => notify(undefined)} />
    </div>
  );
}
