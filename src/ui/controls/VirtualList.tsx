import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { LongListProps } from './LongList.tsx';

export function VirtualList({ count, keyOf, render, current = -1 }: LongListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => 34,
    getItemKey: keyOf,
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
            {render(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
