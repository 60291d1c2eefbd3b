import { useState } from 'react';
import type { ReactNode } from 'react';
import { tryCommands } from '../../content/clients/commands.ts';
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import controls from '../controls/controls.module.css';
import styles from './TryIt.module.css';

export function TryIt({ report }: { report: PluginReport }): ReactNode {
  const [isBlocked, setIsBlocked] = useState(false);
  // The report has no name for a plugin in a client's own format.
  const nameInSource = useWorkspace(({ session }) => session?.revision.source?.plugin ?? '');
  return (
    <section className={styles.tryIt} aria-label="Try it in a client">
      <h3>Try it in a client</h3>
      <p>
        Download the plugin, unzip it, and run these commands in its folder. A client may start the plugin’s servers, so
        do this only with a plugin that you trust. If a command has <code>NAME</code>, replace that with the plugin’s
        name.
      </p>
      {RUN_CLIENTS.toSorted((a, b) => Number(b.id === report.client) - Number(a.id === report.client)).map(
        ({ id, label, setup }) => {
          const text = tryCommands(id, report.outcome.name || nameInSource);
          return (
            <div key={id}>
              <div className={controls.row}>
                <h4>{label}</h4>
                <a className={controls.link} href={setup} target="_blank" rel="noreferrer">
                  Plugins in {label}
                </a>
                <CopyButton
                  small
                  text={text}
                  aria-label={`Copy the commands for ${label}`}
                  onBlocked={() => setIsBlocked(true)}
                >
                  Copy
                </CopyButton>
              </div>
              <pre>{text}</pre>
            </div>
          );
        },
      )}
      {isBlocked && <p role="alert">This browser blocks the clipboard. Select the commands and copy them.</p>}
    </section>
  );
}
