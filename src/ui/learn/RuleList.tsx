import type { ReactNode } from 'react';
import type { RuleEntry } from '../../content/rules/reference.ts';
import { Message } from '../controls/Message.tsx';
import { pageLink } from '../controls/page-link.ts';
import { Pill } from '../controls/Pill.tsx';
import type { PillTone } from '../controls/Pill.tsx';
import styles from './pages.module.css';

const TONES: Record<RuleEntry['kind'], PillTone> = {
  error: 'fails',
  warning: 'warning',
  note: 'accent',
  limit: 'neutral',
};

export function KindPill({ rule: { kind } }: { rule: RuleEntry }): ReactNode {
  return <Pill tone={TONES[kind]}>{kind === 'limit' ? 'this tool’s limit' : kind}</Pill>;
}

export function RuleList({ rules }: { rules: readonly RuleEntry[] }): ReactNode {
  return (
    <ul className={styles.rules}>
      {rules.map((rule) => (
        <li key={rule.id}>
          <a {...pageLink(`#rule/${rule.id}`)}>
            <span>
              <Message text={rule.heading} /> <code className={styles.id}>{rule.id}</code>
            </span>
            {rule.disputed && <Pill tone="neutral">Clients differ</Pill>}
            <KindPill rule={rule} />
          </a>
        </li>
      ))}
    </ul>
  );
}
