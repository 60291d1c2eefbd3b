// This plugin against every named client, by what each declares.
import { listed } from '../base/text/wording.ts';
import { findClient, NAMED_CLIENTS } from '../clients/profiles.ts';
import type { Reading } from '../clients/readings.ts';
import type { PluginFacts } from '../load/load.ts';
import type { Transport } from '../spec/components.ts';
import { causeOf, flatten, isType, isUnchecked } from './outcomes.ts';
import { reportOf } from './report.ts';
import type { Finding, Kind, Outcome, PluginReport } from './types.ts';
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

/** A rule, as its findings name it. */
type Cause = Pick<Finding, 'rule' | 'title'>;

/** Why a part fares as it does. None names a client, so that clients that agree have equal reasons. */
type Reason =
  | { kind: 'valid' | 'foreign-namespace' | 'lacks-type' }
  | { kind: 'own-namespace'; isHearsay: boolean }
  | { kind: 'lacks-transport'; transport: Transport }
  | { kind: 'by-reading'; readings: Reading[]; cause: Cause | undefined }
  | { kind: 'fails' | 'plugin-fails' | 'holder-fails' | 'unchecked' | 'disputed' | 'not-portable'; cause: Cause };

function ruleOf({ rule, title }: Finding): Cause {
  return { rule, title };
}

/** `stop` is the outermost failure above it. */
function reasonOf(outcome: Outcome, stop: Outcome | undefined, isHearsay = false): Reason {
  const failure = outcome.status === 'failed' ? outcome : outcome.status === 'unreached' ? stop : undefined;
  const finding = failure && causeOf(failure);
  if (outcome.loadsIn && (outcome.status === 'loaded' || outcome.status === 'failed')) {
    const why = finding ?? outcome.findings.find(({ disputed, rule }) => disputed && rule.startsWith('skill/'));
    return { kind: 'by-reading', readings: outcome.loadsIn, cause: why && ruleOf(why) };
  }
  if (failure && finding) {
    const cause = ruleOf(finding);
    if (isUnchecked(failure)) return { kind: 'unchecked', cause };
    if (failure.findings.every(({ severity, disputed }) => severity !== 'error' || disputed))
      return { kind: 'disputed', cause };
    return { kind: failure === outcome ? 'fails' : failure.kind === 'plugin' ? 'plugin-fails' : 'holder-fails', cause };
  }
  if (outcome.kind === 'extension')
    return outcome.status === 'loaded' ? { kind: 'own-namespace', isHearsay } : { kind: 'foreign-namespace' };
  if (outcome.status === 'loaded') return { kind: 'valid' };
  if (outcome.kind === 'server' && outcome.launch)
    return { kind: 'lacks-transport', transport: outcome.launch.transport };
  const [first] = outcome.findings;
  return first ? { kind: 'not-portable', cause: ruleOf(first) } : { kind: 'lacks-type' };
}

const READING_WORDS = { spec: 'by the spec', lenient: 'in a lenient client', strict: 'in a strict client' };

function cellOf(reason: Reason): Cell {
  const title = 'cause' in reason ? reason.cause?.title : undefined;
  switch (reason.kind) {
    case 'valid':
      return { fate: 'loads', reason: 'It is valid, and of a kind that the client declares.' };
    case 'own-namespace':
      return {
        fate: 'reads',
        reason: `This is the client’s own namespace${reason.isHearsay ? ', according to third parties' : ''}. Its contents are not checked here.`,
      };
    case 'by-reading':
      return {
        fate: 'differs',
        reason: `It loads only ${listed(reason.readings.map((reading) => READING_WORDS[reading]))}, because ${title}. Clients do not declare how they read skills.`,
      };
    case 'disputed':
      return { fate: 'differs', reason: `Some clients go on and some do not when ${title}.` };
    case 'unchecked':
      return { fate: 'unknown', reason: `It could not be checked, because ${title}.` };
    case 'fails':
      return { fate: 'fails', reason: `It fails because ${title}.` };
    case 'plugin-fails':
      return { fate: 'fails', reason: `It is not reached. The plugin is rejected because ${title}.` };
    case 'holder-fails':
      return { fate: 'fails', reason: `It is not reached. What holds it fails because ${title}.` };
    case 'foreign-namespace':
      return { fate: 'ignored', reason: 'It is not known to be this client’s namespace.' };
    case 'lacks-transport':
      return { fate: 'ignored', reason: `The client does not declare \`${reason.transport}\`.` };
    case 'lacks-type':
      return { fate: 'ignored', reason: 'The client does not declare it.' };
    case 'not-portable':
      return {
        fate: 'ignored',
        reason: `The portable format ignores it: ${title}. A client may still read it for a layout of its own.`,
      };
  }
}

function partsOf({ outcome: plugin, client }: PluginReport): { outcome: Outcome; reason: Reason }[] {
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
    .map((outcome) => ({ outcome, reason: reasonOf(outcome, stops.get(outcome), findClient(client)?.isHearsay) }));
}

export function matrixOf(facts: PluginFacts): Matrix {
  const columns = new Map<string, { ids: string[]; parts: ReturnType<typeof partsOf> }>();
  for (const { id } of NAMED_CLIENTS) {
    const parts = partsOf(reportOf(facts, { client: id }));
    const key = JSON.stringify(parts.map(({ reason }) => reason));
    const column = columns.get(key) ?? { ids: [], parts };
    column.ids.push(id);
    columns.set(key, column);
  }

  const all = [...columns.values()];
  const rows = new Map<string, MatrixRow>();
  for (const [index, { outcome }] of (all[0]?.parts ?? []).entries()) {
    const reasons = all.flatMap(({ parts }) => parts[index]?.reason ?? []);
    const key = JSON.stringify([outcome.kind, reasons]);
    const row = rows.get(key) ?? { kind: outcome.kind, names: [], cells: reasons.map(cellOf) };
    row.names.push(titleOf(outcome));
    rows.set(key, row);
  }
  return { columns: all.map(({ ids }) => ids), rows: [...rows.values()] };
}
