import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import styles from './share.module.css';

export function NoLinkYet({ failure }: { failure: string | undefined }): ReactNode {
  if (failure === undefined) {
    return (
      <label className={styles.progress}>
        Making the link…
        <progress />
      </label>
    );
  }
  return (
    <p role="alert">
      <Message text={failure} />
    </p>
  );
}
