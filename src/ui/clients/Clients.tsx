import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { listed } from '../../core/base/text/wording.ts';
import { DECLARED_ON, findClient, NAMED_CLIENTS } from '../../core/clients/profiles.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { clientMatrix } from '../../state/features/report/insights.ts';
import { setOptions } from '../../state/session/workspace.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Row } from './Row.tsx';
import controls from '../controls/controls.module.css';
import styles from './clients.module.css';

export function Clients({ report }: { report: PluginReport }): ReactNode {
  const [matrix, setMatrix] = useState<Matrix | string>();
  useEffect(() => {
    if (report.draft) return undefined;
    let isWanted = true;
    void clientMatrix()
      .catch(messageOf)
      .then((made) => isWanted && setMatrix(made));
    return () => void (isWanted = false);
  }, [report]);

  if (report.draft) {
    const refusing = listed(NAMED_CLIENTS.filter(({ refusesDraft }) => refusesDraft).map(({ label }) => label));
    return (
      <p className={styles.sentence}>
        This plugin is written for a draft, and no client on the official list declares support for that. {refusing} are
        known to reject it.
      </p>
    );
  }
  if (typeof matrix !== 'object') return <p className={controls.dim}>{matrix}</p>;
  const { columns, rows } = matrix;
  const agree = columns.length === 1;
  const travels = rows.every(({ cells }) => cells[0]?.fate === 'loads');
  const sentence =
    report.outcome.status === 'failed' && !rows.some(({ cells }) => cells[0]?.fate === 'differs')
      ? `By the specification, all ${NAMED_CLIENTS.length} clients reject this plugin.`
      : `All ${NAMED_CLIENTS.length} clients declare the same support for what this plugin uses${travels ? ': all of it loads.' : '.'}`;
  const setup = findClient(report.client);
  return (
    <div className={controls.stack}>
      {agree && <p className={styles.sentence}>{sentence}</p>}
      {!(agree && travels) && (
        <div className={styles.frame}>
          <table className={styles.matrix}>
            <thead>
              <tr>
                <th scope="col">
                  <span className="visually-hidden">Part</span>
                </th>
                {columns.map((ids) => (
                  <th key={ids.join()} scope="col" data-current={ids.includes(report.client) || undefined}>
                    {agree
                      ? 'Every client'
                      : ids.map((id) => (
                          <button
                            key={id}
                            type="button"
                            aria-pressed={id === report.client}
                            title="Show the result for this client"
                            onClick={() => setOptions({ client: id })}
                          >
                            {findClient(id)?.label}
                          </button>
                        ))}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <Row key={`${row.kind}:${row.names[0]}`} row={row} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p className={controls.dim}>
        This is what clients declared on {DECLARED_ON}, not a test: no client was run. Claude Code is not on that list,
        and reads a layout of its own.{' '}
        {setup?.setup && (
          <a href={setup.setup} target="_blank" rel="noreferrer">
            Plugins in {setup.label}
          </a>
        )}
      </p>
    </div>
  );
}
