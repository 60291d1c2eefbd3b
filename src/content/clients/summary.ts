import type { Cell, Matrix } from '../../core/report/matrix.ts';
import { WITNESS } from './fixtures/rules.ts';

const WORST_FIRST = ['fails', 'cannot-start', 'cut-short', 'unknown', 'excused'] as const;

/** What the client in one column did with a whole fixture, leaving its witnesses aside. */
export function summaryOf({ rows }: Matrix, column: number): Cell {
  const plugin = rows.find(({ kind }) => kind === 'plugin')?.cells[column];
  if (plugin && plugin.result !== 'loads') return plugin;
  const cells = rows.flatMap(({ names, cells: all }) =>
    names.flatMap((name) => (name === WITNESS ? [] : (all[column] ?? []))),
  );
  const findings = [...new Map(cells.flatMap((cell) => cell.findings).map((one) => [one.message, one])).values()];
  const [first] = cells;
  const source = rows.find(({ kind }) => kind === 'source')?.cells[column];
  if (!first && source && source.result !== 'loads') return source;
  if (!first) return plugin ?? { result: 'loads', word: 'Accepted', findings };
  if (cells.every(({ word }) => word === first.word)) return { ...first, findings };
  const count = (...results: Cell['result'][]): number => cells.filter(({ result }) => results.includes(result)).length;
  const result = WORST_FIRST.find((one) => count(one) > 0) ?? 'loads';
  return { result, word: `${count('loads', 'cannot-start', 'cut-short')} of ${cells.length}`, findings };
}
