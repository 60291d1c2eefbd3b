// The parts that the Clients tab and the table of rules by client share.
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { findClient } from '../../core/clients/profiles.ts';
import type { Cell } from '../../core/report/matrix.ts';
import type { Mark } from '../../core/report/places.ts';
import { CURRENT_VERSION } from '../../core/spec/identifiers.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';
import styles from './table.module.css';

const MARKS: Record<Cell['result'], Mark> = {
  loads: 'loaded',
  'cannot-start': 'warning',
  'cut-short': 'warning',
  excused: 'ignored',
  fails: 'failed',
  unknown: 'unknown',
};

function headingOf(id: string): [name: string, basis: string] {
  const client = findClient(id);
  if (!client?.basis) return ['Spec', CURRENT_VERSION];
  const { label, basis } = client;
  if (basis.kind === 'ran') return [label, `ran ${basis.version}`];
  return [label, basis.kind === 'source' ? 'read from source' : 'declared support'];
}

interface TableProps {
  label: string;
  clients: readonly string[];
  current?: string;
  /** It is taller than the screen, so its headings stay in view. */
  isLong?: boolean;
  children: ReactNode;
}

export function Table({ label, clients, current, isLong, children }: TableProps): ReactNode {
  return (
    <div className={clsx(styles.frame, isLong && styles.long)}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Name</span>
            </th>
            {clients.map((id) => {
              const [name, basis] = headingOf(id);
              return (
                <th key={id} scope="col" data-current={id === current || undefined}>
                  {name} <small>{basis}</small>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

type Shown = Pick<Cell, 'result' | 'word' | 'needs' | 'isReached'>;

/** Only the row where a failure stops is red. */
function markOf({ result, isReached }: Shown): Mark {
  return result === 'fails' && isReached === false ? 'unreached' : MARKS[result];
}

export function ResultWord(cell: Shown): ReactNode {
  return (
    <>
      <MarkIcon mark={markOf(cell)} />
      <span>{cell.word}</span>
    </>
  );
}

interface ResultCellProps {
  cell: Shown;
  isOpen: boolean;
  onToggle: () => void;
}

export function ResultCell({ cell, isOpen, onToggle }: ResultCellProps): ReactNode {
  return (
    <td className={controls.tinted} data-tint={markOf(cell)} data-result={cell.result}>
      <button type="button" aria-expanded={isOpen} onClick={onToggle}>
        <ResultWord {...cell} />
        {cell.needs && (
          <small>
            needs <Message text={cell.needs} />
          </small>
        )}
      </button>
    </td>
  );
}

/** Stays in view when the table scrolls sideways. */
export function Explanation({ columns, children }: { columns: number; children: ReactNode }): ReactNode {
  return (
    <tr>
      <td colSpan={columns + 1} className={styles.explanation}>
        <div>{children}</div>
      </td>
    </tr>
  );
}
