// What each client does with each test plugin. There are hundreds, so only those of the open chapters are worked out.
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { FixtureRow } from '../../content/clients/chapters.ts';
import { installSummaryOf, summaryOf } from '../../content/clients/summary.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import { ExampleFinding, ExampleTable } from '../clients/ExampleTable.tsx';
import { Explanation, ResultCell, Table } from '../clients/Table.tsx';
import { useMatrices } from '../clients/use-matrices.ts';
import { Fold } from '../controls/Fold.tsx';
import { Message } from '../controls/Message.tsx';
import { usePageTitle } from '../controls/page-title.ts';
import { WorkStatus } from '../controls/WorkStatus.tsx';
import controls from '../controls/controls.module.css';
import pages from '../learn/pages.module.css';
import styles from './reference.module.css';

const MOST_FINDINGS = 4;
/** The first chapter starts open, and so do the next ones while they fit in this many rows. */
const ROWS_AT_FIRST = 30;

/** The chapters that the user opened or closed. It outlasts the page, so that Back finds them as they were. */
const useChosen = create<Record<string, boolean | undefined>>(() => ({}));

interface ClientTablesProps {
  tables: readonly { title: string; found: FixtureRow[] }[];
  /** The fixture that the address names. */
  linked: string | undefined;
}

export function ClientTables({ tables, linked }: ClientTablesProps): ReactNode {
  const chosen = useChosen();
  const isLinked = ({ fixture }: FixtureRow): boolean => fixture.id === linked;
  const linkedTitle = tables.find(({ found }) => found.some(isLinked))?.title;
  useEffect(() => {
    if (linkedTitle !== undefined) useChosen.setState({ [linkedTitle]: true });
  }, [linkedTitle]);
  const rowsUpTo = (end: number): FixtureRow[] => tables.slice(0, end).flatMap(({ found }) => found);
  const open = tables.filter(
    ({ title }, index) =>
      chosen[title] ?? (title === linkedTitle || index === 0 || rowsUpTo(index + 1).length <= ROWS_AT_FIRST),
  );
  const [matrices, work] = useMatrices(open.flatMap(({ found }) => found.map(({ fixture }) => fixture)));
  usePageTitle(rowsUpTo(tables.length).find(isLinked)?.heading);
  return tables.map((table) => {
    const { title, found } = table;
    const isOpen = open.includes(table);
    const ready = found.flatMap((row) => {
      const matrix = matrices.get(row.fixture);
      return matrix ? { row, matrix } : [];
    });
    return (
      <section key={title} className={styles.chapter} aria-label={title}>
        <h3>
          <Fold isOpen={isOpen} onToggle={() => useChosen.setState({ [title]: !isOpen })}>
            {title} <small>{found.length}</small>
          </Fold>
        </h3>
        {isOpen && ready[0] && (
          <Table label={title} clients={ready[0].matrix.clients} isLong>
            {ready.map(({ row, matrix }) => (
              <Row key={row.fixture.id} row={row} matrix={matrix} isLinked={isLinked(row)} />
            ))}
          </Table>
        )}
        {isOpen && ready.length < found.length && <WorkStatus work={work} subject="each client’s result" />}
      </section>
    );
  });
}

function Row({ row, matrix, isLinked }: { row: FixtureRow; matrix: Matrix; isLinked: boolean }): ReactNode {
  const { fixture, heading, rule } = row;
  const [column, setColumn] = useState<number>();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (!isLinked) return;
    link.current?.scrollIntoView({ block: 'center' });
    link.current?.focus({ preventScroll: true });
  }, [isLinked]);
  const cells = matrix.clients.map((_id, index) =>
    (fixture.isRepository ? installSummaryOf : summaryOf)(matrix, index),
  );
  const cell = column === undefined ? undefined : cells[column];
  return (
    <>
      <tr>
        <th scope="row">
          <a ref={link} className={pages.rowLink} href={`#clients/${fixture.id}`} aria-current={isLinked || undefined}>
            <Message text={heading} />
          </a>{' '}
          <small>{rule ?? fixture.id}</small>
        </th>
        {cells.map((one, index) => (
          <ResultCell
            key={matrix.clients[index]}
            cell={one}
            isOpen={index === column}
            onToggle={() => setColumn(index === column ? undefined : index)}
          />
        ))}
      </tr>
      {(cell ?? isLinked) && (
        <Explanation columns={cells.length}>
          {!cell && <ExampleTable matrix={matrix} />}
          {cell?.findings.length === 0 &&
            (cell.says ?? 'This client accepts the plugin, and rejects nothing in it.').split('\n').map((text) => (
              <p key={text}>
                <Message text={text} />
              </p>
            ))}
          {cell?.findings.slice(0, MOST_FINDINGS).map((finding) => (
            <ExampleFinding key={finding.message} finding={finding} />
          ))}
          <div className={controls.row}>
            <a className={controls.link} href={`#fixture/${fixture.id}`}>
              Open this {fixture.isRepository ? 'repository' : 'plugin'}
            </a>
            {rule && (
              <a className={controls.link} href={`#rule/${rule}`}>
                About the rule
              </a>
            )}
          </div>
        </Explanation>
      )}
    </>
  );
}
