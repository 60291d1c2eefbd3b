import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { LongListProps } from './LongList.tsx';

export function VirtualList<Item>({ items, keyOf, render, current = -1 }: LongListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 34,
    getItemKey: keyOf && ((index) => (items[index] === undefined ? index : keyOf(items[index]))),
    overscan: 4,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);
  return (
    <div ref={scroller} style={{ maxHeight: 'min(55vh, 480px)', overflowY: 'auto' }}>
      <div style={{ position: 'relative', height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            ref={list.measureElement}
            data-index={index}
            style={{ position: 'absolute', top: start, width: '100%' }}
          >
            {items[index] !== undefined && render(items[index])}
          </div>
        ))}
      </div>
    </div>
  );
}
