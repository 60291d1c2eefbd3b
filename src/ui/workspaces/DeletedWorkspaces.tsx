import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { DAYS_TO_RESTORE, deleteWorkspace, restoreWorkspace } from '../../state/features/workspaces/workspace-list.ts';
import type { Listed } from '../../state/features/workspaces/workspace-list.ts';
import { Button } from '../controls/Button.tsx';
import { whenSaved } from './menu.ts';
import styles from './workspaces.module.css';

interface DeletedProps {
  deleted: Listed[];
  act: (work: () => Promise<void>) => void;
}

export function DeletedWorkspaces({ deleted, act }: DeletedProps): ReactNode {
  return (
    <details className={styles.deleted}>
      <summary>
        Deleted in the last {DAYS_TO_RESTORE} days ({deleted.length})
      </summary>
      <ul className={styles.list}>
        {deleted.map((listed) => {
          const name = visible(listed.name);
          return (
            <li key={listed.id}>
              <div className={styles.open}>
                <strong>{name}</strong>
                <span>Deleted {whenSaved(listed)}</span>
              </div>
              <Button small aria-label={`Restore ${name}`} onClick={() => act(() => restoreWorkspace(listed.id))}>
                Restore
              </Button>
              <Button
                tone="quiet"
                icon={Trash2}
                label={`Delete ${name} permanently`}
                onClick={() => act(() => deleteWorkspace(listed))}
              />
            </li>
          );
        })}
      </ul>
    </details>
  );
}
