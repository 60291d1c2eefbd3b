import type { ReactNode } from 'react';
import type { ClientTotal } from '../../core/report/overview/market.ts';
import { LinkButton } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import styles from './totals.module.css';

/** What each client makes of a marketplace, and the file that it takes. */
export function ClientTotals({ totals, onOpen }: { totals: ClientTotal[]; onOpen: (path: string) => void }): ReactNode {
  return (
    <ul className={styles.totals} aria-label="Installs, by client">
      {totals.map(({ client, path, mark, headline, detail }) => (
        <li key={client} data-total={client} data-mark={mark}>
          <MarkIcon mark={mark} />
          <p>
            <strong>{headline}</strong> <Message text={detail} />
          </p>
          {path !== undefined && <LinkButton onClick={() => onOpen(path)}>{path}</LinkButton>}
        </li>
      ))}
    </ul>
  );
}
