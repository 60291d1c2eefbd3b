import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Message } from './Message.tsx';
import type { WorkState } from './work.ts';
import styles from './WorkStatus.module.css';

/** Shown until there is a result: the progress of the work, or why it failed. */
export function WorkStatus({ work, subject }: { work: WorkState<unknown>; subject: string }): ReactNode {
  const { result, failure, progress, retry } = work;
  if (result !== undefined) return null;
  if (failure !== undefined) {
    return (
      <div className={styles.status}>
        <p role="alert">
          <Message text={failure.text} />
        </p>
        {failure.canRetry && (
          <Button small onClick={retry}>
            Try again
          </Button>
        )}
      </div>
    );
  }
  const { stage = 'Working on', done = 0, total = 0 } = progress ?? {};
  return (
    <div className={styles.status}>
      <p>
        {stage} {subject}…
      </p>
      <progress aria-label={`Working on ${subject}`} value={done < total ? done / total : undefined} />
    </div>
  );
}
