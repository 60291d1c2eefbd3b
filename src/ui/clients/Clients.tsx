import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { isRun } from '../../core/clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import type { Matrix, MatrixRow } from '../../core/report/matrix.ts';
import { isOtherFormat, ofRunClients } from '../../core/report/other-format.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { isWhole } from '../../core/report/verdict.ts';
import { clientMatrix } from '../../state/features/report/insights.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import type { Work } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Message } from '../controls/Message.tsx';
import { pageLink } from '../controls/page-link.ts';
import { useWork } from '../controls/work.ts';
import { InstallCommands } from '../marketplace/InstallCommands.tsx';
import { MarketplaceButton } from '../marketplace/MarketplaceButton.tsx';
import { FindingItem } from '../outcomes/FindingItem.tsx';
import { useLeadsWithClients } from '../outcomes/shown-report.ts';
import { EverywhereButton } from './EverywhereButton.tsx';
import { MatrixTable } from './MatrixTable.tsx';
import { TryIt } from './TryIt.tsx';
import controls from '../controls/controls.module.css';
import styles from './TryIt.module.css';

async function matrixFor(
  _work: Work,
  { report, showsAll }: { report: PluginReport; showsAll: boolean },
): Promise<Matrix | undefined> {
  const named = NAMED_CLIENTS.filter((one) => showsAll || isRun(one) || one.id === report.client);
  const columns = isOtherFormat(report.outcome, report.counts) ? named : [FULL_CLIENT, ...named];
  const matrix = await clientMatrix(columns.map(({ id }) => id));
  const install = matrix?.rows.find(({ kind }) => kind === 'install');
  // A client that cannot install the plugin has its reason in that row already.
  const isRepeated = ({ kind, cells }: MatrixRow): boolean =>
    kind === 'plugin' && cells.every(({ result }, at) => result === 'loads' || result === install?.cells[at]?.result);
  return matrix && install ? { ...matrix, rows: matrix.rows.filter((row) => !isRepeated(row)) } : matrix;
}

export function Clients({ report }: { report: PluginReport }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [isTrying, setIsTrying] = useState(false);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const leadsWithClients = useLeadsWithClients();
  const counts = ofRunClients(report.counts);
  const losesNothing = counts.every(isWhole);
  const hasWork = !report.conforms || !losesNothing;
  const needsListing = counts.some(
    ({ marketplace, plugin }) => marketplace?.entry === undefined || plugin === 'rejected',
  );
  const canChange = offersFixes && !embedOptions.readOnly;
  const request = useMemo(() => ({ report, showsAll }), [report, showsAll]);
  const { result: matrix, failure } = useWork(request, matrixFor);

  if (!matrix) return <p className={controls.dim}>{failure && <Message text={failure.text} />}</p>;
  return (
    <div className={controls.stack}>
      <MatrixTable
        matrix={matrix}
        current={report.client}
        opensFirstLoss={leadsWithClients}
        render={(finding, { names }) => <FindingItem finding={finding} isCause isForMany={names.length > 1} />}
      />
      <div className={controls.row}>
        {hasWork && canChange && <EverywhereButton tone="primary" onlyConverts={leadsWithClients && losesNothing} />}
        {needsListing && canChange && <MarketplaceButton />}
        <Button small aria-expanded={isTrying} onClick={() => setIsTrying(!isTrying)}>
          Install commands
        </Button>
        <Checkbox checked={showsAll} onChange={setShowsAll}>
          Also show clients that we did not run
        </Checkbox>
      </div>
      {isTrying && (
        <>
          <section className={styles.tryIt} aria-label="Install commands">
            <h3>Install it from its repository</h3>
            <InstallCommands />
          </section>
          <TryIt report={report} />
        </>
      )}
      <p className={controls.dim}>
        Select a cell to see why. Results are predicted from runs of each client’s command-line program on test plugins.{' '}
        <a {...pageLink('#clients')}>All rules, by client</a>
      </p>
    </div>
  );
}
