import {
  BookOpen,
  FilePlus,
  FolderInput,
  FolderPlus,
  GraduationCap,
  Link2,
  Pencil,
  Server,
  Terminal,
  Trash2,
  Upload,
} from 'lucide-react';
import { nodeAt, parentPath } from '../../core/base/files/tree.ts';
import type { TreeNode } from '../../core/base/files/tree.ts';
import { deletePath, setExecutable } from '../../state/features/edit/paths.ts';
import { makeExercise } from '../../state/features/lessons/writing.ts';
import { addChosen } from '../../state/features/open/adding.ts';
import { roleIn } from '../../state/session/exercise.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { useView } from '../../state/shell/view.ts';
import type { MenuGroup, MenuItem } from '../controls/Menu.tsx';

const COMPONENT_ITEMS: MenuItem[] = [
  { label: 'Add skill…', icon: BookOpen, run: () => openDialog({ kind: 'add-skill' }) },
  { label: 'Add MCP server…', icon: Server, run: () => openDialog({ kind: 'add-server' }) },
];

function chooseFiles(folder: string): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => void addChosen([...(input.files ?? [])], folder));
  input.click();
}

function creationItems(folder: string): MenuItem[] {
  return [
    { label: 'New file…', icon: FilePlus, run: () => openDialog({ kind: 'new-file', folder }) },
    { label: 'New folder…', icon: FolderPlus, run: () => openDialog({ kind: 'new-folder', folder }) },
    { label: 'New symlink…', icon: Link2, run: () => openDialog({ kind: 'new-link', folder }) },
    { label: 'Add files from disk…', icon: Upload, run: () => chooseFiles(folder) },
  ];
}

export function pathGroups(
  path: string,
  node: TreeNode,
  remove: (path: string) => Promise<unknown> = deletePath,
): MenuGroup[] {
  const items: MenuItem[] = [
    { label: 'Rename…', icon: Pencil, detail: 'F2', run: () => openDialog({ kind: 'rename', path }) },
    { label: 'Move…', icon: FolderInput, run: () => openDialog({ kind: 'move', path }) },
  ];
  if (node.kind === 'file') {
    items.push({
      label: node.executable ? 'Make not executable' : 'Make executable',
      icon: Terminal,
      run: () => setExecutable(path, !node.executable),
    });
  }
  items.push({ label: 'Delete', icon: Trash2, detail: 'Del', run: () => void remove(path) });
  return [{ items }, { items: creationItems(node.kind === 'folder' ? path : parentPath(path)) }];
}

/** New paths go in the folder that was clicked last, or else beside the open file. */
export function addGroups(): MenuGroup[] {
  const { path = '', folder = path } = useView.getState();
  const { session, snapshot } = useWorkspace.getState();
  const isFolder = nodeAt(snapshot.root, folder)?.kind === 'folder';
  const exercise = { items: [{ label: 'Make this an exercise', icon: GraduationCap, run: makeExercise }] };
  return [
    { items: COMPONENT_ITEMS },
    { items: creationItems(isFolder ? folder : parentPath(path)) },
    ...(session && roleIn(session) ? [] : [exercise]),
  ];
}
