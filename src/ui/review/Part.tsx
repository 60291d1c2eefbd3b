import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../core/base/text/wording.ts';
import { LongList } from '../controls/LongList.tsx';
import styles from './review.module.css';

const MOST_OPEN = 6;

interface PartProps<Item> {
  icon: LucideIcon;
  title: string;
  aside?: string;
  note?: string;
  items: readonly Item[];
  render: (item: Item) => ReactNode;
}

/** One heading of the review. A long list starts folded. */
export function Part<Item>({ icon: Icon, title, aside, note, items, render }: PartProps<Item>): ReactNode {
  const heading = (
    <>
      <Icon aria-hidden />
      <strong>{title}</strong>
      <span>
        {items.length === 0 ? 'None' : formatCount(items.length)}
        {aside && ` · ${aside}`}
      </span>
    </>
  );
  if (items.length === 0) {
    return (
      <div className={styles.part}>
        <div className={styles.heading}>{heading}</div>
      </div>
    );
  }
  function renderAt(index: number): ReactNode {
    const item = items[index];
    return <div className={styles.item}>{item !== undefined && render(item)}</div>;
  }
  return (
    <details className={styles.part} open={items.length <= MOST_OPEN}>
      <summary className={styles.heading}>{heading}</summary>
      {note && <p className={styles.note}>{note}</p>}
      <LongList count={items.length} keyOf={String} render={renderAt} />
    </details>
  );
}
