import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level } from '../../core/report/overview/causes.ts';
import type { Mark } from '../../core/report/places.ts';
import { toggleFold, useOverview } from '../../state/features/overview/overview.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import controls from '../controls/controls.module.css';
import styles from './causes.module.css';

const LEVELS: Record<Level, { word: string; mark?: Mark }> = {
  error: { word: 'Error', mark: 'failed' },
  loss: { word: 'Loss', mark: 'warning' },
  warning: { word: 'Warning', mark: 'warning' },
  note: { word: 'Note' },
};

interface RowProps {
  /** The key under which the overview remembers that the row is unfolded. */
  id: string;
  rule?: string;
  severity: Level;
  title: ReactNode;
  reach?: ReactNode;
  action?: ReactNode;
  /** What it unfolds to. */
  children: ReactNode;
}

export function useIsUnfolded(id: string): boolean {
  return useOverview(({ unfolded }) => unfolded.includes(id));
}

/** One line of the problems. */
export function Row({ id, rule, severity, title, reach, action, children }: RowProps): ReactNode {
  const isUnfolded = useIsUnfolded(id);
  const { word, mark } = LEVELS[severity];
  return (
    <div className={styles.cause} data-cause={rule ?? id}>
      <div className={styles.row}>
        <button type="button" className={styles.fold} aria-expanded={isUnfolded} onClick={() => toggleFold(id)}>
          <span className={clsx(controls.tinted, styles.severity)} data-tint={mark} data-severity={severity}>
            {mark && <MarkIcon mark={mark} />}
            {word}
          </span>{' '}
          <ChevronRight className={styles.chevron} aria-hidden />
          <span className={styles.title}>{title}</span> <span className={styles.reach}>{reach}</span>
        </button>
        <div className={styles.action}>{action}</div>
      </div>
      {isUnfolded && children}
    </div>
  );
}
