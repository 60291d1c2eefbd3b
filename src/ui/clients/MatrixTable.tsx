import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../core/base/text/wording.ts';
import { kindOf, KINDS } from '../../core/clients/kinds.ts';
import { findClient } from '../../core/clients/profiles.ts';
import type { Cell, Matrix, MatrixRow } from '../../core/report/matrix.ts';
import type { Finding } from '../../core/report/types.ts';
import { COMPONENT_TYPES } from '../../core/spec/components.ts';
import { Message } from '../controls/Message.tsx';
import { Explanation, ResultWord, ResultCell, Table } from './Table.tsx';
import styles from './table.module.css';

const MOST_LISTED = 300;
const MOST_FINDINGS = 5;

const TITLES: Partial<Record<MatrixRow['kind'], string>> = {
  install: 'Installs from this repository',
  plugin: 'The plugin',
  source: 'Its files',
};

interface MatrixTableProps {
  matrix: Matrix;
  current?: string;
  /** The first cell in which a client loses something starts with its reason in view. */
  opensFirstLoss?: boolean;
  render: (finding: Finding, row: MatrixRow) => ReactNode;
}

interface OpenCell {
  row: string;
  client: string | undefined;
}

const keyOf = ({ kind, names }: MatrixRow): string => `${kind}:${names[0]}`;

function firstLossIn({ clients, rows }: Matrix): OpenCell | undefined {
  const isLoss = ({ result }: Cell): boolean => result !== 'loads' && result !== 'excused' && result !== 'unknown';
  const row = rows.find(({ cells }) => cells.some(isLoss));
  return row && { row: keyOf(row), client: clients[row.cells.findIndex(isLoss)] };
}

/** One plugin's components, by client. Each cell explains itself. */
export function MatrixTable({ matrix, current, opensFirstLoss, render }: MatrixTableProps): ReactNode {
  const { clients, rows } = matrix;
  // Until the user opens or closes a cell, the open one follows the edits.
  const [chosen, setChosen] = useState<{ cell: OpenCell | undefined }>();
  const open = chosen ? chosen.cell : opensFirstLoss ? firstLossIn(matrix) : undefined;
  const kinds = rows.flatMap(({ kind }) => kindOf(kind) ?? []);
  // A heading above a kind's only row would repeat it.
  const hasHeadings = new Set(kinds).size > 1 && kinds.length > new Set(kinds).size;
  return (
    <Table label="Components, by client" clients={clients} current={current}>
      {rows.map((row, at) => {
        const { kind, names, cells } = row;
        const key = keyOf(row);
        const column = open?.row === key ? clients.indexOf(open.client ?? '') : -1;
        const cell = cells[column];
        // An entry that installs everywhere may still load different parts.
        const isEntry = kind === 'plugin' && names.length > 0;
        const isPlain = !isEntry && cells.every(({ result, findings }) => result === 'loads' && findings.length === 0);
        return (
          <Fragment key={key}>
            {hasHeadings && kind !== rows[at - 1]?.kind && <KindHeading kind={kind} rows={rows} />}
            <tr className={kind === 'plugin' || kind === 'source' ? styles.container : undefined}>
              <RowHeading row={row} namesKind={!hasHeadings} />
              {isPlain ? (
                <td colSpan={cells.length} data-result="loads">
                  <div>
                    <ResultWord result="loads" word={`${cells[0]?.word} everywhere`} />
                  </div>
                </td>
              ) : (
                cells.map((one, index) => (
                  <ResultCell
                    key={clients[index]}
                    cell={one}
                    isOpen={index === column}
                    onToggle={() =>
                      setChosen({ cell: index === column ? undefined : { row: key, client: clients[index] } })
                    }
                  />
                ))
              )}
            </tr>
            {cell && !isPlain && (
              <Explanation columns={cells.length}>
                {cell.findings.length === 0 && (
                  <p>
                    <Message text={cell.says ?? plainReason(cell, open?.client)} />
                  </p>
                )}
                {cell.findings.slice(0, MOST_FINDINGS).map((finding, index) => (
                  <Fragment key={index}>{render(finding, row)}</Fragment>
                ))}
                {names.length > 1 && <Names names={names} />}
              </Explanation>
            )}
          </Fragment>
        );
      })}
    </Table>
  );
}

function KindHeading({ kind, rows }: { kind: MatrixRow['kind']; rows: readonly MatrixRow[] }): ReactNode {
  const held = kindOf(kind);
  const count = rows.reduce((sum, row) => sum + (row.kind === kind ? row.names.length : 0), 0);
  return (
    held && (
      <tr>
        <td colSpan={(rows[0]?.cells.length ?? 0) + 1} className={styles.kind}>
          <span>
            <strong>{COMPONENT_TYPES[KINDS[held].type].title}</strong> {formatCount(count)}
          </span>
        </td>
      </tr>
    )
  );
}

function plainReason({ result }: Pick<Cell, 'result'>, id: string | undefined): string {
  const client = findClient(id);
  if (result !== 'loads')
    return 'By the specification, a client looks for skills only in the folders directly inside skills/, and for servers only in mcp.json.';
  if (client?.basis?.kind === 'declared')
    return `${client.label} says that it supports this, and the clients whose behaviour we know all follow the specification here.`;
  return client?.basis
    ? `${client.label} finds it and accepts it.`
    : 'It is valid, and is where the specification expects it.';
}

function RowHeading({ row: { kind, names, cause }, namesKind }: { row: MatrixRow; namesKind: boolean }): ReactNode {
  const [name = ''] = names;
  return (
    <th scope="row">
      {names.length === 1 ? (
        <code>{name.split(/(?<=[./])/).flatMap((part, index) => [part, <wbr key={index} />])}</code>
      ) : (
        <strong>{TITLES[kind] ?? counted(names.length, kind)}</strong>
      )}{' '}
      <small>
        <Message text={cause || (namesKind && names.length === 1 ? kind : '')} />
      </small>
    </th>
  );
}

function Names({ names }: { names: readonly string[] }): ReactNode {
  return (
    <p className={styles.names} tabIndex={0}>
      This explanation is for <code>{names[0]}</code>. These have the same result:{' '}
      <code>{names.slice(1, MOST_LISTED).join(', ')}</code>
      {names.length > MOST_LISTED && ` and ${formatCount(names.length - MOST_LISTED)} more`}
    </p>
  );
}
