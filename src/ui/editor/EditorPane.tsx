import { clsx } from 'clsx';
import { ChevronsLeft, ChevronsRight, Ellipsis, PanelLeft, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName, nodeAt, parentPath } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import { nextStep } from '../../state/session/history.ts';
import type { Direction } from '../../state/session/history.ts';
import { stepHistory } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { showPane, useView } from '../../state/shell/view.ts';
import { useLayout } from '../app/layout.ts';
import { Button } from '../controls/Button.tsx';
import { Menu } from '../controls/Menu.tsx';
import { Pill } from '../controls/Pill.tsx';
import { FileTabs } from '../files/FileTabs.tsx';
import { useRole } from '../learn/open-lesson.ts';
import { PathView } from './PathView.tsx';
import controls from '../controls/controls.module.css';
import styles from './editor.module.css';

interface EditorPaneProps {
  hasDrawer: boolean;
  canFold: boolean;
  /** Only the bar's buttons are left, as a rail. The file stays laid out behind the result, and so keeps its place. */
  isFolded: boolean;
}

export function EditorPane({ hasDrawer, canFold, isFolded }: EditorPaneProps): ReactNode {
  const layout = useLayout();
  const path = useView((state) => state.path);
  const node = useWorkspace(({ snapshot }) => (path === undefined ? undefined : nodeAt(snapshot.root, path)));
  const isLesson = useRole() !== undefined;
  const folder = parentPath(path ?? '');
  return (
    <div
      className={controls.pane}
      onFocus={({ target }) => target.closest('button') ?? useView.setState({ editor: 'used' })}
    >
      <div className={clsx(controls.paneBar, isFolded && styles.rail)}>
        <div className={styles.title}>
          {hasDrawer && (
            <Button small icon={PanelLeft} label={isFolded ? 'Files' : undefined} onClick={() => showPane('files')}>
              {!isFolded && 'Files'}
            </Button>
          )}
          <span className={styles.folder}>{folder !== '' && `${visible(folder).replaceAll('/', ' / ')} /`}</span>
          <h2>{path === undefined ? 'No file' : visible(baseName(path))}</h2>
          {node?.kind === 'file' && node.executable && <Pill tone="neutral">Executable</Pill>}
        </div>
        {canFold && (
          <Button
            small
            tone="quiet"
            icon={isFolded ? ChevronsRight : ChevronsLeft}
            label={isFolded ? 'Show the editor' : 'Hide the editor'}
            aria-expanded={!isFolded}
            onClick={() => useView.setState({ editor: isFolded ? 'used' : 'idle' })}
          >
            {isFolded && <span>Editor</span>}
          </Button>
        )}
        <HistoryButton direction="undo" />
        <HistoryButton direction="redo" />
        {!isFolded && <PathMenu />}
      </div>
      {/* A lesson takes the tree's place, and its question is about all of the files. */}
      {isLesson && <FileTabs />}
      <PathView wantsMonaco={layout !== 'phone'} />
    </div>
  );
}

export function HistoryButton({
  direction,
  step = stepHistory,
}: {
  direction: Direction;
  step?: typeof stepHistory;
}): ReactNode {
  const label = useWorkspace(({ session }) => nextStep(session, direction)?.label);
  const name = direction === 'undo' ? 'Undo' : 'Redo';
  // It is not `disabled`, which would throw the focus away at the last step.
  return (
    <Button
      small
      tone="quiet"
      icon={direction === 'undo' ? Undo2 : Redo2}
      label={name}
      title={label === undefined ? name : `${name}: ${label.replaceAll('`', '')}`}
      data-repeats
      aria-disabled={label === undefined}
      onClick={() => step(direction)}
    />
  );
}

/** Rename, move and delete, for the open path. */
export function PathMenu(): ReactNode {
  const path = useView((state) => state.path);
  const node = useWorkspace(({ snapshot }) => (path === undefined ? undefined : nodeAt(snapshot.root, path)));
  return (
    path !== undefined &&
    node && (
      <Menu
        name="This file"
        small
        tone="quiet"
        icon={Ellipsis}
        label="Actions for this file"
        groups={async () => (await import('../files/menus.ts')).pathGroups(path, node)}
      />
    )
  );
}
