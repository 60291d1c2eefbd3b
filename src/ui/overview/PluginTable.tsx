import { clsx } from 'clsx';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { pathBelow } from '../../core/base/files/tree.ts';
import { groupBy } from '../../core/base/group-by.ts';
import { counted, formatCount, visible } from '../../core/base/text/wording.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { FULL_CLIENT, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { markOfCount } from '../../core/report/overview/overview.ts';
import type { Overview, PluginRow } from '../../core/report/overview/overview.ts';
import type { ClientCount } from '../../core/report/types.ts';
import { countInWords } from '../../core/report/verdict.ts';
import { nameOf, openFolder, toggleFold, useOverview } from '../../state/features/overview/overview.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { matches, SearchField } from '../controls/SearchField.tsx';
import { ASIDE_WORDS } from './Asides.tsx';
import { useIsUnfolded } from './Row.tsx';
import { TryAgain } from './TryAgain.tsx';
import controls from '../controls/controls.module.css';
import overview from './overview.module.css';
import styles from './plugins.module.css';

const CLIENTS = [FULL_CLIENT, ...RUN_CLIENTS];
/** With more than this there is a search, and the plugins with problems are shown first by themselves. */
const MANY = 12;
const MOST_DRAWN = 100;
const EVERY_ROW = 'every-row';

function labelOf(client: ClientProfile): string {
  return client === FULL_CLIENT ? 'Spec' : client.label;
}

export function PluginTable({
  rows,
  uncounted,
  top,
}: Pick<Overview, 'rows' | 'uncounted'> & { top: string }): ReactNode {
  const chosen = useOverview((state) => state.filter);
  const typed = useOverview((state) => state.query);
  const showsEvery = useIsUnfolded(EVERY_ROW);
  const hasMany = rows.length + uncounted.length > MANY;
  const query = hasMany ? typed : '';
  const isMatch = ({ root, summary }: PluginRow): boolean =>
    matches(query, `${nameOf(root, summary)} ${pathBelow(root, top)}`);
  const [own, others] = [rows.filter(isMatch), uncounted.filter(isMatch)];
  const matching = [...own, ...others];
  const troubled = own.filter(({ hasProblems }) => hasProblems);
  // A search looks through them all, unless the user has chosen a filter.
  const filter = chosen ?? (rows.length > MANY && query === '' && troubled.length > 0 ? 'problems' : 'all');
  const shown = filter === 'all' ? matching : troubled;
  const apart = new Set(others);
  const drawn = showsEvery ? shown : shown.slice(0, MOST_DRAWN);
  const filterButton = (value: typeof filter, label: string, count: number): ReactNode => (
    <Button small tone="quiet" aria-pressed={filter === value} onClick={() => useOverview.setState({ filter: value })}>
      {label} ({formatCount(count)})
    </Button>
  );
  const lineOf = (row: PluginRow): ReactNode => (
    <Line key={row.root} row={row} top={top} namesAside={!apart.has(row)} />
  );
  return (
    <section aria-label="Plugins">
      <div className={styles.bar}>
        <h3>Plugins</h3>
        {hasMany && (
          <SearchField
            label="Search the plugins"
            value={query}
            onChange={(text) => useOverview.setState({ query: text })}
          />
        )}
        <div role="group" aria-label="Which plugins are listed">
          {filterButton('problems', 'With problems', troubled.length)}
          {filterButton('all', 'All', matching.length)}
        </div>
      </div>
      <p className={styles.legend}>How many skills, servers, commands, agents and hooks each client loads.</p>
      <div className={overview.box}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Plugin</th>
              {CLIENTS.map((client) => (
                <th key={client.id} scope="col">
                  {labelOf(client)}
                </th>
              ))}
              <th scope="col">Findings</th>
            </tr>
          </thead>
          <tbody>{drawn.slice(0, own.length).map(lineOf)}</tbody>
          {Array.from(
            groupBy(drawn.slice(own.length), ({ aside }) => aside),
            ([aside, group]) => (
              <tbody key={aside}>
                <tr>
                  <th scope="rowgroup" colSpan={CLIENTS.length + 2} className={styles.group}>
                    Not in the totals{aside && `: ${ASIDE_WORDS[aside]}`}
                  </th>
                </tr>
                {group.map(lineOf)}
              </tbody>
            ),
          )}
        </table>
        {shown.length === 0 && (
          <p className={styles.foot} role="status">
            {matching.length === 0
              ? 'No plugin matches the search.'
              : 'None of the plugins in the totals has a problem.'}
          </p>
        )}
        {shown.length > MOST_DRAWN && !showsEvery && (
          <p className={styles.foot}>
            <Button small onClick={() => toggleFold(EVERY_ROW)}>
              Show {formatCount(shown.length - MOST_DRAWN)} more
            </Button>
          </p>
        )}
      </div>
    </section>
  );
}

function findingsInWords({ error, warning, note }: PluginRow['findings']): string[] {
  const problems = Object.entries({ error, warning }).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  return problems.length > 0 ? problems : [note > 0 ? counted(note, 'note') : 'No findings'];
}

const Line = memo(function Line({
  row,
  top,
  namesAside,
}: {
  row: PluginRow;
  top: string;
  namesAside: boolean;
}): ReactNode {
  const { root, summary, aside, findings } = row;
  const name = visible(nameOf(root, summary));
  const path = pathBelow(root, top);
  return (
    <tr data-plugin={path}>
      <th scope="row">
        <button type="button" className={styles.name} onClick={() => openFolder(root)}>
          {name}
        </button>{' '}
        {'version' in summary && <span className={controls.dim}>{visible(summary.version?.slice(0, 30) ?? '')}</span>}
        <small>
          <bdi>{visible(path) || 'The top folder'}</bdi>
          {namesAside && aside && ` · ${ASIDE_WORDS[aside]}`}
        </small>
      </th>
      {'unread' in summary ? (
        <td colSpan={CLIENTS.length + 1} className={styles.wide}>
          <TryAgain reason={summary.unread} />
        </td>
      ) : (
        <>
          {CLIENTS.map((client) => {
            const count = summary.counts.find((one) => one.client === client.id);
            return count && <Cell key={client.id} client={client} count={count} name={name} row={row} />;
          })}
          <td className={styles.findings}>
            {findingsInWords(findings).map((words) => (
              <span key={words}>{words} </span>
            ))}
          </td>
        </>
      )}
    </tr>
  );
});

function Cell({
  client,
  count,
  name,
  row,
}: {
  client: ClientProfile;
  count: ClientCount;
  name: string;
  row: PluginRow;
}): ReactNode {
  const [words, but] = countInWords(count);
  const mark = markOfCount(count, row);
  return (
    <td className={clsx(controls.tinted, styles.cell)} data-tint={mark} data-mark={mark} data-column={client.id}>
      <button
        type="button"
        title={`Open ${name} and show the result for ${client === FULL_CLIENT ? 'the specification' : client.label}`}
        onClick={() => openFolder(row.root, { client: client.id })}
      >
        <span className={styles.client}>{labelOf(client)} </span>
        <span>
          <MarkIcon mark={mark} />
          {words}
        </span>
        {but && <small> {but}</small>}
      </button>
    </td>
  );
}
