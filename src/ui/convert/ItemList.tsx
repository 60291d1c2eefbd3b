import type { ReactNode } from 'react';
import { formatCount } from '../../core/base/text/wording.ts';
import type { Mark } from '../../core/report/places.ts';
import type { Item } from '../../core/tools/convert/plan.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';
import styles from './convert.module.css';

/** Items with the same explanation share it. */
export function ItemList({ title, mark, items }: { title: string; mark: Mark; items: readonly Item[] }): ReactNode {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = `${item.why} ${item.todo}`;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return (
    <details className={styles.list} open={items.length > 0 && groups.size <= 8}>
      <summary>
        <MarkIcon mark={mark} />
        <strong>{title}</strong>{' '}
        <span className={controls.dim}>{items.length === 0 ? 'Nothing' : formatCount(items.length)}</span>
      </summary>
      <ul>
        {[...groups].map(([key, alike]) => (
          <li key={key}>
            <div className={styles.subjects}>
              {alike.map(({ subject }, index) => (
                <span key={index}>
                  <Message text={subject} />
                </span>
              ))}
            </div>
            <div className={controls.dim}>
              <Message text={`${alike[0]?.why ?? ''} ${alike[0]?.todo ?? ''}`} />
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
