import type { ReactNode } from 'react';
import type { FixAll } from '../../core/tools/fix/fix-all.ts';
import { ItemList } from '../convert/ItemList.tsx';

const MOST_REASONS = 3;

export function LeftOutMoves({ leftOut }: Pick<FixAll, 'leftOut'>): ReactNode {
  const items = leftOut.map(({ label, stuck }) => ({
    subject: label,
    why: stuck
      .slice(0, MOST_REASONS)
      .map(({ why }) => why)
      .join(' '),
    todo: 'The move would break that. Apply this fix by itself, and then correct the path.',
  }));
  return items.length > 0 && <ItemList title="Left out" mark="warning" items={items} />;
}
