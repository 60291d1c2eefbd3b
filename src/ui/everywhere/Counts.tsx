import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { findClient } from '../../core/clients/profiles.ts';
import type { Mark } from '../../core/report/places.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { countInWords, isAllGreen, isWhole } from '../../core/report/verdict.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import styles from './everywhere.module.css';

export function Change({ before, after, mark }: { before: string; after: string; mark: Mark }): ReactNode {
  return (
    <p>
      <span>{before}</span> <ArrowRight role="img" aria-label="becomes" /> <strong>{after}</strong>{' '}
      <MarkIcon mark={mark} />
    </p>
  );
}

/** Each client's count, now and after. */
export function Counts({ before, after }: { before: PluginReport; after: PluginReport }): ReactNode {
  return (
    <ul className={styles.counts} aria-label="What each client loads, now and after">
      {after.counts.map((count, index) => {
        const [oldWords, oldBut] = countInWords(before.counts[index] ?? count);
        const [words, but] = countInWords(count);
        return (
          <li key={count.client}>
            <span>{findClient(count.client)?.label}</span>
            <Change
              before={oldWords}
              after={words}
              mark={!isWhole(count) ? 'warning' : count.total > 0 && isAllGreen(count) ? 'loaded' : 'ignored'}
            />
            {oldBut && <small>Now: {oldBut}</small>}
            {but && <small>After: {but}</small>}
          </li>
        );
      })}
    </ul>
  );
}
