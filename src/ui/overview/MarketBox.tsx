import type { ReactNode } from 'react';
import { totalOf } from '../../core/report/overview/market.ts';
import { marketFindingsIn } from '../../core/report/places.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { openListing } from '../../state/features/report/insights.ts';
import { show } from '../../state/session/viewing.ts';
import { LongList } from '../controls/LongList.tsx';
import { Message } from '../controls/Message.tsx';
import { useWork } from '../controls/work.ts';
import { FindingItem } from '../outcomes/FindingItem.tsx';
import { ClientTotals } from './ClientTotals.tsx';
import controls from '../controls/controls.module.css';
import styles from './overview.module.css';

/** The result for a folder that has a marketplace and is no plugin. */
export function MarketBox({ report }: { report: PluginReport }): ReactNode {
  const { result: listing, failure } = useWork(report, openListing);
  const findings = marketFindingsIn(report.outcome).toSorted(
    (a, b) => Number(a.severity === 'note') - Number(b.severity === 'note'),
  );
  return (
    <div className={controls.stack}>
      {Array.isArray(listing) ? (
        <ClientTotals totals={listing.map((one) => totalOf(one))} onOpen={(path) => show({ path }, { focus: true })} />
      ) : (
        <p>
          <Message text={listing?.unread ?? failure?.text ?? ''} />
        </p>
      )}
      {findings.length > 0 && (
        <div className={styles.findings}>
          <LongList items={findings} render={(finding) => <FindingItem finding={finding} isCause={false} />} />
        </div>
      )}
    </div>
  );
}
