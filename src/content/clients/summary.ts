import type { Cell, Matrix } from '../../core/report/matrix.ts';
import { WITNESS } from './fixtures/rules.ts';

/** What the client in one column did with a whole fixture, leaving its witnesses aside. */
export function summaryOf({ rows }: Matrix, column: number): Cell {
  const plugin = rows.find(({ kind }) => kind === 'plugin')?.cells[column];
  if (plugin && plugin.fate !== 'loads') return plugin;
  const cells = rows.flatMap(({ names, cells: all }) =>
    names.flatMap((name) => (name === WITNESS ? [] : (all[column] ?? []))),
  );
  const findings = [...new Map(cells.flatMap((cell) => cell.findings).map((one) => [one.message, one])).values()];
  const [first] = cells;
  const source = rows.find(({ kind }) => kind === 'source')?.cells[column];
  if (!first && source && source.fate !== 'loads') return source;
  if (!first) return plugin ?? { fate: 'loads', word: 'Accepted', findings };
  if (cells.every(({ word }) => word === first.word)) return { ...first, findings };
  const count = (...fates: Cell['fate'][]): number => cells.filter(({ fate }) => fates.includes(fate)).length;
  const fate = count('fails') > 0 ? 'fails' : count('cannot-start') > 0 ? 'cannot-start' : 'unknown';
  return { fate, word: `${count('loads', 'cannot-start')} of ${cells.length}`, findings };
}
