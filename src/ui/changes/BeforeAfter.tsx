import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../../core/report/places.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { isAcceptedOnly } from '../../core/report/usable.ts';
import { verdictOf } from '../../core/report/verdict.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import styles from './changes.module.css';

export interface Summary {
  mark: Mark;
  headline: string;
  detail: string | undefined;
}

export function BeforeAfter({ before, after }: { before: PluginReport; after: PluginReport }): ReactNode {
  return <SideBySide before={summaryOf(before)} after={summaryOf(after)} />;
}

function summaryOf(report: PluginReport): Summary {
  const { kind, headline, detail } = verdictOf(report);
  const isSound = kind === 'loads' && report.conforms && !isAcceptedOnly(report.outcome);
  return { mark: kind === 'rejected' ? 'failed' : isSound ? 'loaded' : 'warning', headline, detail };
}

export function SideBySide({ before, after }: { before: Summary; after: Summary }): ReactNode {
  const side = (label: string, { mark, headline, detail }: Summary): ReactNode => (
    <div>
      <h3>
        <MarkIcon mark={mark} />
        {label}
      </h3>
      <p>
        {headline}. <span>{detail}</span>
      </p>
    </div>
  );
  return (
    <div className={styles.beforeAfter}>
      {side('Now', before)}
      <ArrowRight aria-hidden />
      {side('After', after)}
    </div>
  );
}
