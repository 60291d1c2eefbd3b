import { listed } from '../base/text/wording.ts';
import { applyClient } from '../clients/apply.ts';
import { findClient, NAMED_CLIENTS } from '../clients/profiles.ts';
// This plugin against every named client, by what each declares.
import type { PluginFacts } from '../load/load.ts';
import { causeOf, flatten, isType, isUnchecked } from './outcomes.ts';
import type { Kind, Outcome, PluginReport } from './types.ts';
import { titleOf } from './words.ts';

export interface Cell {
  fate: 'loads' | 'reads' | 'differs' | 'fails' | 'ignored' | 'unknown';
  /** Backticks mark code. */
  reason: string;
}

export interface MatrixRow {
  kind: Kind;
  /** Parts that fare alike share a row. */
  names: string[];
  cells: Cell[];
}

export interface Matrix {
  /** The ids of the clients in each column. Clients that agree on everything share one. */
  columns: string[][];
  rows: MatrixRow[];
}

const READING_WORDS = { spec: 'by the spec', lenient: 'in a lenient client', strict: 'in a strict client' };

/** No reason names a client, so that clients that agree have equal cells. `stop` is the outermost failure above it. */
function cellOf(outcome: Outcome, stop: Outcome | undefined, isHearsay = false): Cell {
  const failure = outcome.status === 'failed' ? outcome : outcome.status === 'unreached' ? stop : undefined;
  const cause = failure && causeOf(failure);
  if (outcome.loadsIn && (outcome.status === 'loaded' || outcome.status === 'failed')) {
    const why = (cause ?? outcome.findings.find(({ disputed, rule }) => disputed && rule.startsWith('skill/')))?.title;
    return {
      fate: 'differs',
      reason: `It loads only ${listed(outcome.loadsIn.map((reading) => READING_WORDS[reading]))}, because ${why}. Clients do not declare how they read skills.`,
    };
  }
  if (failure && cause) {
    const what =
      failure === outcome
        ? 'It fails'
        : `It is not reached. ${failure.kind === 'plugin' ? 'The plugin is rejected' : 'What holds it fails'}`;
    if (isUnchecked(failure)) return { fate: 'unknown', reason: `It could not be checked, because ${cause.title}.` };
    const isDisputed = failure.findings.every(({ severity, disputed }) => severity !== 'error' || disputed);
    return isDisputed
      ? { fate: 'differs', reason: `Some clients go on and some do not when ${cause.title}.` }
      : { fate: 'fails', reason: `${what} because ${cause.title}.` };
  }
  if (outcome.status === 'loaded') {
    return outcome.kind === 'extension'
      ? {
          fate: 'reads',
          reason: `This is the client’s own namespace${isHearsay ? ', according to third parties' : ''}. Its contents are not checked here.`,
        }
      : { fate: 'loads', reason: 'It is valid, and of a kind that the client declares.' };
  }
  if (outcome.kind === 'extension')
    return { fate: 'ignored', reason: 'It is not known to be this client’s namespace.' };
  if (outcome.kind === 'server' && outcome.launch)
    return { fate: 'ignored', reason: `The client does not declare \`${outcome.launch.transport}\`.` };
  const title = outcome.findings[0]?.title;
  return {
    fate: 'ignored',
    reason: title
      ? `The portable format ignores it: ${title}. A client may still read it for a layout of its own.`
      : 'The client does not declare it.',
  };
}

function cellsOf({ outcome: plugin, client }: PluginReport): { outcome: Outcome; cell: Cell }[] {
  const stops = new Map(
    flatten(plugin).flatMap((outcome) =>
      outcome.status === 'failed' ? flatten(outcome).map((below) => [below, outcome] as const) : [],
    ),
  );
  return flatten(plugin)
    .filter((outcome) =>
      isType(outcome)
        ? outcome.children.length === 0 && outcome.findings.some(({ severity }) => severity === 'error')
        : outcome.children.length === 0 && outcome !== plugin,
    )
    .map((outcome) => ({ outcome, cell: cellOf(outcome, stops.get(outcome), findClient(client)?.isHearsay) }));
}

export function matrixOf(facts: PluginFacts): Matrix {
  const columns = new Map<string, { ids: string[]; cells: ReturnType<typeof cellsOf> }>();
  for (const { id } of NAMED_CLIENTS) {
    const cells = cellsOf(applyClient(facts, { client: id }));
    const key = cells.map(({ cell }) => cell.reason).join();
    const column = columns.get(key) ?? { ids: [], cells };
    column.ids.push(id);
    columns.set(key, column);
  }

  const all = [...columns.values()];
  const rows = new Map<string, MatrixRow>();
  for (const [index, { outcome }] of (all[0]?.cells ?? []).entries()) {
    const cells = all.flatMap((column) => column.cells[index]?.cell ?? []);
    const key = JSON.stringify([outcome.kind, cells]);
    const row = rows.get(key) ?? { kind: outcome.kind, names: [], cells };
    row.names.push(titleOf(outcome));
    rows.set(key, row);
  }
  return { columns: all.map(({ ids }) => ids), rows: [...rows.values()] };
}
