import type { ReactNode } from 'react';
import { toggled } from '../../state/shell/toggled.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import { LongList } from '../controls/LongList.tsx';

interface CheckListProps<Item> {
  items: readonly Item[];
  idOf: (item: Item) => string;
  render: (item: Item) => ReactNode;
  checked: readonly string[];
  onChange: (checked: string[]) => void;
}

/** Files or values that the sender can add to the link. */
export function CheckList<Item>({ items, idOf, render, checked, onChange }: CheckListProps<Item>): ReactNode {
  const renderItem = (item: Item): ReactNode => (
    <Checkbox checked={checked.includes(idOf(item))} onChange={() => onChange(toggled(checked, idOf(item)))}>
      {render(item)}
    </Checkbox>
  );
  return <LongList items={items} render={renderItem} />;
}
