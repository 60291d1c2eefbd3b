import {
  Braces,
  ChevronDown,
  ChevronRight,
  Ellipsis,
  File,
  FileCode,
  FileSymlink,
  FileTerminal,
  FileText,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { parentPath } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import type { Mark } from '../../core/report/places.ts';
import { useView } from '../../state/shell/view.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Pill } from '../controls/Pill.tsx';
import { useDrag } from '../sources/DropZone.tsx';
import type { Row } from './rows.ts';
import styles from './files.module.css';

export const ROW_HEIGHT = 27;
export const DRAGGED_PATH = 'application/x-plugin-path';

function iconOf({ node, name, isOpen }: Row): ReactNode {
  if (node.kind === 'folder') return isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />;
  if (node.kind === 'link') return <FileSymlink role="img" aria-label="symlink" />;
  if (node.executable) return <FileTerminal role="img" aria-label="executable" />;
  if (name.endsWith('.json')) return <Braces aria-hidden />;
  if (/\.(md|txt)$/i.test(name)) return <FileText aria-hidden />;
  return /\.([cm]?[jt]sx?|py|sh|go|rs|ya?ml)$/.test(name) ? <FileCode aria-hidden /> : <File aria-hidden />;
}

interface FileRowProps {
  id: string;
  row: Row;
  top: number;
  mark: Mark | undefined;
  isFocused: boolean;
  onActivate: () => void;
  onGrab: () => void;
  onMenu: () => void;
}

export function FileRow({ id, row, top, mark, isFocused, onActivate, onGrab, onMenu }: FileRowProps): ReactNode {
  const { path, name, node, depth, isOpen } = row;
  const isShown = useView((state) => state.path === path);
  const isDropTarget = useDrag(({ folder }) => folder === path);
  function openMenu(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
    onMenu();
  }
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree handles the keys and holds the focus
    <div
      id={id}
      className={styles.row}
      style={{ top, height: ROW_HEIGHT, paddingLeft: 8 + 14 * Math.min(depth, 10) }}
      role="treeitem"
      title={visible(path)}
      aria-level={depth + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-selected={isShown}
      aria-expanded={node.kind === 'folder' ? isOpen : undefined}
      data-path={path}
      data-focused={isFocused || undefined}
      data-drop-target={isDropTarget || undefined}
      data-drop-folder={node.kind === 'folder' ? path : parentPath(path)}
      draggable
      onDragStart={(event) => {
        event.dataTransfer.setData(DRAGGED_PATH, path);
        onGrab();
      }}
      onClick={onActivate}
      onContextMenu={openMenu}
    >
      {iconOf(row)}
      <span className={styles.name}>{visible(name)}</span>
      {node.kind === 'file' && node.omitted && <Pill tone="neutral">{node.omitted}</Pill>}
      <span className={styles.more} aria-hidden title="Rename, move, delete…" onClick={openMenu}>
        <Ellipsis />
      </span>
      {mark && <MarkIcon mark={mark} spoken />}
    </div>
  );
}
