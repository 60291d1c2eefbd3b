// Sets what our model says of a plugin beside what the real client listed.
import { posix } from 'node:path';
import { SANDBOX_VARIABLE } from '../../src/content/clients/fixture.ts';
import type { Observation } from '../../src/content/clients/record.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { asCode } from '../../src/core/base/text/wording.ts';
import { COMPONENT_KINDS } from '../../src/core/clients/kinds.ts';
import { flatten } from '../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../src/core/report/report.ts';
import type { Outcome } from '../../src/core/report/types.ts';

export async function predict(files: FileLiterals, client: string): Promise<Outcome[]> {
  return flatten((await loadPlugin(filesOf(files), { client })).outcome);
}

function keyOf(outcome: Outcome, skillsBy: string): string {
  if (outcome.kind === 'hook') return outcome.name.toLowerCase();
  if (outcome.kind !== 'skill') return ('listedAs' in outcome && outcome.listedAs) || outcome.name;
  const folder = posix.dirname(outcome.location.path);
  if (skillsBy === 'path') return folder;
  return ['.', 'skills'].includes(folder) ? (outcome.declaredName ?? outcome.name) : posix.basename(folder);
}

/** Clients are run with an empty PATH and no network, so neither a bare command nor a remote server starts. */
function starts(outcome: Outcome): boolean {
  if (outcome.kind !== 'server' || outcome.cannotStart) return false;
  return outcome.launch?.transport === 'stdio' && !/^\w+$/.test(outcome.launch.command);
}

/** A run has no login, and only one of the user's variables. A server that needs more may start or not. */
function isUntested({ needs }: Outcome, list: string): boolean {
  return list === 'started' && needs !== undefined && needs !== asCode(SANDBOX_VARIABLE);
}

type Lists = Record<string, string[]>;

/** The two are equal if the model is right. What it calls unknown is left out of both. */
export function sideBySide(
  outcomes: readonly Outcome[],
  seen: Observation,
  skillsBy: string,
): { predicted: Lists; listed: Lists } {
  const [predicted, listed]: [Lists, Lists] = [{}, {}];
  function compare(list: string, kind: string, names: readonly string[], test = (_one: Outcome) => true): void {
    const own = outcomes.filter((one) => one.kind === kind);
    const doubted = own
      .filter((one) => one.uncertain === true || isUntested(one, list))
      .map((one) => keyOf(one, skillsBy));
    const sure = (keys: readonly string[]): string[] => keys.filter((key) => !doubted.includes(key)).toSorted();
    predicted[list] = sure(
      own.filter((one) => one.status === 'loaded' && test(one)).map((one) => keyOf(one, skillsBy)),
    );
    listed[list] = sure(kind === 'hook' ? names.map((name) => name.toLowerCase()) : names);
  }
  for (const kind of COMPONENT_KINDS) compare(`${kind}s`, kind, seen[`${kind}s`] ?? []);
  if (seen.started) compare('started', 'server', seen.started, starts);
  if (seen.cut) compare('cut', 'skill', seen.cut, ({ cutShort }) => cutShort === true);
  return { predicted, listed };
}
