import type { ReactNode } from 'react';
import { isModelled } from '../../core/clients/profile.ts';
import type { ClientProfile } from '../../core/clients/profile.ts';
import { findClient, FULL_CLIENT, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { OTHER_FORMAT, standInFor } from '../../core/report/other-format.ts';
import type { ClientCount } from '../../core/report/types.ts';
import { countInWords, excusedCount, lostCount } from '../../core/report/verdict.ts';
import { useResult } from '../../state/session/result.ts';
import { setOptions, useWorkspace } from '../../state/session/workspace.ts';
import { showTab, useView } from '../../state/shell/view.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { useIsOtherFormat, useLeadsWithClients } from '../outcomes/shown-report.ts';
import { InstalledFrom } from './InstalledFrom.tsx';
import { MoreClients } from './MoreClients.tsx';
import styles from './Strip.module.css';

const TILES = [FULL_CLIENT, ...RUN_CLIENTS];
const LONG_COUNT = 100;

/** How many components load in each client. A tile switches the result to its client. */
export function Strip(): ReactNode {
  const counts = useResult(({ report }) => report?.counts);
  const options = useWorkspace((state) => state.options);
  const tab = useView((state) => state.tab);
  const standIn = useResult(({ report }) => (report && tab === 'context' ? standInFor(report) : undefined));
  const chosen = findClient(standIn ?? options.client) ?? FULL_CLIENT;
  const reading = isModelled(chosen) ? 'spec' : (options.reading ?? 'spec');
  const current = reading === 'spec' ? TILES.find((client) => client === chosen) : undefined;
  // The table of clients has a row that says the same.
  const namesInstall = tab !== 'clients';
  return (
    <div className={styles.frame}>
      <div
        className={styles.strip}
        data-long={counts?.some(({ total }) => total >= LONG_COUNT) || undefined}
        role="group"
        aria-label="What each client loads"
      >
        {TILES.map((client) => (
          <Tile
            key={client.id}
            client={client}
            count={counts?.find((count) => count.client === client.id)}
            isCurrent={client === current}
          />
        ))}
        <MoreClients chosen={chosen} reading={reading} isCurrent={!current} />
      </div>
      {namesInstall && <InstalledFrom />}
    </div>
  );
}

interface TileProps {
  client: ClientProfile;
  count: ClientCount | undefined;
  isCurrent: boolean;
}

function Tile({ client, count: own, isCurrent }: TileProps): ReactNode {
  const leadsWithClients = useLeadsWithClients();
  const isOther = useIsOtherFormat() && client === FULL_CLIENT;
  const count = isOther ? undefined : own;
  const [words, but] = count ? countInWords(count) : [isOther ? OTHER_FORMAT : '…', ''];
  const { loaded = 0, cannotStart = 0, cutShort = 0, uncertain = 0, unchecked = [] } = count ?? {};
  const hasWarning = cannotStart + cutShort > 0 || count?.isIncomplete === true;
  // What has no colour of its own leaves the bar grey.
  const shares = {
    loads: loaded - cannotStart - cutShort,
    hampered: cannotStart + cutShort,
    fails: count ? lostCount(count) || Number(count.plugin === 'rejected' || count.isIncomplete === true) : 0,
    neither: uncertain + unchecked.length + (count ? excusedCount(count) : 0),
  };
  return (
    <button
      type="button"
      className={styles.tile}
      data-client={client.id}
      aria-pressed={isCurrent && !leadsWithClients}
      title={but ? `${words}: ${but}` : undefined}
      onClick={() => {
        setOptions({ client: client.id, reading: 'spec' });
        if (leadsWithClients || (isOther && useView.getState().tab === 'context')) showTab('loads');
      }}
    >
      <span className={styles.label}>{client.label}</span>{' '}
      <strong>
        {words}
        {hasWarning && <MarkIcon mark="warning" />}
        {!hasWarning && uncertain + unchecked.length > 0 && <MarkIcon mark="unknown" />}
      </strong>
      {but && <span className="visually-hidden">, {but}</span>}
      <span className={styles.bar} aria-hidden>
        {Object.entries(shares).map(
          ([result, share]) => share > 0 && <span key={result} data-result={result} style={{ flexGrow: share }} />,
        )}
      </span>
    </button>
  );
}
