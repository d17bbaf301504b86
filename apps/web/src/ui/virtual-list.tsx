import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';

interface Props<T> {
  label: string;
  items: T[];
  /** A first guess: rows are measured once drawn. */
  rowHeight: number;
  maxHeight?: number;
  children: (item: T) => ReactNode;
}

/** Draws only the rows in view, so that thousands cost as much as a dozen. */
export function VirtualList<T>({ label, items, rowHeight, maxHeight = 440, children }: Props<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoised
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    useFlushSync: false,
  });
  return (
    <div ref={scroller} tabIndex={0} role="group" aria-label={label} style={{ maxHeight, overflowY: 'auto' }}>
      <div role="list" style={{ height: list.getTotalSize(), position: 'relative' }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            <div
              key={index}
              ref={list.measureElement}
              data-index={index}
              className="row"
              role="listitem"
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ position: 'absolute', top: start, width: '100%' }}
            >
              {item !== undefined && children(item)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
