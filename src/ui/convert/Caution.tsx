import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';
import styles from './convert.module.css';

export function Caution({ text }: { text: string }): ReactNode {
  return (
    <p className={clsx(controls.iconLine, styles.caution)}>
      <TriangleAlert aria-hidden />
      <span>
        <Message text={text} />
      </span>
    </p>
  );
}
