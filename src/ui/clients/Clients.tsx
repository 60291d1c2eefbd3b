import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { isRun } from '../../core/clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { isWhole } from '../../core/report/verdict.ts';
import { clientMatrix } from '../../state/features/report/insights.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { FindingItem } from '../outcomes/FindingItem.tsx';
import { MatrixTable } from './MatrixTable.tsx';
import { TryIt } from './TryIt.tsx';
import controls from '../controls/controls.module.css';

export function Clients({ report }: { report: PluginReport }): ReactNode {
  const [matrix, setMatrix] = useState<Matrix | string>();
  const [showsAll, setShowsAll] = useState(false);
  const [isTrying, setIsTrying] = useState(false);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const hasWork =
    !report.conforms ||
    !report.counts.every((count) => isWhole(count) || !RUN_CLIENTS.some(({ id }) => id === count.client));
  useEffect(() => {
    let isWanted = true;
    const named = NAMED_CLIENTS.filter((one) => showsAll || isRun(one) || one.id === report.client);
    void clientMatrix([FULL_CLIENT, ...named].map(({ id }) => id))
      .catch(messageOf)
      .then((made) => isWanted && setMatrix(made));
    return () => void (isWanted = false);
  }, [report, showsAll]);

  if (typeof matrix !== 'object') return <p className={controls.dim}>{matrix && <Message text={matrix} />}</p>;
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
        <Button small aria-expanded={isTrying} onClick={() => setIsTrying(!isTrying)}>
          Try it in a client
        </Button>
        <label className={controls.check}>
          <input type="checkbox" checked={showsAll} onChange={({ target }) => setShowsAll(target.checked)} />
          Also show clients that we did not run
        </label>
      </div>
      {isTrying && <TryIt report={report} />}
      <p className={controls.dim}>
        Select a cell to see why. “Ran” means that we ran that version of the client’s command-line program on Linux, on
        test plugins, and predict this result from those runs. <a href="#clients">All rules, by client</a>
      </p>
    </div>
  );
}
