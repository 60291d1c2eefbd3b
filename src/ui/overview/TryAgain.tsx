import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { refreshOverview, useOverview } from '../../state/features/overview/overview.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import styles from './overview.module.css';

/** Shown in place of a result when the files could not be read. With `isFinal`, another try would not help. */
export function TryAgain({ reason, isFinal = false }: { reason: string; isFinal?: boolean }): ReactNode {
  const isBusy = useOverview(({ progress }) => progress !== undefined);
  return (
    <div className={styles.unread}>
      <MarkIcon mark="unknown" />
      <p>
        <strong>Not checked.</strong> <Message text={reason} />
      </p>
      {!isFinal && (
        <Button small icon={RotateCw} aria-disabled={isBusy} onClick={() => isBusy || void refreshOverview()}>
          Try again
        </Button>
      )}
    </div>
  );
}
