import { TriangleAlert } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Modal } from '../controls/Modal.tsx';
import { CopyButton } from '../share/CopyButton.tsx';
import { ACTION_PLACEHOLDER, targetOf, WORKFLOW_FILE, workflowText } from './workflow.ts';
import controls from '../controls/controls.module.css';
import styles from './ci.module.css';

/** Set by `vite.config.ts`. It is empty when the build does not know its repository. */
declare const ACTION_ADDRESS: string;

export function AddToCiDialog(): ReactNode {
  const revision = useWorkspace(({ session }) => session?.revision);
  const [typed, setTyped] = useState<string>();
  const [required, setRequired] = useState<readonly string[]>([]);
  const [isBlocked, setIsBlocked] = useState(false);
  const shown = useRef<HTMLPreElement>(null);
  const folderId = useId();
  if (!revision) return null;

  const target = targetOf(revision);
  const folder = typed ?? (target.folder || '.');
  const clients = RUN_CLIENTS.map(({ id }) => id).filter((id) => required.includes(id));
  const text = workflowText({ ...target, folder: folder.trim() }, clients, ACTION_ADDRESS || undefined);

  function selectText(): void {
    setIsBlocked(true);
    shown.current?.scrollIntoView({ block: 'nearest' });
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
  }

  return (
    <Modal
      title="Add to CI"
      size="medium"
      actions={
        <>
          {isBlocked && (
            <p role="alert" className={styles.blocked}>
              The browser blocked the clipboard. The workflow is selected, so copy it yourself.
            </p>
          )}
          <CopyButton tone="primary" text={text} onBlocked={selectText} data-autofocus>
            Copy workflow
          </CopyButton>
        </>
      }
    >
      <p>
        Save the workflow below as <code>{WORKFLOW_FILE}</code>. GitHub then checks{' '}
        {target.recursive ? 'every plugin' : 'the plugin'} on each push and pull request, and marks the lines at fault.
      </p>
      <div className={controls.field}>
        <label htmlFor={folderId}>
          {target.recursive ? 'Folder to search' : 'The plugin’s folder'}, from the top of the repository
        </label>
        <input
          id={folderId}
          className={controls.input}
          type="text"
          spellCheck={false}
          autoCapitalize="off"
          value={folder}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <fieldset className={styles.clients}>
        <legend>Also fail unless every skill and server works in</legend>
        {RUN_CLIENTS.map(({ id, label }) => (
          <label key={id} className={controls.check}>
            <input
              type="checkbox"
              checked={required.includes(id)}
              onChange={({ target: { checked } }) =>
                setRequired(checked ? [...required, id] : required.filter((other) => other !== id))
              }
            />
            {label}
          </label>
        ))}
      </fieldset>
      {ACTION_ADDRESS === '' && (
        <div className={styles.placeholder}>
          <Banner tone="warning" icon={TriangleAlert}>
            Replace <code>{ACTION_PLACEHOLDER}</code> with a GitHub repository that holds this playground’s source, such
            as your fork, and a commit or tag of it. This copy does not know where it came from.
          </Banner>
        </div>
      )}
      <pre ref={shown} className={styles.workflow} role="region" aria-label="Workflow" tabIndex={0}>
        {text}
      </pre>
    </Modal>
  );
}
