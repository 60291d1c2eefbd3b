import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../core/base/text/wording.ts';
import type { Cell, MatrixRow } from '../../core/report/matrix.ts';
import type { Mark } from '../../core/report/places.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import styles from './clients.module.css';

// What depends on the reading gets neither a tick nor a cross.
const FATES: Record<Cell['fate'], [word: string, mark?: Mark]> = {
  loads: ['Loads', 'loaded'],
  reads: ['Reads', 'loaded'],
  differs: ['Clients differ'],
  fails: ['Fails', 'failed'],
  ignored: ['Ignored', 'ignored'],
  unknown: ['Not checked'],
};

const KIND_WORDS: Partial<Record<MatrixRow['kind'], string>> = {
  extension: 'namespace',
  path: '',
  skills: '',
  mcp: '',
};
const MOST_NAMED = 2;
const MOST_LISTED = 300;

export function Row({ row: { kind, names, cells } }: { row: MatrixRow }): ReactNode {
  const [open, setOpen] = useState<number>();
  const cell = open === undefined ? undefined : cells[open];
  const isFolded = names.length > MOST_NAMED;
  return (
    <>
      <tr>
        <th scope="row">
          {isFolded ? (
            <strong>{counted(names.length, kind)}</strong>
          ) : (
            <>
              {names.map((name) => (
                <code key={name}>{name.split(/(?<=[./])/).flatMap((part, index) => [part, <wbr key={index} />])}</code>
              ))}
              <small> {KIND_WORDS[kind] ?? kind}</small>
            </>
          )}
        </th>
        {cells.map(({ fate, reason }, index) => {
          const [word, mark] = FATES[fate];
          return (
            <td key={index} data-fate={fate}>
              <button
                type="button"
                title={reason.replaceAll('`', '')}
                aria-expanded={index === open}
                onClick={() => setOpen(index === open ? undefined : index)}
              >
                {mark && <MarkIcon mark={mark} />}
                {word}
              </button>
            </td>
          );
        })}
      </tr>
      {cell && (
        <tr>
          <td colSpan={cells.length + 1} className={styles.reason}>
            <p>
              <Message text={cell.reason} />
            </p>
            {isFolded && (
              <p className={styles.names} tabIndex={0}>
                <code>{names.slice(0, MOST_LISTED).join(', ')}</code>
                {names.length > MOST_LISTED && ` and ${formatCount(names.length - MOST_LISTED)} more`}
              </p>
            )}
          </td>
        </tr>
      )}
    </>
  );
}
