import type { ReactNode } from 'react';
import { groupBy } from '../../core/base/group-by.ts';
import { counted, formatCount, plural } from '../../core/base/text/wording.ts';
import type { Line } from '../../state/features/overview/lines.ts';
import { toggleFold, useOverview } from '../../state/features/overview/overview.ts';
import { Button } from '../controls/Button.tsx';
import { Fold } from '../controls/Fold.tsx';
import { matches, SearchField } from '../controls/SearchField.tsx';
import { ASIDE_WORDS } from './Asides.tsx';
import { CLIENTS, labelOf, PluginLine } from './PluginLine.tsx';
import { useIsUnfolded } from './Row.tsx';
import overview from './overview.module.css';
import styles from './plugins.module.css';

/** With more than this there is a search, and the plugins with problems are shown first by themselves. */
const MANY = 12;
const DRAWN_AT_A_TIME = 100;
const COLUMNS = CLIENTS.length + 2;

const HEADINGS = {
  'other-layout': `Not in the totals: ${ASIDE_WORDS['other-layout']}`,
  nested: `Not in the totals: ${ASIDE_WORDS.nested}`,
  unlisted: 'No client finds these in a marketplace, so the counts are for the folder',
};

interface Props {
  lines: Line[];
  top: string;
  isMarket: boolean;
  /** More lines are on their way, so a search or a filter could wrongly find nothing. */
  isPartial?: boolean;
}

export function PluginTable({ lines, top, isMarket, isPartial = false }: Props): ReactNode {
  const chosen = useOverview((state) => state.filter);
  const typed = useOverview((state) => state.query);
  const hasMany = !isPartial && lines.length > MANY;
  const query = hasMany ? typed : '';
  const matching = lines.filter(({ name, where = '' }) => matches(query, `${name} ${where}`));
  const troubled = matching.filter(({ hasProblems }) => hasProblems);
  const isLong = lines.filter(({ group }) => !group || group === 'unlisted').length > MANY;
  // A search looks through them all, unless the user has chosen a filter.
  const filter = isPartial ? 'all' : (chosen ?? (isLong && query === '' && troubled.length > 0 ? 'problems' : 'all'));
  const shown = matching.filter(({ hasProblems, group }) => filter === 'all' || hasProblems || group === 'elsewhere');
  const groups = groupBy(shown, ({ group }) => group);
  const filterButton = (value: typeof filter, label: string, count: number): ReactNode => (
    <Button small tone="quiet" aria-pressed={filter === value} onClick={() => useOverview.setState({ filter: value })}>
      {label} ({formatCount(count)})
    </Button>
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
        {!isPartial && (
          <div role="group" aria-label="Which plugins are listed">
            {filterButton('problems', 'With problems', troubled.length)}
            {filterButton('all', 'All', matching.length)}
          </div>
        )}
      </div>
      <p className={styles.legend}>
        {isMarket ? 'Whether each client installs it, and how many of its' : 'How many'} skills, servers, commands,
        agents and hooks {isMarket ? 'then load' : 'each client loads'}.
      </p>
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
          {([undefined, 'unlisted', 'other-layout', 'nested', 'elsewhere'] as const).map((group) => {
            const own = groups.get(group);
            return own && <Group key={group ?? ''} group={group} lines={own} top={top} isSearched={query !== ''} />;
          })}
        </table>
        {shown.length === 0 && !isPartial && (
          <p className={styles.foot} role="status">
            {matching.length === 0
              ? 'No plugin matches the search.'
              : 'None of the plugins in the totals has a problem.'}
          </p>
        )}
      </div>
    </section>
  );
}

interface GroupProps extends Pick<Line, 'group'> {
  lines: Line[];
  top: string;
  /** A search shows what it finds, also in a folded group. */
  isSearched: boolean;
}

function Group({ group, lines, top, isSearched }: GroupProps): ReactNode {
  const id = group ?? 'listed';
  const isOpen = useIsUnfolded(id) || isSearched || group !== 'elsewhere';
  const most = useOverview(({ drawn }) => drawn[id]) ?? DRAWN_AT_A_TIME;
  // Each step draws as many again, so a few reach the end of a long list.
  const more = Math.min(lines.length - most, most);
  return (
    <tbody>
      {group && (
        <tr>
          <th scope="rowgroup" colSpan={COLUMNS} className={styles.group}>
            {group === 'elsewhere' ? (
              <Fold isOpen={isOpen} onToggle={() => toggleFold(id)}>
                {counted(lines.length, 'plugin')} in {plural(lines.length, 'another repository', 'other repositories')}
              </Fold>
            ) : (
              HEADINGS[group]
            )}
          </th>
        </tr>
      )}
      {isOpen && lines.slice(0, most).map((line) => <PluginLine key={line.key} line={line} top={top} />)}
      {isOpen && more > 0 && (
        <tr>
          <td colSpan={COLUMNS} className={styles.foot}>
            <Button
              small
              onClick={() => useOverview.setState(({ drawn }) => ({ drawn: { ...drawn, [id]: most + more } }))}
            >
              Show {formatCount(more)} more
            </Button>
          </td>
        </tr>
      )}
    </tbody>
  );
}
