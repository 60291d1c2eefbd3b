import type { ReactNode } from 'react';
import type { FixAll } from '../../core/tools/fix/fix-all.ts';
import { ItemList } from '../convert/ItemList.tsx';

const MOST_REASONS = 3;

type LeftOut = FixAll['leftOut'][number];

function todoFor({ stuck, isRefused }: LeftOut): string | undefined {
  if (isRefused) return undefined;
  return stuck.some(({ isSecret }) => isSecret)
    ? 'To copy it anyway, apply this fix on its own.'
    : 'The fix would break that reference. Apply the fix on its own, and then correct the path.';
}

export function LeftOutMoves({ leftOut }: Pick<FixAll, 'leftOut'>): ReactNode {
  const items = leftOut.map((fix) => ({
    subject: fix.label,
    why: fix.stuck
      .slice(0, MOST_REASONS)
      .map(({ why }) => why)
      .join(' '),
    todo: todoFor(fix),
  }));
  return items.length > 0 && <ItemList title="Skipped fixes" mark="warning" items={items} />;
}
