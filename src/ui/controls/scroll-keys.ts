import { useEffect } from 'react';
import type { RefObject } from 'react';

const KEYS = new Set(['PageDown', 'PageUp', 'Home', 'End']);

/**
 * The window itself never scrolls, so these keys do nothing while the focus is in the header or nowhere. This hands them
 * to a scroller, which needs a `tabIndex`.
 */
export function useScrollKeys(scroller: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKeyDown({ key, target, defaultPrevented }: KeyboardEvent): void {
      const isIdle = target === document.body || (target instanceof Element && target.closest('header') !== null);
      if (KEYS.has(key) && isIdle && !defaultPrevented) scroller.current?.focus({ preventScroll: true });
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [scroller]);
}
