import type { ReactNode } from 'react';
import { asCode, counted, formatCount, plural } from '../../core/base/text/wording.ts';
import { talliesOf } from '../../core/report/headline.ts';
import { talliesInWords } from '../../core/report/overview/overview.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { Message } from '../controls/Message.tsx';
import { BeforeAfter, SideBySide } from './BeforeAfter.tsx';
import type { Summary } from './BeforeAfter.tsx';
import controls from '../controls/controls.module.css';

/** Before and after. As in the overview, plugins in a client-specific format count only if there are no others. */
export function Totals({ touched }: { touched: readonly Record<'before' | 'after', PluginReport>[] }): ReactNode {
  const portable = touched.filter(({ after: { outcome } }) => !('format' in outcome && outcome.format === 'client'));
  const own = portable.length > 0 ? portable : touched;
  const [first, second] = own;
  if (!first) return null;
  const others = touched.length - own.length;
  const { name } = first.after.outcome;
  const subject = second ? `the ${formatCount(own.length)} plugins that change` : name ? asCode(name) : 'one plugin';
  const aside = `${counted(others, 'plugin')} in a client-specific format ${plural(others, 'changes too, and is', 'change too, and are')} not counted.`;
  return (
    <>
      {second ? (
        <SideBySide
          before={summaryOf(own.map(({ before }) => before))}
          after={summaryOf(own.map(({ after }) => after))}
        />
      ) : (
        <BeforeAfter {...first} />
      )}
      {touched.length > 1 && (
        <p className={controls.dim}>
          <Message text={`These numbers are for ${subject}.${others > 0 ? ` ${aside}` : ''}`} />
        </p>
      )}
    </>
  );
}

function summaryOf(reports: readonly PluginReport[]): Summary {
  const conforming = reports.filter(({ conforms }) => conforms).length;
  const loading = talliesInWords(reports.flatMap(talliesOf));
  return {
    mark: conforming === reports.length ? 'loaded' : 'warning',
    headline: `${formatCount(conforming)} of ${counted(reports.length, 'plugin')} ${plural(conforming, 'conforms', 'conform')}`,
    detail: loading && `${loading}.`,
  };
}
