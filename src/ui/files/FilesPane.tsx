import { Plus, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useResult } from '../../state/session/result.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { Button } from '../controls/Button.tsx';
import { lazyLoad } from '../controls/lazy.tsx';
import { Menu } from '../controls/Menu.tsx';
import { FILE_INPUT_ID } from '../sources/OpenMenu.tsx';
import controls from '../controls/controls.module.css';
import styles from './files.module.css';

const FileTree = lazyLoad(async () => (await import('./FileTree.tsx')).FileTree);

export function FilesPane(): ReactNode {
  const hasAnswered = useResult((state) => state.hasAnswered);
  const id = useWorkspace(openPluginKey);
  const hasDropped = useWorkspace(({ workspace }) => workspace?.origin.kind === 'source');
  return (
    <div className={controls.pane}>
      <div className={controls.paneBar}>
        <h2>Files</h2>
        <Button
          small
          tone="quiet"
          icon={Search}
          label="Go to file"
          aria-keyshortcuts="Control+P"
          onClick={() => openDialog({ kind: 'go-to-file' })}
        />
        <Menu
          name="Add"
          small
          tone="quiet"
          icon={Plus}
          label="Add"
          groups={async () => (await import('./menus.ts')).addGroups()}
        />
      </div>
      <div className={styles.treeArea}>{hasAnswered && <FileTree key={id} />}</div>
      {!hasDropped && (
        <button
          type="button"
          className={styles.dropHint}
          onClick={() => document.getElementById(FILE_INPUT_ID)?.click()}
        >
          <strong>Drop a zip or a folder</strong> Nothing leaves your browser.
        </button>
      )}
    </div>
  );
}
