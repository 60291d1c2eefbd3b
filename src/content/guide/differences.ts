// Where each real client loads something other than what a section says. This comes from the table of rules by client,
// whose cells the tests compare with the records of real runs.
import type { Cell, Matrix, MatrixRow } from '../../core/report/matrix.ts';
import { isClientNote } from '../../core/report/outcomes.ts';
import { idOfSection } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { fixtureChapters } from '../clients/chapters.ts';
import type { Fixture } from '../clients/fixture.ts';
import { WITNESS } from '../clients/fixtures/rules.ts';
import type { Chapter, RuleEntry } from '../rules/reference.ts';
import { isWithin } from './index.ts';

/** A fixture, and its result in the specification (the first column) and in each client. */
export interface Trial {
  fixture: string;
  /** The rule whose failing example it is. */
  rule: Pick<RuleEntry, 'id' | 'section' | 'title' | 'effect'> | undefined;
  matrix: Matrix;
}

/** What one client did with one skill or server of a fixture. */
export interface Sighting {
  client: string;
  fixture: string;
  sections: SectionId[];
  /** Left out when the client did as the specification says. */
  difference: Difference | undefined;
}

export interface Difference {
  fixture: string;
  /** The title of the rule that the case is about, unless it is only about the client's own behaviour. */
  about: string | undefined;
  expected: string;
  got: string;
  /** Why, if there is more to say. Backticks mark code. */
  reason: string;
  /** For a client that was not run: the address of the code that does it. */
  source: string | undefined;
  /** The specification lets a client do this. */
  isAllowed: boolean;
}

/** A client's extra requirement has no rule of ours, so it is listed under the section that defines the part. */
const DEFINED_IN: Partial<Record<MatrixRow['kind'], SectionId>> = {
  plugin: '5.2',
  source: '7.2.2',
  skill: '7.1',
  server: '7.2.1',
};

/** A server that is listed has loaded. The specification does not promise that it starts. */
function loads({ result }: Cell): boolean {
  return result === 'loads' || result === 'cannot-start' || result === 'cut-short';
}

function has(cell: Cell, rule: string): boolean {
  return cell.findings.some((finding) => finding.rule === rule);
}

/** The cells of the specification and of one client. */
type Pair = readonly [spec: Cell, own: Cell];

function pairOf(row: MatrixRow | undefined, column: number): Pair | undefined {
  const [spec, own] = [row?.cells[0], row?.cells[column]];
  return spec && own && spec.result !== 'unknown' && own.result !== 'unknown' ? [spec, own] : undefined;
}

function differs([spec, own]: Pair): boolean {
  return loads(spec) !== loads(own);
}

/** The section that a client's own reason goes against. */
function sectionOfHabit(own: Cell, kind: MatrixRow['kind']): SectionId | undefined {
  const note = own.findings.find(isClientNote);
  return has(own, 'client/refuses') ? DEFINED_IN[kind] : note && idOfSection(note.section);
}

/** The sections that say that the rest of the plugin still loads when this rule is broken. */
function boundariesOf({ id, effect }: NonNullable<Trial['rule']>): SectionId[] {
  if (effect !== 'skips' && effect !== 'disables') return [];
  return /^(mcp|server)\//.test(id) ? ['7.2.2', '11.3'] : ['11.3'];
}

function sightingsIn({ fixture, rule: anyRule, matrix: { clients, rows } }: Trial, column: number): Sighting[] {
  const plugin = pairOf(
    rows.find(({ kind }) => kind === 'plugin'),
    column,
  );
  const rejection = plugin?.every(loads) ? undefined : plugin;
  const parts = rows.filter(({ kind }) => kind === 'skill' || kind === 'server');
  const isWitness = ({ names }: MatrixRow): boolean => names.every((name) => name === WITNESS);
  // Witnesses are valid parts added to each fixture. If it has no others, they show that the finding stopped nothing.
  const needsWitness = parts.every(isWitness) && (anyRule?.effect === 'loads' || anyRule?.effect === 'ignores');

  return parts.flatMap((row) => {
    const part = pairOf(row, column);
    if (!part) return [];
    const [spec, own] = rejection ?? part;
    const isUnread = has(own, 'client/does-not-look');
    // A client that loses the part for another reason does not count as agreeing with the specification.
    if (!differs(part) && (isUnread || differs([spec, own]))) return [];

    const isAllowed = loads(spec) && has(own, 'client/lacks-transport');
    const rule = isUnread || isAllowed || anyRule?.id.startsWith('client/') ? undefined : anyRule;
    const cause = loads(spec) ? undefined : spec.findings[0];
    const subject = rejection || needsWitness || !isWitness(row) ? rule : undefined;
    const habit = differs(part) ? sectionOfHabit(own, rejection ? 'plugin' : row.kind) : undefined;
    const section = isAllowed ? '7.2.1/transports' : cause ? idOfSection(cause.section) : (subject?.section ?? habit);
    // Only a rule's example shows which section a failure to start belongs to.
    const cannotStart = subject !== undefined && loads(spec) && own.result === 'cannot-start';
    const findings = own.findings.filter((finding) => (finding.rule === 'client/cannot-start') === cannotStart);
    // The run on a rule's example only lists servers. Starting was seen on the fixture that the finding names.
    const seen = cannotStart ? findings[0]?.evidence : undefined;
    const difference = {
      fixture: seen && 'fixture' in seen ? seen.fixture : fixture,
      about: (cause ?? subject)?.title,
      expected: spec.word,
      got: own.word,
      // `about` and `got` already say that the client tolerates the error.
      reason: findings
        .filter((finding) => finding.rule !== 'client/tolerates')
        .map(({ message }) => message)
        .join(' '),
      source: findings.flatMap(({ evidence }) => (evidence && 'source' in evidence ? evidence.source : [])).at(-1),
      isAllowed,
    };
    return {
      client: clients[column] ?? '',
      fixture,
      sections: [...(section ? [section] : []), ...(rule && loads(part[0]) ? boundariesOf(rule) : [])],
      difference: differs(part) || cannotStart ? difference : undefined,
    };
  });
}

export function sightingsOf(trials: readonly Trial[]): Sighting[] {
  return trials.flatMap((trial) =>
    trial.matrix.clients.flatMap((_id, column) => (column === 0 ? [] : sightingsIn(trial, column))),
  );
}

export interface ClientInSection {
  /** How many fixtures test this section on the client. At 0, nothing is known. */
  tried: number;
  differences: Difference[];
}

export function clientInSection(sightings: readonly Sighting[], section: SectionId, client: string): ClientInSection {
  const own = sightings.filter((one) => one.client === client && one.sections.some((id) => isWithin(id, section)));
  const differences: Difference[] = [];
  for (const { difference: one } of own) {
    if (!one) continue;
    const isTold = differences.some(({ about, got, reason }) =>
      one.about === undefined ? reason === one.reason : about === one.about && got === one.got,
    );
    if (!isTold) differences.push(one);
  }
  return { tried: new Set(own.map(({ fixture }) => fixture)).size, differences };
}

/** The rows of the table of rules by client. Rules about this tool's limits are left out: they are slow, and show nothing. */
export function casesOf(chapters: readonly Chapter[]): { fixture: Fixture; rule: Trial['rule'] }[] {
  const rules = chapters.flatMap((chapter) => chapter.rules);
  return fixtureChapters(chapters)
    .flatMap(({ rows }) => rows)
    .map(({ fixture, rule }) => ({ fixture, rule: rules.find(({ id }) => id === rule) }))
    .filter(({ rule }) => rule?.kind !== 'limit');
}
