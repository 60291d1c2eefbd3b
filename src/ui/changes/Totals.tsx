import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, formatCount, plural } from '../../core/base/text/wording.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { verdictOf } from '../../core/report/verdict.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { BeforeAfter } from './BeforeAfter.tsx';
import styles from './changes.module.css';

/** Before and after, for all the plugins that a change touches. */
export function Totals({ touched }: { touched: readonly Record<'before' | 'after', PluginReport>[] }): ReactNode {
  const [first, second] = touched;
  if (!second) return first && <BeforeAfter {...first} />;
  return (
    <div className={styles.beforeAfter}>
      <Side label="Now" reports={touched.map(({ before }) => before)} />
      <ArrowRight aria-hidden />
      <Side label="After" reports={touched.map(({ after }) => after)} />
    </div>
  );
}

function Side({ label, reports }: { label: string; reports: readonly PluginReport[] }): ReactNode {
  const conforming = reports.filter(({ conforms }) => conforms).length;
  const others = reports.filter(({ outcome }) => 'format' in outcome && outcome.format === 'client').length;
  const verdicts = reports.map(verdictOf);
  const sum = (key: 'loaded' | 'total'): number => verdicts.reduce((all, verdict) => all + verdict[key], 0);
  const findings = reports.flatMap(({ outcome }) => findingsIn(outcome));
  const count = (kind: string): string => counted(findings.filter(({ severity }) => severity === kind).length, kind);
  return (
    <div>
      <h3>
        <MarkIcon mark={conforming > 0 && conforming + others === reports.length ? 'loaded' : 'warning'} />
        {label}
      </h3>
      <p>
        {formatCount(conforming)} of the {formatCount(reports.length)} changed plugins{' '}
        {plural(conforming, 'conforms', 'conform')}
        {others > 0 && `, and ${formatCount(others)} ${plural(others, 'has', 'have')} only a client’s own layout`}.{' '}
        <span>
          {formatCount(sum('loaded'))} of {counted(sum('total'), 'component')} {plural(sum('loaded'), 'loads', 'load')}.{' '}
          {count('error')} and {count('warning')}.
        </span>
      </p>
    </div>
  );
}
