import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { receiveDrop } from '../../state/features/open/intake.ts';
import styles from './sources.module.css';

/** While files are dragged over the page. `folder` is the one in the file tree that they are over. */
export const useDrag = create<{ isOver: boolean; folder: string | undefined }>(() => ({
  isOver: false,
  folder: undefined,
}));

export function folderUnder({ target }: DragEvent): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-drop-folder]')?.dataset.dropFolder : undefined;
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  const isOver = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
  useDrag.setState({ isOver, folder: isOver ? folderUnder(event) : undefined });
  if (event.type === 'drop') receiveDrop(event.dataTransfer, folderUnder(event));
}

/** The whole page takes a drop. It listens first, so that the editor does not take the files as text. */
export function DropZone(): ReactNode {
  const { isOver, folder } = useDrag();
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: controller.signal });
    return () => controller.abort();
  }, []);
  return (
    isOver && (
      <div className={styles.overlay}>
        <p>
          <strong>{folder ? `Drop to add files to ${folder}/` : 'Drop to open'}</strong>
          {folder
            ? 'A zip opens as a workspace of its own. For a folder, you can choose.'
            : 'A zip, a folder, or one plugin.json, mcp.json or SKILL.md.'}
        </p>
      </div>
    )
  );
}
