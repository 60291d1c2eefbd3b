import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import styles from './share.module.css';

export function NoLinkYet({ failure }: { failure: string | undefined }): ReactNode {
  if (failure === undefined) return <progress aria-label="Making the link" className={styles.progress} />;
  return (
    <p role="alert">
      <Message text={failure} />
    </p>
  );
}
