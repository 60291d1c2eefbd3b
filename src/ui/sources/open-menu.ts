import { FileArchive, FolderGit2, FolderOpen } from 'lucide-react';
import { openDialog } from '../../state/shell/dialog.ts';
import type { MenuGroup } from '../controls/Menu.tsx';

export function openGroups(fileInput: HTMLInputElement | null, folderInput: HTMLInputElement | null): MenuGroup[] {
  const items = [
    { label: 'A zip or a file…', icon: FileArchive, run: () => fileInput?.click() },
    { label: 'A folder…', icon: FolderOpen, run: () => folderInput?.click() },
    { label: 'A GitHub repository…', icon: FolderGit2, run: () => openDialog({ kind: 'open-github' }) },
  ];
  return [{ items }];
}
