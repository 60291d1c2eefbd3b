import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import type { Aside, Overview } from '../../core/report/overview/overview.ts';
import { toggleAside } from '../../state/features/overview/overview.ts';
import controls from '../controls/controls.module.css';
import styles from './overview.module.css';

export const ASIDE_WORDS: Record<Aside, string> = {
  'other-layout': 'in a client’s own layout',
  nested: 'inside another plugin',
};

/** Names the plugins that the totals leave out, and lets them in. */
export function Asides({ asides }: Pick<Overview, 'asides'>): ReactNode {
  return (
    asides.length > 0 && (
      <div className={styles.asides}>
        {asides.map(({ aside, count, isCounted }) => (
          <label key={aside} className={controls.check}>
            <input type="checkbox" checked={isCounted} onChange={() => toggleAside(aside)} />
            Also count the {counted(count, 'plugin')} {ASIDE_WORDS[aside]}
          </label>
        ))}
      </div>
    )
  );
}
