import { useLayoutEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { applyTyping, changeBetween, offsetAt, positionAt, shownText } from '../../core/files/typing.ts';
import { visible } from '../../core/rules/wording.ts';
import { moveCursor, stepHistory } from '../../state/view.ts';
import { type } from '../../state/workspace.ts';
import { historyKey } from '../app/shortcuts.ts';
import { placesOfWorkspace, useReveal } from './places.ts';
import type { EditorProps } from './TextEditor.tsx';
import styles from './editor.module.css';

/** The browser's own undo, from a menu or a shake, would fight the workspace's. */
function onBeforeInput(event: InputEvent): void {
  if (!event.inputType.startsWith('history')) return;
  event.preventDefault();
  stepHistory(event.inputType === 'historyUndo' ? 'undo' : 'redo');
}

export function PlainEditor({ path, text, readOnly }: EditorProps): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  const shown = useMemo(() => shownText(text ?? ''), [text]);
  const isReady = text !== undefined;

  useLayoutEffect(() => {
    const area = ref.current;
    if (!area || !isReady) return undefined;
    const places = placesOfWorkspace();
    const { anchor = 0, head = 0, scrollTop = 0, scrollLeft = 0 } = places.get(path) ?? {};
    if (places.has(path)) area.setSelectionRange(Math.min(anchor, head), Math.max(anchor, head));
    area.scrollTo(scrollLeft, scrollTop);
    area.addEventListener('beforeinput', onBeforeInput);
    return () => {
      area.removeEventListener('beforeinput', onBeforeInput);
      const { selectionStart, selectionEnd } = area;
      places.set(path, {
        anchor: selectionStart,
        head: selectionEnd,
        scrollTop: area.scrollTop,
        scrollLeft: area.scrollLeft,
        hasFocus: area.matches(':focus'),
      });
    };
  }, [path, isReady]);

  useReveal(path, isReady, (range, focus) => {
    const area = ref.current;
    if (!area) return;
    if (range) {
      area.setSelectionRange(offsetAt(shown, range.start), offsetAt(shown, range.end));
      area.scrollTop = (range.start.line - 5) * Number.parseFloat(getComputedStyle(area).lineHeight);
    }
    if (focus) area.focus({ preventScroll: true });
  });

  return (
    <textarea
      ref={ref}
      className={styles.plain}
      aria-label={`Text of ${visible(path)}`}
      value={shown}
      readOnly={readOnly || !isReady}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      onChange={(event) => type(path, applyTyping(text ?? '', [changeBetween(shown, event.target.value)]))}
      onSelect={({ currentTarget }) => moveCursor(positionAt(currentTarget.value, currentTarget.selectionStart))}
      onKeyDown={(event) => {
        const direction = historyKey(event);
        if (!direction) return;
        event.preventDefault();
        stepHistory(direction);
      }}
    />
  );
}
