import { useEffect, useRef } from 'react';
import type { RefObject } from 'react';
import type { Outcome } from '../../core/report/types.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';

interface OutcomeAttributes {
  'data-kind': string;
  'data-name': string;
  'data-status': string;
  'data-uncertain': true | undefined;
}

/** These names are public: tests and host pages read them. */
export function attributesOf({ kind, name, status, uncertain }: Outcome): OutcomeAttributes {
  return { 'data-kind': kind, 'data-name': name, 'data-status': status, 'data-uncertain': uncertain };
}

/** For an outcome's heading: it is marked while the cursor is in it, and comes into view. */
export function useSelection({ id }: Outcome): {
  ref: RefObject<HTMLDivElement | null>;
  'data-selected': true | undefined;
} {
  const ref = useRef<HTMLDivElement>(null);
  const isSelected = useView(({ selected }) => selected === id);
  useEffect(() => {
    // Scrolling inside a frame that nobody is using would scroll the page around it too.
    // In an embed the boxes share their scroller with the lesson, which must stay in view.
    const isUnderLesson = isEmbed && useWorkspace.getState().attempt !== undefined;
    if (isSelected && !isUnderLesson && (window === top || document.hasFocus()))
      ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  return { ref, 'data-selected': isSelected || undefined };
}

/** For a button that disappears after a click, which would otherwise lose the keyboard focus. */
export function focusHeadingAbove(button: HTMLElement): void {
  button.closest('[data-kind]')?.querySelector('button')?.focus({ preventScroll: true });
}
