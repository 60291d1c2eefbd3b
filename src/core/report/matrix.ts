// This plugin's components, by client.
import { parentPath } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import { asCode, visible } from '../base/text/wording.ts';
import type { Component } from '../clients/components.ts';
import { cannotStart, excuseFor, isCutShort, isUncertain, LOADS } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
import { KINDS } from '../clients/kinds.ts';
import { findClient } from '../clients/profiles.ts';
import type { ClientResult } from '../clients/result.ts';
import * as rules from '../clients/rules.ts';
import type { Survey } from '../clients/survey.ts';
import type { Fix } from '../load/fixes/fix.ts';
import { throughSymlink } from '../load/reading/path-rules.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { findingOf, needsOf, traitIn } from './finding.ts';
import type { Finding, Location } from './types.ts';
import { wordForStop } from './words.ts';

export interface Cell {
  /** `excused` is for a part that does not load, where that is no loss. */
  result: 'loads' | 'cannot-start' | 'cut-short' | 'fails' | 'excused' | 'unknown';
  word: string;
  /** What its user must supply before it works. Backticks mark code. */
  needs?: string;
  /** False where the client stops above this part. */
  isReached?: boolean;
  /** Why, where no finding says so. Backticks mark code. */
  says?: string;
  /** Why. Empty when there is nothing to explain. */
  findings: Finding[];
}

export interface MatrixRow {
  /** `source` is the row for the files and folders that contain the components, and `install` is for the marketplace. */
  kind: 'install' | 'plugin' | 'source' | Component['kind'];
  /** Many parts with the same results share a row. Its cells explain the first of them. */
  names: string[];
  location: Location;
  /** Why it does not load everywhere, in a few words. Backticks mark code. */
  cause: string;
  differs: boolean;
  cells: Cell[];
}

export interface Matrix {
  clients: string[];
  rows: MatrixRow[];
}

const MOST_UNFOLDED = 3;

interface Reasoned extends Omit<Cell, 'findings'> {
  reasons: readonly Fact[];
}

function reasoned(kind: Exclude<MatrixRow['kind'], 'install'>, decision: LoadDecision, passedOver?: Fact): Reasoned {
  const { status, cause, notes } = decision;
  const own = cause && !notes.includes(cause) ? [cause, ...notes] : notes;
  const reasons = own.length === 0 && status === 'ignored' && passedOver ? [passedOver] : own;
  if (isUncertain(decision) || cause?.rule.limit)
    return {
      result: 'unknown',
      word: 'Unknown',
      reasons: reasons.filter(({ rule }) => rule === rules.unknown || rule.limit),
    };
  if (cannotStart(decision)) return { result: 'cannot-start', word: 'Cannot start', reasons };
  if (isCutShort(decision)) return { result: 'cut-short', word: 'Cut short', reasons };
  if (excuseFor(decision) === 'needs-setting')
    return { result: 'excused', word: 'Waits', needs: needsOf(decision), reasons };
  if (status === 'loaded')
    return {
      result: 'loads',
      word: kind === 'plugin' || kind === 'source' ? 'Accepted' : 'Loads',
      needs: needsOf(decision),
      reasons,
    };
  const lack = notes.find((note) => isFactOf(note, rules.lacksType));
  if (lack && status === 'ignored')
    return { result: 'excused', word: lack.data.client.basis ? `No ${kind}s` : 'Ignored', reasons };
  const ids = reasons.map(({ rule }) => rule.id);
  return {
    result: excuseFor(decision) ? 'excused' : 'fails',
    word: wordForStop(kind === 'source' ? 'mcp' : kind, status, ids),
    reasons,
    isReached: status !== 'unreached',
  };
}

function installCell({ client, plugin, listed }: ClientResult): Reasoned {
  const excused = (word: string, says: string): Reasoned => ({ result: 'excused', word, says, reasons: [] });
  if (!client.basis) return excused('No rule', 'The specification says nothing about marketplaces.');
  if (!listed) return excused('Not checked', `We do not predict what ${client.label} installs from a marketplace.`);
  const { verdict, offers } = listed;
  if (!verdict) return excused('No file', `This repository has no marketplace file that ${client.label} reads.`);
  const file = asCode(verdict.file.path.replaceAll('../', ''));
  if (!offers[0] && verdict.decision.status === 'loaded')
    return excused('Not listed', `${client.label} reads only ${file}, which has no entry for this folder.`);
  const cell = reasoned('plugin', offers[0] ? plugin : verdict.decision);
  if (cell.result === 'loads')
    return { result: 'loads', word: 'Installs', says: `${client.label} installs it from ${file}.`, reasons: [] };
  return cell.result === 'fails' ? { ...cell, word: 'Fails' } : cell;
}

function aboutOf(fact: Fact): string | undefined {
  if (fact.rule === rules.losesSymlink || fact.rule === throughSymlink) return 'a symlink';
  if (isFactOf(fact, rules.lacksTransport)) return `\`${fact.data.transport}\``;
  if (isFactOf(fact, rules.cannotRead) || isFactOf(fact, rules.tolerates)) return fact.data.error.rule.title;
  if (fact.rule === rules.refusesDraft || !fact.rule.id.startsWith('client/')) return fact.rule.title;
  return fact.rule === rules.doesNotLook || fact.rule === rules.looksElsewhere ? undefined : traitIn(fact)?.trait.about;
}

function causeOf(kind: MatrixRow['kind'], cells: readonly Reasoned[], { path }: Location): string {
  // A failure of the whole plugin or file is not caused by this part.
  const troubled = cells.filter(
    ({ result, isReached }) => result !== 'loads' && result !== 'excused' && isReached !== false,
  );
  const [about] = troubled.flatMap(({ reasons }) => reasons.flatMap((fact) => aboutOf(fact) ?? []));
  if (troubled.length === 0 || kind === 'install') return about ?? '';
  return about ?? (kind === 'plugin' || kind === 'source' ? `in ${asCode(path)}` : KINDS[kind].placeInWords(path));
}

/** `offer` registers a fix, and returns the id that is used to request it. */
export async function matrixOf(
  { facts, components, resultFor }: Survey,
  clients: readonly string[],
  offer: (fix: Fix) => string,
): Promise<Matrix> {
  const columns: ClientResult[] = [];
  for (const client of clients.flatMap((id) => findClient(id) ?? [])) columns.push(await resultFor(client));
  const ignored = new Map(
    facts.children
      .flatMap((child) => [child, ...child.children])
      .flatMap(({ subject, location, found }) => (subject.kind === 'path' ? [[location.path, found[0]] as const] : [])),
  );
  /** The specification's reason for ignoring this path, or a folder above it. */
  const whyIgnored = (path: string): Fact | undefined =>
    path === '' ? undefined : (ignored.get(path) ?? whyIgnored(parentPath(path)));

  function rowOf(kind: MatrixRow['kind'], names: string[], location: Location, cells: Reasoned[]): MatrixRow {
    const worded = (fact: Fact): Finding => {
      const ids = fact.fixes.map(offer);
      return findingOf(facts, fact, (index) => ids[index] ?? '');
    };
    return {
      kind,
      names,
      location,
      cause: causeOf(kind, cells, location),
      differs: new Set(cells.flatMap(({ result }) => (result === 'excused' ? [] : result))).size > 1,
      cells: cells.map(({ reasons, ...cell }) => ({ ...cell, findings: reasons.map(worded) })),
    };
  }

  const groups = new Map<string, { component: Component; cells: Reasoned[] }[]>();
  for (const component of components) {
    const { kind, facts: own, isPortable } = component;
    const passedOver = isPortable ? undefined : whyIgnored(own.location.path);
    const cells = columns.map(({ client, decisionFor }) =>
      reasoned(kind, decisionFor(component), client.basis ? undefined : passedOver),
    );
    const likeness = cells.map(({ word, needs, reasons }) => [
      word,
      needs,
      reasons.map((fact) => [fact.rule.id, aboutOf(fact)]),
    ]);
    const key = JSON.stringify([kind, likeness]);
    const group = groups.get(key) ?? [];
    group.push({ component, cells });
    groups.set(key, group);
  }

  const rows = [...groups.values()].flatMap((group) =>
    (group.length > MOST_UNFOLDED ? [group] : group.map((one) => [one])).flatMap((alike) => {
      const names = alike.map(({ component }) => visible(component.name.slice(0, 300)));
      return alike[0] ? rowOf(alike[0].component.kind, names, alike[0].component.facts.location, alike[0].cells) : [];
    }),
  );
  const rank = ({ differs, cells }: MatrixRow): number =>
    differs ? 0 : cells.some(({ result }) => result === 'loads') ? 2 : 1;
  const whole = rowOf(
    'plugin',
    [],
    facts.location,
    columns.map(({ plugin }) => reasoned('plugin', plugin)),
  );
  const sources = rowOf(
    'source',
    [],
    facts.location,
    columns.map(({ brokenSource }) => reasoned('source', brokenSource ?? LOADS)),
  );
  return {
    clients: columns.map(({ client }) => client.id),
    rows: [
      ...(columns.some(({ listed }) => listed) ? [rowOf('install', [], facts.location, columns.map(installCell))] : []),
      ...(rank(whole) < 2 || rows.length === 0 ? [whole] : []),
      ...(rank(sources) < 2 ? [sources] : []),
      // Each kind stays together, and the one with a difference comes first.
      ...[
        ...groupBy(
          rows.toSorted((a, b) => rank(a) - rank(b)),
          ({ kind }) => kind,
        ).values(),
      ].flat(),
    ],
  };
}
