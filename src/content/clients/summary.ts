import { lastOfEach } from '../../core/base/group-by.ts';
import { asCode } from '../../core/base/text/wording.ts';
import type { Cell, Matrix } from '../../core/report/matrix.ts';
import { WITNESS } from './fixtures/rules.ts';

const WORST_FIRST = ['fails', 'cannot-start', 'cut-short', 'unknown', 'excused'] as const;

/** For a repository, whose first row is its marketplace. */
export function installSummaryOf({ rows }: Matrix, column: number): Cell {
  const [file, ...entries] = rows.flatMap(({ cells }) => cells[column] ?? []);
  const tried = entries.filter(({ result }) => result !== 'excused');
  if (file && (file.result !== 'loads' || tried.length === 0)) return file;
  if (tried[0] && tried.length === 1) return tried[0];
  const installed = tried.filter(({ result }) => result === 'loads').length;
  return {
    result: WORST_FIRST.find((one) => tried.some(({ result }) => result === one)) ?? 'loads',
    word: `Installs ${installed} of ${tried.length}`,
    findings: [],
    says: rows.flatMap(({ names, cells }) => names.map((name) => `${asCode(name)}: ${cells[column]?.says}`)).join('\n'),
  };
}

/** What the client in one column did with a whole fixture, leaving its witnesses aside. */
export function summaryOf({ rows }: Matrix, column: number): Cell {
  const plugin = rows.find(({ kind }) => kind === 'plugin')?.cells[column];
  if (plugin && plugin.result !== 'loads') return plugin;
  const cells = rows.flatMap(({ names, cells: all }) =>
    names.flatMap((name) => (name === WITNESS ? [] : (all[column] ?? []))),
  );
  const findings = lastOfEach(
    cells.flatMap((cell) => cell.findings),
    ({ message }) => message,
  );
  const [first] = cells;
  const source = rows.find(({ kind }) => kind === 'source')?.cells[column];
  if (!first && source && source.result !== 'loads') return source;
  if (!first) return plugin ?? { result: 'loads', word: 'Accepted', findings };
  if (cells.every(({ word }) => word === first.word)) return { ...first, findings };
  const count = (...results: Cell['result'][]): number => cells.filter(({ result }) => results.includes(result)).length;
  const result = WORST_FIRST.find((one) => count(one) > 0) ?? 'loads';
  return { result, word: `${count('loads', 'cannot-start', 'cut-short')} of ${cells.length}`, findings };
}
