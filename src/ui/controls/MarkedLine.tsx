import type { ReactNode } from 'react';
import type { Mark } from '../../core/report/places.ts';
import { MarkIcon } from './MarkIcon.tsx';
import { Message } from './Message.tsx';
import styles from './controls.module.css';

export function MarkedLine({ mark, text }: { mark: Mark; text: string }): ReactNode {
  return (
    <p className={styles.iconLine}>
      <MarkIcon mark={mark} />
      <span>
        <Message text={text} />
      </span>
    </p>
  );
}
