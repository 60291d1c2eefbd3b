import type { ReactNode } from 'react';
import { later } from './later.tsx';

const VirtualList = later(async () => (await import('./VirtualList.tsx')).VirtualList);

const MOST_DRAWN = 40;

export interface LongListProps {
  count: number;
  keyOf: (index: number) => string;
  render: (index: number) => ReactNode;
  /** The row to bring into view. */
  current?: number;
}

/** Draws a short list whole, and of a long one only what is in view. */
export function LongList(props: LongListProps): ReactNode {
  const { count, keyOf, render } = props;
  if (count <= MOST_DRAWN)
    return Array.from({ length: count }, (_item, index) => <div key={keyOf(index)}>{render(index)}</div>);
  return <VirtualList {...props} />;
}
