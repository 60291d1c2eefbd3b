import { useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Unavailable } from '../../core/base/limits.ts';
import { counted, plural } from '../../core/base/text/wording.ts';
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { pluginsOf, useOverview } from '../../state/features/overview/overview.ts';
import { isToBeTaken } from '../../state/session/exercise.ts';
import type { Session } from '../../state/session/session.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import type { Work } from '../../state/shell/feedback.ts';
import { toggled } from '../../state/shell/toggled.ts';
import { WarningBox } from '../controls/Banner.tsx';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Modal } from '../controls/Modal.tsx';
import { useWork } from '../controls/work.ts';
import { WorkStatus } from '../controls/WorkStatus.tsx';
import { CopyButton } from '../share/CopyButton.tsx';
import { ACTION_PLACEHOLDER, targetOf, WORKFLOW_FILE, workflowText } from './workflow.ts';
import type { Target } from './workflow.ts';
import controls from '../controls/controls.module.css';
import styles from './ci.module.css';

const MOST_ROWS = 5;

/** Set by `vite.config.ts`. It is empty when the build does not know its repository. */
declare const ACTION_ADDRESS: string;

async function findTarget(work: Work, session: Session | undefined): Promise<Target | undefined> {
  if (!session) return undefined;
  const plugins = await pluginsOf(session, work);
  // What a plugin that was not read needs of the workflow is unknown.
  for (const { summary } of plugins) if ('unread' in summary) throw new Unavailable(summary.unread);
  const exercises = plugins.map(({ root }) => root).filter((root) => isToBeTaken(session, root));
  return targetOf(session.revision, plugins, useOverview.getState().included, exercises);
}

export function AddToCiDialog(): ReactNode {
  const work = useWork(
    useWorkspace(({ session }) => session),
    findTarget,
  );
  if (work.result) return <Workflow target={work.result} />;
  return (
    <Modal title="Add to CI" size="medium">
      <WorkStatus work={work} subject="the plugins" />
    </Modal>
  );
}

function Workflow({ target }: { target: Target }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [required, setRequired] = useState(target.gate.required);
  const [mustConform, setMustConform] = useState(target.gate.mustConform);
  const [isBlocked, setIsBlocked] = useState(false);
  const shown = useRef<HTMLPreElement>(null);
  const folderId = useId();

  const { recursive, leftOut, exercisesLeftOut } = target;
  const isOne = !recursive && target.folders.length === 1;
  const written = typed ?? target.folders.map((folder) => folder || '.').join('\n');
  const lines = written.split('\n');
  const folders = lines.map((line) => line.trim()).filter(Boolean);
  const clients = RUN_CLIENTS.map(({ id }) => id).filter((id) => required.includes(id));
  const text = workflowText({ folders, recursive }, { required: clients, mustConform }, ACTION_ADDRESS || undefined);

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
        {recursive ? 'every plugin' : isOne ? 'the plugin' : 'these plugins'} on each push and pull request, and marks
        the lines that have problems.
      </p>
      <div className={controls.field}>
        <label htmlFor={folderId}>
          {recursive ? 'Folder to search' : isOne ? 'The plugin’s folder' : 'The plugins’ folders'}, relative to the
          repository root
        </label>
        <textarea
          id={folderId}
          className={`${controls.input} ${styles.folders}`}
          rows={Math.min(lines.length, MOST_ROWS)}
          spellCheck={false}
          autoCapitalize="off"
          value={written}
          onChange={(event) => setTyped(event.target.value)}
        />
        {leftOut > 0 && (
          <p>
            The workflow leaves out {counted(leftOut, 'plugin')} that {plural(leftOut, 'is', 'are')} in a
            client-specific format or inside another plugin, as the overview’s totals do. To check one, add its folder
            on a new line.
          </p>
        )}
        {exercisesLeftOut > 0 && (
          <p>
            The workflow leaves out {counted(exercisesLeftOut, 'exercise')}, because an exercise usually has errors on
            purpose.
          </p>
        )}
      </div>
      <fieldset className={controls.options}>
        <legend>Fail the check if a part of a plugin does not work in:</legend>
        {RUN_CLIENTS.map(({ id, label }) => (
          <Checkbox key={id} checked={required.includes(id)} onChange={() => setRequired(toggled(required, id))}>
            {label}
          </Checkbox>
        ))}
      </fieldset>
      <Checkbox checked={mustConform} onChange={() => setMustConform(!mustConform)}>
        Fail the check if a plugin in the Agent Plugins format does not conform
      </Checkbox>
      {!mustConform && clients.length === 0 && (
        <WarningBox>
          This workflow reports problems, but never fails for one. To change that, choose a client.
        </WarningBox>
      )}
      {ACTION_ADDRESS === '' && (
        <WarningBox>
          Replace <code>{ACTION_PLACEHOLDER}</code> with a GitHub repository that contains this playground’s source code
          (such as your fork) and a commit or tag. This build of the playground does not know its own repository.
        </WarningBox>
      )}
      <pre ref={shown} className={styles.workflow} role="region" aria-label="Workflow" tabIndex={0}>
        {text}
      </pre>
    </Modal>
  );
}
