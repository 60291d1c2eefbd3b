import { useState } from 'react';
import type { ReactNode, RefObject } from 'react';
import styles from './Workbench.module.css';

interface SplitterProps {
  label: string;
  /** The pane that it resizes, and which side of it that pane is on. */
  pane: RefObject<HTMLElement | null>;
  side: 'before' | 'after';
  least: number;
}

const KEY_STEP = 24;

// A library for this costs 17 kB of the script that the first verdict may use.
export function Splitter({ label, pane, side, least }: SplitterProps): ReactNode {
  const [width, setWidth] = useState(least);

  function moveTo(edge: (box: DOMRect) => number): void {
    const element = pane.current;
    if (!element) return;
    const box = element.getBoundingClientRect();
    const wanted = side === 'before' ? edge(box) - box.left : box.right - edge(box);
    element.style.setProperty('--width', `${Math.max(least, Math.min(wanted, innerWidth * 0.6))}px`);
    setWidth(element.offsetWidth);
  }

  return (
    <div
      className={styles.splitter}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={Math.round((100 * width) / innerWidth)}
      onFocus={() => setWidth(pane.current?.offsetWidth ?? least)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && moveTo(() => event.clientX)}
      onKeyDown={({ key }) => {
        const step = key === 'ArrowRight' ? KEY_STEP : key === 'ArrowLeft' ? -KEY_STEP : 0;
        if (step !== 0) moveTo((box) => (side === 'before' ? box.right : box.left) + step);
      }}
    />
  );
}
