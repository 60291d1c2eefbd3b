import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { isRun } from '../../core/clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { isWhole } from '../../core/report/verdict.ts';
import { clientMatrix } from '../../state/features/report/insights.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import type { Work } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Message } from '../controls/Message.tsx';
import { useWork } from '../controls/work.ts';
import { InstallCommands } from '../marketplace/InstallCommands.tsx';
import { MarketplaceButton } from '../marketplace/MarketplaceButton.tsx';
import { FindingItem } from '../outcomes/FindingItem.tsx';
import { MatrixTable } from './MatrixTable.tsx';
import { TryIt } from './TryIt.tsx';
import controls from '../controls/controls.module.css';
import styles from './TryIt.module.css';

function matrixFor(
  _work: Work,
  { report, showsAll }: { report: PluginReport; showsAll: boolean },
): Promise<Matrix | undefined> {
  const named = NAMED_CLIENTS.filter((one) => showsAll || isRun(one) || one.id === report.client);
  return clientMatrix([FULL_CLIENT, ...named].map(({ id }) => id));
}

export function Clients({ report }: { report: PluginReport }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [isTrying, setIsTrying] = useState(false);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const hasWork =
    !report.conforms ||
    !report.counts.every((count) => isWhole(count) || !RUN_CLIENTS.some(({ id }) => id === count.client));
  const needsListing = report.counts.some(
    ({ client, marketplace, plugin }) =>
      RUN_CLIENTS.some(({ id }) => id === client) && (marketplace?.entry === undefined || plugin === 'rejected'),
  );
  const request = useMemo(() => ({ report, showsAll }), [report, showsAll]);
  const { result: matrix, failure } = useWork(request, matrixFor);

  if (!matrix) return <p className={controls.dim}>{failure && <Message text={failure.text} />}</p>;
  return (
    <div className={controls.stack}>
      <MatrixTable
        matrix={matrix}
        current={report.client}
        render={(finding, { names }) => <FindingItem finding={finding} isCause isForMany={names.length > 1} />}
      />
      <div className={controls.row}>
        {hasWork && offersFixes && (
          <Button
            small
            tone="primary"
            onClick={({ currentTarget }) => {
              // The button disappears once everything loads, so the dialog must return the focus to the next button.
              if (currentTarget.nextElementSibling instanceof HTMLElement) currentTarget.nextElementSibling.focus();
              openDialog({ kind: 'everywhere' });
            }}
          >
            Make it load everywhere…
          </Button>
        )}
        {needsListing && offersFixes && <MarketplaceButton />}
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
        Select a cell to see why. “Ran” means that we ran that version of the client’s command-line program on Linux, on
        test plugins, and predict this result from those runs. <a href="#clients">All rules, by client</a>
      </p>
    </div>
  );
}
