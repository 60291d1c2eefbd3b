import type { ReactNode } from 'react';
import type { PluginReport } from '../../core/report/types.ts';
import { openReasons } from '../../state/features/report/insights.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import { useWork } from '../controls/work.ts';
import { EverywhereButton } from './EverywhereButton.tsx';
import styles from './Strip.module.css';

/** What the boxes do not explain: why another client than the chosen one loses something. It lies below them, so that they never move for it. */
export function Losses({ report }: { report: PluginReport }): ReactNode {
  const { result = [] } = useWork(report, openReasons);
  const reasons = result.filter(({ client, isShared }) => !isShared && client !== report.client);
  if (reasons.length === 0) return null;
  return (
    <div className={styles.losses}>
      <ul aria-label="What other clients lose" tabIndex={0}>
        {reasons.map(({ client, reason }) => (
          <li key={client}>
            <MarkIcon mark="warning" />
            <span>
              <Message text={reason} />
            </span>
          </li>
        ))}
      </ul>
      <EverywhereButton />
    </div>
  );
}
