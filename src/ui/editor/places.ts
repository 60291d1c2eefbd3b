// The selection and scroll position of each file, shared by the two editors.
import { useEffect, useEffectEvent } from 'react';
import { memoised } from '../../core/base/memoised.ts';
import type { Range } from '../../core/report/types.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';

export interface Place {
  anchor: number;
  head: number;
  scrollTop: number;
  scrollLeft: number;
  /** Set when Monaco takes over from a text area that the user is in. */
  hasFocus?: boolean;
}

const placesFor = memoised((_plugin: AbortSignal) => new Map<string, Place>());

export function placesOfWorkspace(): Map<string, Place> {
  return placesFor(useWorkspace.getState().signal);
}

const shown = new WeakSet<object>();

/** Calls back once for each request to show a place in this file, when its text is there. */
export function useReveal(
  path: string,
  isReady: boolean,
  onReveal: (range: Range | undefined, focus: boolean) => void,
): void {
  const reveal = useView((state) => state.reveal);
  const act = useEffectEvent(onReveal);
  useEffect(() => {
    if (!isReady || reveal?.path !== path || shown.has(reveal)) return undefined;
    // A dialog that has just closed hands the focus back first.
    const frame = requestAnimationFrame(() => {
      shown.add(reveal);
      act(reveal.range, reveal.focus);
    });
    return () => cancelAnimationFrame(frame);
  }, [reveal, path, isReady]);
}
