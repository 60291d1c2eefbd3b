import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PluginReport } from '../../core/report/types.ts';
import { isAcceptedOnly } from '../../core/report/usable.ts';
import { verdictOf } from '../../core/report/verdict.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import styles from './changes.module.css';

export function BeforeAfter({ before, after }: { before: PluginReport; after: PluginReport }): ReactNode {
  return (
    <div className={styles.beforeAfter}>
      <Side label="Now" report={before} />
      <ArrowRight aria-hidden />
      <Side label="After" report={after} />
    </div>
  );
}

function Side({ label, report }: { label: string; report: PluginReport }): ReactNode {
  const { kind, headline, detail } = verdictOf(report);
  const isSound = kind === 'loads' && report.conforms && !isAcceptedOnly(report.outcome);
  return (
    <div>
      <h3>
        <MarkIcon mark={kind === 'rejected' ? 'failed' : isSound ? 'loaded' : 'warning'} />
        {label}
      </h3>
      <p>
        {headline}. <span>{detail}</span>
      </p>
    </div>
  );
}
