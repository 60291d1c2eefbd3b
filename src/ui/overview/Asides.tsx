import type { ReactNode } from 'react';
import { parentPath } from '../../core/base/files/tree.ts';
import { counted } from '../../core/base/text/wording.ts';
import { CLAUDE_MANIFEST } from '../../core/formats/claude-code.ts';
import type { Aside, Overview } from '../../core/report/overview/overview.ts';
import { toggleAside } from '../../state/features/overview/overview.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import styles from './overview.module.css';

export const ASIDE_WORDS: Record<Aside, string> = {
  'other-layout': 'in a client’s own format',
  nested: 'inside another plugin',
};

const EXAMPLES: Record<Aside, string> = {
  'other-layout': `(such as ${parentPath(CLAUDE_MANIFEST)}/)`,
  nested: '(such as test data)',
};

/** A checkbox for each kind of plugin that the totals leave out. */
export function Asides({ asides }: Pick<Overview, 'asides'>): ReactNode {
  return (
    asides.length > 0 && (
      <div className={styles.asides}>
        {asides.map(({ aside, count, isCounted }) => (
          <Checkbox key={aside} checked={isCounted} onChange={() => toggleAside(aside)}>
            Also count the {counted(count, 'plugin')} {ASIDE_WORDS[aside]} {EXAMPLES[aside]}
          </Checkbox>
        ))}
      </div>
    )
  );
}
