import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { applyTyping, changeBetween, offsetAt, positionAt, shownText } from '../../core/base/files/typing.ts';
import { visible } from '../../core/base/text/wording.ts';
import { moveCursor, stepHistory } from '../../state/session/viewing.ts';
import { typeText } from '../../state/session/workspace.ts';
import { historyKey } from '../app/shortcuts.ts';
import { placesOfWorkspace, useReveal } from './places.ts';
import type { EditorProps } from './TextEditor.tsx';
import styles from './editor.module.css';

/** The browser's own undo, from a menu or a shake, would fight the workspace's. */
function onBeforeInput(event: InputEvent): void {
  if (!event.inputType.startsWith('history')) return;
  event.preventDefault();
  // The browser has one history for all fields, so an undo in another field can end up here.
  if (event.target === document.activeElement) stepHistory(event.inputType === 'historyUndo' ? 'undo' : 'redo');
}

/** Scrolls only if the caret is out of view. Long lines wrap, so its height is measured on a copy that ends there. */
function revealCaret(area: HTMLTextAreaElement): void {
  const copy = Object.assign(document.createElement('textarea'), { className: area.className });
  copy.value = area.value.slice(0, area.selectionStart);
  Object.assign(copy.style, { position: 'fixed', width: `${area.clientWidth}px`, height: '0', overflow: 'hidden' });
  area.after(copy);
  const bottom = copy.scrollHeight;
  copy.remove();
  const top = bottom - 2 * Number.parseFloat(getComputedStyle(area).lineHeight);
  if (top < area.scrollTop || bottom > area.scrollTop + area.clientHeight) area.scrollTop = top - area.clientHeight / 3;
}

export function PlainEditor({ path, text, readOnly }: EditorProps): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  // An undo can go back to content that must be read again. The last text stays in view until then.
  const [lastText, setLastText] = useState(text);
  if (text !== undefined && text !== lastText) setLastText(text);
  const shown = useMemo(() => shownText(lastText ?? ''), [lastText]);
  const isReady = lastText !== undefined;
  /** The text that the caret was last placed in. */
  const underCaret = useRef<string>(undefined);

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

  // The browser puts the caret at the end of a text that is set for it, as by an undo or a fix.
  useLayoutEffect(() => {
    const area = ref.current;
    if (!area || !isReady) return;
    const before = underCaret.current ?? shown;
    underCaret.current = shown;
    if (before === shown) return;
    const { start, insert } = changeBetween(before, shown);
    area.setSelectionRange(start + insert.length, start + insert.length);
    revealCaret(area);
  }, [shown, isReady]);

  useReveal(path, text !== undefined, (range, focus) => {
    const area = ref.current;
    if (!area) return;
    if (range) {
      area.setSelectionRange(offsetAt(shown, range.start), offsetAt(shown, range.end));
      revealCaret(area);
    }
    if (focus) area.focus({ preventScroll: true });
  });

  return (
    <textarea
      ref={ref}
      className={styles.plain}
      aria-label={`Text of ${visible(path)}`}
      value={shown}
      readOnly={readOnly || text === undefined}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      onChange={({ target: { value } }) => {
        underCaret.current = value;
        typeText(path, applyTyping(text ?? '', [changeBetween(shown, value)]));
      }}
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
