import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { PanelProps } from 'react-resizable-panels';
import type { Pane } from '../../state/shell/view.ts';
import styles from './Panes.module.css';

/** The files are a drawer in `two-columns` and in `stacked`, where the editor is above the result. */
export type Arrangement = 'three-columns' | 'two-columns' | 'stacked' | 'one-pane';

interface PanesProps {
  arrangement: Arrangement;
  /** The pane in view, if only one fits. */
  current: Pane;
  files: ReactNode;
  editor: ReactNode;
  result: ReactNode;
}

type Name = 'files' | 'editor' | 'result';

const DRAWER: PanelProps = { defaultSize: 0, maxSize: 0, disabled: true };
const FILES: PanelProps = { defaultSize: 240, minSize: 170, groupResizeBehavior: 'preserve-pixel-size' };

function sizesOf(arrangement: Arrangement): Partial<Record<Name, PanelProps>> {
  if (arrangement === 'one-pane') return {};
  if (arrangement === 'stacked') return { files: DRAWER, result: { defaultSize: '60%' } };
  return {
    files: arrangement === 'three-columns' ? FILES : DRAWER,
    editor: { minSize: 260 },
    result: { defaultSize: Math.min(Math.max(400, 0.375 * innerWidth), 720), minSize: 320 },
  };
}

/** Every arrangement has the same three panels, so that a change of it keeps the editor and the tree as they are. */
export function Panes({ arrangement, current, ...contents }: PanesProps): ReactNode {
  const sizes = sizesOf(arrangement);
  const isSingle = arrangement === 'one-pane';
  const hasColumns = arrangement === 'three-columns' || arrangement === 'two-columns';
  // Sizes are remembered by the panels' ids, and each arrangement has its own.
  const panel = (name: Name): ReactNode => (
    <Panel
      id={`${arrangement}-${name}`}
      className={styles.panel}
      style={{ overflow: 'visible' }}
      hidden={isSingle && current !== name}
      {...sizes[name]}
    >
      {contents[name]}
    </Panel>
  );
  return (
    <Group
      className={clsx(styles.panes, isSingle && styles.single)}
      style={{ height: 'auto', overflow: 'visible' }}
      orientation={arrangement === 'stacked' ? 'vertical' : 'horizontal'}
      disabled={!hasColumns}
      hidden={isSingle && !(current in contents)}
    >
      {panel('files')}
      {arrangement === 'three-columns' && <Separator className={styles.separator} aria-label="Resize the files" />}
      {panel('editor')}
      {hasColumns && <Separator className={styles.separator} aria-label="Resize the result" />}
      {panel('result')}
    </Group>
  );
}
