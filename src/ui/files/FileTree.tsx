// A flat, virtual tree. The whole of it is one stop for Tab, and the arrow keys move inside it.
// React Aria's Tree visits every open row for each row that it draws, which is too slow in a large folder.
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useId, useMemo, useRef, useState } from 'react';
import type { DragEvent, KeyboardEvent, ReactNode } from 'react';
import { baseName, isWithin, joinPath, parentPath } from '../../core/base/files/tree.ts';
import { marksByPath } from '../../core/report/places.ts';
import { isAcceptedOnly } from '../../core/report/usable.ts';
import { deletePath, movePath } from '../../state/features/edit/paths.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { reportFailure } from '../../state/shell/feedback.ts';
import { showPane, useView } from '../../state/shell/view.ts';
import { MenuPopover } from '../controls/Menu.tsx';
import { useShownReport } from '../outcomes/shown-report.ts';
import { folderUnder, useDrag } from '../sources/DropZone.tsx';
import { DRAGGED_PATH, FileRow, ROW_HEIGHT } from './FileRow.tsx';
import { pathGroups } from './menus.ts';
import { neighbourOf } from './rows.ts';
import type { Row } from './rows.ts';
import { useTreeState } from './tree-state.ts';
import styles from './files.module.css';

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer.types.includes(DRAGGED_PATH)) return;
  event.preventDefault();
  const folder = folderUnder(event.nativeEvent) ?? '';
  useDrag.setState({ folder: event.type === 'dragover' ? folder : undefined });
  if (event.type !== 'drop') return;
  const from = event.dataTransfer.getData(DRAGGED_PATH);
  if (from !== folder)
    movePath(from, joinPath(folder, baseName(from))).catch((error: unknown) =>
      reportFailure('The file or folder was not moved', error),
    );
}

/** If the open file is deleted, the editor opens the same neighbour that gets the keyboard focus. */
async function remove(path: string): Promise<void> {
  const before = useWorkspace.getState().snapshot.root;
  const wasShown = isWithin(useView.getState().path ?? '', path);
  if (!(await deletePath(path))) return;
  const { root } = useWorkspace.getState().snapshot;
  const next = neighbourOf(before, root, path);
  if (wasShown && next !== undefined) show({ path: next });
}

export function FileTree(): ReactNode {
  const report = useShownReport();
  const { rows, index, focus, toggle } = useTreeState();
  const [menuRow, setMenuRow] = useState<Row>();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<HTMLElement>(null);
  const id = useId();

  const marks = useMemo(() => report && marksByPath(report.outcome), [report]);
  const hidesTicks = report !== undefined && isAcceptedOnly(report.outcome);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    paddingStart: 6,
    paddingEnd: 24,
  });
  useEffect(() => list.scrollToIndex(index), [list, index]);

  function activate(row: Row, byKey: boolean): void {
    focus(row.path);
    if (row.node.kind === 'folder') {
      useView.setState({ folder: row.path });
      return toggle(row);
    }
    show({ path: row.path }, { focus: byKey });
    return showPane('editor');
  }

  function openMenu(row: Row): void {
    anchor.current = document.getElementById(`${id}-${rows.indexOf(row)}`);
    focus(row.path);
    setMenuRow(row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[index];
    if (!row || event.ctrlKey || event.altKey) return;
    const goTo = (target: Row | undefined): void => target && focus(target.path);
    const startsWithKey = ({ name }: Row): boolean => name.toLowerCase().startsWith(event.key.toLowerCase());
    // A key that is held down would go on to delete every neighbour.
    const removeRow = (): void => (event.repeat ? undefined : void remove(row.path));
    const keys: Record<string, (() => void) | undefined> = {
      ArrowDown: () => goTo(rows[index + 1]),
      ArrowUp: () => goTo(rows[index - 1]),
      Home: () => goTo(rows[0]),
      End: () => goTo(rows.at(-1)),
      ArrowRight: () => (row.isOpen ? goTo(rows[index + 1]) : row.node.kind === 'folder' && activate(row, true)),
      ArrowLeft: () =>
        row.isOpen ? activate(row, true) : goTo(rows.find(({ path }) => path === parentPath(row.path))),
      Enter: () => activate(row, true),
      ' ': () => activate(row, false),
      F2: () => openDialog({ kind: 'rename', path: row.path }),
      Delete: removeRow,
      Backspace: event.metaKey ? removeRow : undefined,
      ContextMenu: () => openMenu(row),
      F10: event.shiftKey ? () => openMenu(row) : undefined,
    };
    const action =
      keys[event.key] ??
      (event.key.length === 1 && !event.metaKey
        ? () => goTo(rows.slice(index + 1).find(startsWithKey) ?? rows.find(startsWithKey))
        : undefined);
    if (!action) return;
    event.preventDefault();
    action();
  }

  const items = list.getVirtualItems();
  return (
    <>
      <div
        ref={scroller}
        className={styles.tree}
        role="tree"
        aria-label="Files of the plugin"
        aria-activedescendant={items.some((item) => item.index === index) ? `${id}-${index}` : undefined}
        tabIndex={0}
        data-drop-folder=""
        onKeyDown={onKeyDown}
        onDragOver={onDrag}
        onDragEnd={onDrag}
        onDrop={onDrag}
      >
        <div style={{ height: list.getTotalSize() }} role="none">
          {items.map(({ index: place, start }) => {
            const row = rows[place];
            const mark =
              row &&
              (marks?.own.get(row.path) ??
                (row.isOpen ? undefined : (marks?.below.get(row.path) ?? marks?.own.get(`${row.path}/SKILL.md`))));
            return (
              row && (
                <FileRow
                  key={row.path}
                  id={`${id}-${place}`}
                  row={row}
                  top={start}
                  mark={hidesTicks && mark === 'loaded' ? undefined : mark}
                  isFocused={place === index}
                  onActivate={() => activate(row, false)}
                  onGrab={() => focus(row.path)}
                  onMenu={() => openMenu(row)}
                />
              )
            );
          })}
        </div>
      </div>

      {menuRow && (
        <MenuPopover
          name={`Actions for ${menuRow.name}`}
          groups={pathGroups(menuRow.path, menuRow.node, remove)}
          anchor={anchor}
          onClose={() => setMenuRow(undefined)}
        />
      )}
    </>
  );
}
