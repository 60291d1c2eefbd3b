import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { useSaving } from '../../state/persistence/autosave.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Menu } from '../controls/Menu.tsx';
import styles from './workspaces.module.css';

export function WorkspaceMenu({ showsName }: { showsName: boolean }): ReactNode {
  const name = useWorkspace(({ workspace }) => workspace?.name);
  return (
    <Menu
      name="Workspaces"
      title="Workspaces"
      tone="quiet"
      className={styles.trigger}
      groups={async () => (await import('./menu.ts')).workspaceGroups()}
    >
      {showsName && <span className="visually-hidden">Workspace: </span>}
      <span className={styles.name}>{showsName ? visible(name ?? '') : 'Workspaces'}</span>
      <ChevronDown aria-hidden />
    </Menu>
  );
}

const STATUS_WORDS = {
  pristine: 'Not saved until you edit',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  failed: 'Not saved',
};

export function SaveStatus(): ReactNode {
  const status = useSaving((state) => (state.trouble ? 'failed' : state.status));
  return (
    <span className={styles.status} data-saving={status}>
      {STATUS_WORDS[status]}
    </span>
  );
}
