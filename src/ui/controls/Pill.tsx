import type { ReactNode } from 'react';
import styles from './controls.module.css';

export type PillTone = 'loads' | 'fails' | 'warning' | 'neutral' | 'accent' | 'bare';

export function Pill({ tone, title, children }: { tone: PillTone; title?: string; children: ReactNode }): ReactNode {
  return (
    <span className={styles.pill} data-tone={tone} title={title}>
      {children}
    </span>
  );
}
