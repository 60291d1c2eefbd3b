import type { ReactNode } from 'react';
import { lazyHook } from './lazy.tsx';

const useVirtualList = lazyHook(() => import('./VirtualList.tsx'));

const MOST_DRAWN = 40;

export interface LongListProps<Item> {
  items: readonly Item[];
  /** By default an item's key is its index. */
  keyOf?: (item: Item) => string;
  render: (item: Item) => ReactNode;
  /** The index of the row to bring into view. */
  current?: number;
}

/** Draws a short list whole, and of a long one only what is in view. */
export function LongList<Item>(props: LongListProps<Item>): ReactNode {
  const { items, keyOf, render } = props;
  const isLong = items.length > MOST_DRAWN;
  const loaded = useVirtualList(isLong, props);
  if (isLong) return loaded && <loaded.VirtualList {...props} />;
  return items.map((item, index) => <div key={keyOf?.(item) ?? index}>{render(item)}</div>);
}
