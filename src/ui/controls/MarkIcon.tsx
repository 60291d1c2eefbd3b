import { CircleAlert, CircleCheck, CircleDashed, CircleHelp, CircleSlash, CircleX } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../../core/report/places.ts';
import styles from './controls.module.css';

const ICONS: Record<Mark, [LucideIcon, string]> = {
  loaded: [CircleCheck, 'loads'],
  warning: [CircleAlert, 'has a warning'],
  failed: [CircleX, 'fails'],
  ignored: [CircleSlash, 'is ignored'],
  unknown: [CircleHelp, 'has an unknown result'],
  unreached: [CircleDashed, 'is not reached'],
};

/** With `spoken`, the icon has a label for screen readers and a tooltip. */
export function MarkIcon({ mark, spoken = false }: { mark: Mark; spoken?: boolean }): ReactNode {
  const [Icon, words] = ICONS[mark];
  return (
    <Icon
      className={styles.mark}
      data-mark={mark}
      {...(spoken ? { role: 'img', 'aria-label': words } : { 'aria-hidden': true })}
    >
      {spoken && <title>{`This ${words}`}</title>}
    </Icon>
  );
}
