import { useRef } from 'react';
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
  /** The result lies over the editor, apart from a rail. The sizes that the user chose stay as they are. */
  isFolded: boolean;
  files: ReactNode;
  editor: ReactNode;
  result: ReactNode;
}

type Name = 'files' | 'editor' | 'result';

const DRAWER: PanelProps = { defaultSize: 0, maxSize: 0, disabled: true };
const EDITOR: PanelProps = { minSize: 260 };
const RESULT: PanelProps = { minSize: 320, defaultSize: Math.min(Math.max(400, 0.375 * innerWidth), 720) };

/** Numbers are pixels. */
const SIZES: Record<Arrangement, Partial<Record<Name, PanelProps>>> = {
  'three-columns': {
    files: { defaultSize: 240, minSize: 170, groupResizeBehavior: 'preserve-pixel-size' },
    editor: EDITOR,
    result: RESULT,
  },
  'two-columns': { files: DRAWER, editor: EDITOR, result: RESULT },
  stacked: { files: DRAWER, result: { defaultSize: '60%' } },
  'one-pane': {},
};

/** Every arrangement has the same three panes, so that a change of it keeps the editor and the tree as they are. */
export function Panes({ arrangement, current, isFolded, ...contents }: PanesProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const isSingle = arrangement === 'one-pane';
  const hasColumns = arrangement.endsWith('columns');
  const panel = (name: Name): ReactNode => (
    <Panel
      // The library remembers sizes by these ids, so each arrangement has its own.
      id={`${arrangement}-${name}`}
      className={styles.pane}
      style={{ overflow: 'visible' }}
      hidden={isSingle && current !== name}
      onResize={({ inPixels }) => group.current?.style.setProperty(`--${name}-width`, `${inPixels}px`)}
      {...SIZES[arrangement][name]}
    >
      {contents[name]}
    </Panel>
  );
  return (
    <Group
      elementRef={group}
      className={styles.panes}
      style={{ width: 'auto', height: 'auto', overflow: 'visible' }}
      orientation={arrangement === 'stacked' ? 'vertical' : 'horizontal'}
      disabled={!hasColumns}
      hidden={isSingle && !(current in contents)}
    >
      {panel('files')}
      {arrangement === 'three-columns' && <Separator className={styles.separator} aria-label="Resize the files" />}
      {panel('editor')}
      {hasColumns && <Separator className={styles.separator} aria-label="Resize the result" disabled={isFolded} />}
      {panel('result')}
    </Group>
  );
}
