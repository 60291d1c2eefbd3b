import { formatCount, plural, visible } from '../base/text/wording.ts';
import { COMPONENT_TYPES } from '../spec/components.ts';
import { componentsIn, isType, isUnchecked } from './outcomes.ts';
import type { TypeOutcome } from './outcomes.ts';
import type { Location, Outcome } from './types.ts';

export function titleOf(outcome: Outcome): string {
  if (isType(outcome)) return COMPONENT_TYPES[outcome.kind].title;
  if (outcome.name === '') return outcome.kind === 'plugin' ? 'Unnamed plugin' : '""';
  return visible(outcome.name.slice(0, 300)) + (outcome.kind === 'path' && outcome.folder ? '/' : '');
}

/** Each failure boundary has a word of its own. */
export function statusWord(outcome: Outcome): string {
  if (outcome.kind === 'extension' && outcome.status === 'loaded') return 'Read';
  if (outcome.status !== 'failed') {
    return { loaded: 'Loads', ignored: 'Ignored', unreached: 'Not reached', absent: 'Not present' }[outcome.status];
  }
  if (isUnchecked(outcome)) return 'Not checked';
  return outcome.kind === 'plugin' ? 'Rejected' : isType(outcome) ? 'Disabled' : 'Skipped';
}

/** What a client does about a failure. It comes from the status, since a finding is the same for every client. */
export function consequenceOf(outcome: Outcome): string | undefined {
  if (outcome.status === 'ignored' && outcome.kind === 'field')
    return 'A client reports this field, ignores it and goes on.';
  if (outcome.status !== 'failed' || isUnchecked(outcome)) return undefined;
  if (outcome.kind === 'plugin') return 'A client rejects the whole plugin.';
  if (isType(outcome)) return `A client loads no ${COMPONENT_TYPES[outcome.kind].plural}, and goes on with the rest.`;
  return `A client skips this ${outcome.kind} and loads the rest.`;
}

export function tallyOf(type: TypeOutcome): string | undefined {
  if (type.status !== 'loaded') return undefined;
  const entries = componentsIn(type);
  const loaded = entries.filter(({ status }) => status === 'loaded').length;
  return entries.length === 0
    ? 'None'
    : `${formatCount(loaded)} of ${formatCount(entries.length)} ${plural(entries.length, 'loads', 'load')}`;
}

export function placeOf({ path, range }: Location): string {
  return visible(range ? `${path}:${range.start.line}:${range.start.column}` : path);
}
