import { Copy, Pencil, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Refusal } from '../../core/base/limits.ts';
import { visible } from '../../core/base/text/wording.ts';
import {
  deleteWorkspace,
  duplicateWorkspace,
  listAllWorkspaces,
  renameWorkspace,
} from '../../state/features/workspaces/workspace-list.ts';
import type { Listed } from '../../state/features/workspaces/workspace-list.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { goToWorkspace } from '../../state/shell/addresses.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { messageOf } from '../../state/shell/feedback.ts';
import { Button } from '../controls/Button.tsx';
import { FormDialog } from '../controls/FormDialog.tsx';
import { Modal } from '../controls/Modal.tsx';
import { Pill } from '../controls/Pill.tsx';
import { DeletedWorkspaces } from './DeletedWorkspaces.tsx';
import { whenSaved } from './menu.ts';
import controls from '../controls/controls.module.css';
import styles from './workspaces.module.css';

function originInWords({ origin, state }: Listed): string {
  if (state === 'unreadable') return 'its saved data is left unchanged';
  if (origin?.kind === 'source') return `from ${visible(origin.name)}`;
  return origin?.kind === 'example' ? 'from an example' : origin?.kind === 'link' ? 'from a link' : 'created here';
}

export function WorkspacesDialog(): ReactNode {
  const [all, setAll] = useState<Listed[]>();
  const workspaces = all?.filter(({ state }) => state !== 'deleted');
  const deleted = all?.filter(({ state }) => state === 'deleted') ?? [];
  const [renaming, setRenaming] = useState<Listed>();
  const [fault, setFault] = useState<string>();
  const doneButton = useRef<HTMLButtonElement>(null);
  const openId = useWorkspace(({ workspace }) => workspace?.id);
  const refresh = useCallback(() => listAllWorkspaces().then(setAll), []);
  useEffect(() => void refresh(), [refresh]);

  function act(work: Promise<void>): void {
    setFault(undefined);
    work.then(refresh, (error: unknown) => setFault(messageOf(error)));
  }

  /** The pressed button disappears with its row, so the focus moves first. */
  function removeRow(work: () => Promise<void>): void {
    doneButton.current?.focus();
    act(work());
  }

  function leaveFor(run: () => void): void {
    closeDialog();
    run();
  }

  const actions = (
    <Button ref={doneButton} onClick={closeDialog}>
      Done
    </Button>
  );
  return (
    <>
      <Modal title="Workspaces" size="medium" actions={actions}>
        <p className={controls.dim}>
          {workspaces?.length === 0
            ? 'You have no saved workspaces yet. To get one, edit the open plugin, drop a zip or folder on the page, or start a new plugin.'
            : 'These are saved in this browser only. To keep a copy elsewhere, open one and use Download.'}
        </p>
        {fault && <p role="alert">{fault}</p>}
        <ul className={styles.list}>
          {workspaces?.map((listed) => {
            const name = visible(listed.name);
            const isUnreadable = listed.state === 'unreadable';
            return (
              <li key={listed.id}>
                <button type="button" className={styles.open} onClick={() => leaveFor(() => goToWorkspace(listed.id))}>
                  <strong>{name}</strong>
                  <span>
                    {whenSaved(listed)} · {originInWords(listed)}
                  </span>
                </button>
                {listed.id === openId && <Pill tone="accent">Current</Pill>}
                <Button
                  tone="quiet"
                  icon={Pencil}
                  label={`Rename ${name}`}
                  disabled={isUnreadable}
                  onClick={() => setRenaming(listed)}
                />
                <Button
                  tone="quiet"
                  icon={Copy}
                  label={`Duplicate ${name}`}
                  disabled={isUnreadable}
                  onClick={() => act(duplicateWorkspace(listed.id))}
                />
                <Button
                  tone="quiet"
                  icon={Trash2}
                  label={`Delete ${name}`}
                  onClick={() => removeRow(() => deleteWorkspace(listed))}
                />
              </li>
            );
          })}
        </ul>
        {deleted.length > 0 && <DeletedWorkspaces deleted={deleted} act={removeRow} />}
      </Modal>
      {renaming && (
        <FormDialog
          title="Rename the workspace"
          label="Name"
          help="This does not change the plugin’s name in `plugin.json`."
          initial={renaming.name}
          action="Rename"
          onClose={() => setRenaming(undefined)}
          onSubmit={async (name) => {
            if (name === '') throw new Refusal('Enter a name.');
            await renameWorkspace(renaming.id, { name, hasOwnName: true });
            await refresh();
          }}
        />
      )}
    </>
  );
}
