import type { ReactNode } from 'react';
import { asCode, counted } from '../../core/base/text/wording.ts';
import type { Matrix, MatrixRow } from '../../core/report/matrix.ts';
import type { Item } from '../../core/tools/convert/plan.ts';
import { ItemList } from '../convert/ItemList.tsx';

function itemOf({ kind, names, cells }: MatrixRow): Item {
  const [name = ''] = names;
  const findings = cells.flatMap(({ fate, findings: own }) => (fate === 'loads' ? [] : own));
  const others = names.length > 1 ? ` and ${counted(names.length - 1, `other ${kind}`)}` : '';
  return {
    subject: kind === 'plugin' ? 'The plugin' : `${kind === 'skill' ? 'Skill' : 'Server'} ${asCode(name)}${others}`,
    why: [...new Set(findings.map(({ message }) => message))].join(' '),
  };
}

export function Remaining({ matrix }: { matrix: Matrix }): ReactNode {
  return <ItemList title="Still does not work everywhere" mark="failed" items={matrix.rows.map(itemOf)} />;
}
