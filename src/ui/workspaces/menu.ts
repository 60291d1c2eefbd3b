import { List } from 'lucide-react';
import { visible } from '../../core/base/text/wording.ts';
import { listWorkspaces } from '../../state/features/workspaces/workspace-list.ts';
import type { Listed } from '../../state/features/workspaces/workspace-list.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { goToWorkspace } from '../../state/shell/addresses.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import type { MenuGroup } from '../controls/Menu.tsx';
import { sourceActions } from '../sources/source-actions.ts';

const MOST_IN_MENU = 8;

export function whenSaved({ state, savedAt }: Listed): string {
  if (savedAt === undefined) return state === 'unsaved' ? 'Not saved' : 'Cannot be read';
  return new Date(savedAt).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    second: '2-digit',
  });
}

export async function workspaceGroups(): Promise<MenuGroup[]> {
  const openId = useWorkspace.getState().workspace?.id;
  const all = await listWorkspaces();
  const recent = all
    .filter(({ state }, index) => index < MOST_IN_MENU || state === 'unreadable')
    .map((listed) => ({
      label: visible(listed.name),
      detail: whenSaved(listed),
      checked: listed.id === openId,
      run: () => goToWorkspace(listed.id),
    }));
  const actions = [
    ...sourceActions(useWorkspace.getState().session),
    { label: 'Rename, duplicate or delete…', icon: List, run: () => openDialog({ kind: 'workspaces' }) },
  ];
  return [...(recent.length > 0 ? [{ title: 'Workspaces in this browser', items: recent }] : []), { items: actions }];
}
