import type { ReactNode } from 'react';
import { LongList } from '../controls/LongList.tsx';
import controls from '../controls/controls.module.css';

interface CheckListProps<Item> {
  items: readonly Item[];
  idOf: (item: Item) => string;
  render: (item: Item) => ReactNode;
  checked: readonly string[];
  onChange: (checked: string[]) => void;
}

/** Files or values that the sender can add to the link. */
export function CheckList<Item>({ items, idOf, render, checked, onChange }: CheckListProps<Item>): ReactNode {
  function renderItem(index: number): ReactNode {
    const item = items[index];
    if (item === undefined) return null;
    const id = idOf(item);
    return (
      <label className={controls.check}>
        <input
          type="checkbox"
          checked={checked.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...checked, id] : checked.filter((other) => other !== id))
          }
        />
        {render(item)}
      </label>
    );
  }
  return <LongList count={items.length} keyOf={String} render={renderItem} />;
}
