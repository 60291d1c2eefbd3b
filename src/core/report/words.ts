import { formatCount, plural, visible } from '../base/text/wording.ts';
import { kindOf, KINDS } from '../clients/kinds.ts';
import { COMPONENT_TYPES, isClientType, typeOfEntry } from '../spec/components.ts';
import { componentsIn, isType, isUnchecked } from './outcomes.ts';
import type { TypeOutcome } from './outcomes.ts';
import type { Evidence, Kind, Location, Outcome, PluginReport, Status } from './types.ts';

export function titleOf(outcome: Outcome): string {
  if (isType(outcome)) return COMPONENT_TYPES[outcome.kind].title;
  if (outcome.name === '') return outcome.kind === 'plugin' ? 'Unnamed plugin' : '""';
  return visible(outcome.name.slice(0, 300)) + (outcome.kind === 'path' && outcome.folder ? '/' : '');
}

/** For a component or the plugin that does not load, given the rules of its findings. */
export function wordForStop(kind: Kind, status: Status, rules: readonly string[]): string {
  if (status === 'unreached') return 'Not reached';
  if (rules.includes('client/turned-off')) return 'Turned off';
  if (rules.includes('client/loses-symlink')) return 'Lost';
  if (status === 'failed') return kind === 'plugin' ? 'Rejected' : 'Skipped';
  if (rules.includes('client/lacks-transport')) return 'Skipped';
  const held = kindOf(kind);
  return held && KINDS[held].hasOwnFile ? 'Not found' : 'Not read';
}

/** Each failure boundary has a word of its own. */
export function statusWord(outcome: Outcome): string {
  const { kind, status, findings } = outcome;
  if (isUnchecked(outcome)) return 'Not checked';
  if (outcome.uncertain) return 'Unknown';
  if (outcome.cannotStart) return 'Cannot start';
  if (outcome.cutShort) return 'Cut short';
  if (status === 'absent') return 'Not present';
  if (outcome.needs) return `${status === 'loaded' ? 'Loads, needs' : 'Needs'} ${outcome.needs.replaceAll('`', '')}`;
  if (status === 'loaded') return kind === 'extension' || kind === 'path' || kind === 'field' ? 'Read' : 'Loads';
  const rules = findings.map(({ rule }) => rule);
  if (outcome.excuse === 'turned-off') return 'Turned off';
  if (outcome.excuse && isClientType(typeOfEntry(kind)?.kind ?? kind)) return 'Not supported';
  if (status === 'ignored' && !rules.includes('client/does-not-look')) return 'Ignored';
  return status === 'failed' && isType(outcome) ? 'Disabled' : wordForStop(kind, status, rules);
}

/** What a client does about a failure. It is derived from the status, since a finding is the same for every client. */
export function consequenceOf(outcome: Outcome): string | undefined {
  if (outcome.status === 'ignored' && outcome.kind === 'field')
    return 'A client reports this field, ignores it and continues.';
  // A client's own note says what it does.
  if (outcome.status !== 'failed' || isUnchecked(outcome) || outcome.uncertain || outcome.cause?.startsWith('client/'))
    return undefined;
  if (outcome.kind === 'plugin') return 'A client rejects the whole plugin.';
  if (isType(outcome))
    return `A client loads no ${COMPONENT_TYPES[outcome.kind].plural}, but loads the rest of the plugin.`;
  return `A client skips this ${outcome.kind} and loads the rest.`;
}

/** Also says how many entries only other clients find, since the verdict counts those too. */
export function tallyOf(type: TypeOutcome, { foundByOthers }: PluginReport): string | undefined {
  if (type.status !== 'loaded') return undefined;
  const kind = kindOf(type.kind);
  const more = kind ? foundByOthers[kind] : 0;
  return ownTally(type) + (more > 0 ? `; other clients find ${formatCount(more)} more` : '');
}

function ownTally(type: TypeOutcome): string {
  const entries = componentsIn(type);
  if (entries.length === 0) return 'None';
  const sure = entries.filter(({ uncertain }) => !uncertain);
  const loaded = sure.filter(({ status }) => status === 'loaded').length;
  const known = `${formatCount(loaded)} of ${formatCount(entries.length)} ${plural(entries.length, 'loads', 'load')}`;
  const unknown = `${formatCount(entries.length - sure.length)} unknown`;
  return sure.length === entries.length ? known : sure.length === 0 ? unknown : `${known}, ${unknown}`;
}

export function placeOf({ path, range }: Location): string {
  return visible(range ? `${path}:${range.start.line}:${range.start.column}` : path);
}

export function evidenceInWords(evidence: Evidence): string {
  return 'source' in evidence
    ? `read from ${evidence.source}`
    : `seen in version ${evidence.version}, with the test plugin ${evidence.fixture}`;
}
