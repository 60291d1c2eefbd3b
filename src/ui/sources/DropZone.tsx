import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { prepareToOpen, receiveDrop } from '../../state/features/open/intake.ts';
import { reportFailure } from '../../state/shell/feedback.ts';
import styles from './sources.module.css';

/** While files are dragged over the page. `folder` is the one in the file tree that they are over. */
export const useDrag = create<{ isOver: boolean; folder: string | undefined }>(() => ({
  isOver: false,
  folder: undefined,
}));

export function folderUnder({ target }: DragEvent): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-drop-folder]')?.dataset.dropFolder : undefined;
}

/** Pasted or dropped text is a GitHub address only outside fields, editors and dialogs. */
function takesText({ target }: Event): boolean {
  return (
    !(target instanceof Element && target.closest('input, textarea, .monaco-editor')) &&
    !document.querySelector('dialog[open]')
  );
}

function receiveText(text = ''): void {
  import('../../state/features/github/asking.ts')
    .then(({ openPastedText }) => openPastedText(text))
    .catch((error: unknown) => reportFailure('Nothing was opened', error));
}

function onPaste(event: ClipboardEvent): void {
  if (takesText(event)) receiveText(event.clipboardData?.getData('text/plain'));
}

function onDrag(event: DragEvent): void {
  const { dataTransfer: transfer } = event;
  const hasFiles = transfer?.types.includes('Files');
  if (
    !transfer ||
    !(hasFiles || (transfer.types.some((type) => /^text\/(uri-list|plain)$/.test(type)) && takesText(event)))
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  const isOver = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
  useDrag.setState({ isOver, folder: isOver && hasFiles ? folderUnder(event) : undefined });
  if (isOver && hasFiles) prepareToOpen();
  if (event.type !== 'drop') return;
  if (hasFiles) receiveDrop(transfer, folderUnder(event));
  else receiveText(transfer.getData('URL') || transfer.getData('text/plain'));
}

/** The whole page takes a drop. It listens first, so that the editor does not take the files as text. */
export function DropZone(): ReactNode {
  const { isOver, folder } = useDrag();
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: controller.signal });
    addEventListener('paste', onPaste, { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return (
    isOver && (
      <div className={styles.overlay}>
        <p>
          <strong>
            {folder === undefined ? 'Drop to open' : `Drop to add files to ${folder ? `${folder}/` : 'the top folder'}`}
          </strong>
          {folder !== undefined
            ? 'A zip opens as a separate workspace. For a folder, you are asked whether to add it or open it.'
            : 'A zip, a folder, a GitHub address, or one plugin.json, mcp.json or SKILL.md.'}
        </p>
      </div>
    )
  );
}
