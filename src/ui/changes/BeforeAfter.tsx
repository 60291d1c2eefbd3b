import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PluginReport } from '../../core/report/types.ts';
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
  return (
    <div>
      <h3>
        <MarkIcon mark={kind === 'rejected' ? 'failed' : kind === 'loads' && report.conforms ? 'loaded' : 'warning'} />
        {label}
      </h3>
      <p>
        {headline}. <span>{detail}</span>
      </p>
    </div>
  );
}
