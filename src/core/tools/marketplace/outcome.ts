// What each client installs before and after a change to the marketplace files, and why not the rest.
import { groupBy, lastOfEach } from '../../base/group-by.ts';
import { listed } from '../../base/text/wording.ts';
import type { RunClient } from '../../clients/profile.ts';
import { labelOf } from '../../clients/profiles.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';
import type { Item } from '../item.ts';
import { rowFinder } from './harm.ts';
import type { Installs } from './offers.ts';
import type { Plugin } from './plugins.ts';

export interface Outcome {
  /** How many the repository has. Copies for different clients count once. */
  plugins: number;
  /** How many of them each client installs. */
  counts: { client: RunClient; before: number; after: number }[];
  /** The files that a client refuses, and the entries that it cannot install. */
  remaining: Item[];
  /** The plugins that were not listed, and the steps that were not taken. */
  leftOut: Item[];
}

/** By the message that it is for. */
function adviceIn({ verdicts }: Installs): Map<string, string> {
  const decisions = verdicts.flatMap(({ verdict }) => (verdict ? [verdict, ...verdict.offers] : []));
  const advice = decisions.flatMap(({ decision: { cause } }): [string, string][] => {
    if (!cause) return [];
    const [{ message, hint }, fix] = [wordingOf(cause), cause.fixes[0]];
    const choice = fix && `In the page, its warning offers “${fix.label}”, which is your decision.`;
    return [[message, [hint, choice].filter(Boolean).join(' ')]];
  });
  return new Map(advice);
}

function remainingIn(installs: Installs): Item[] {
  const [{ listing, rows }, advice] = [installs, adviceIn(installs)];
  const refusals = listing.flatMap(({ client, path, obstacle }) =>
    path && obstacle ? { client, name: path, reason: obstacle.reason } : [],
  );
  const failures = rows.filter(
    ({ client, status, unlisted }) => status === 'fails' && !unlisted && refusals.every((one) => one.client !== client),
  );
  return Array.from(
    groupBy([...refusals, ...failures], ({ name, reason }) => `${name} ${reason}`).values(),
    (alike) => ({
      subject: `${code(alike[0].name)} in ${listed(alike.map(({ client }) => labelOf(client)))}`,
      why: alike[0].reason,
      todo: advice.get(alike[0].reason ?? ''),
    }),
  );
}

export function outcomeOf(
  plugins: readonly Plugin[],
  before: Installs,
  after: Installs,
  leftOut: readonly Item[],
): Outcome {
  const [was, is] = [rowFinder(before), rowFinder(after)];
  const having = (find: typeof is, client: RunClient, status: string): Plugin[] =>
    plugins.filter(({ candidates }) => candidates.some(({ name }) => find(client.id, name)?.status === status));
  const clients = after.verdicts.map(({ client }) => client);
  const elsewhere = clients.flatMap((client) =>
    having(is, client, 'elsewhere').map(({ name }) => ({
      subject: `${code(name)} in ${client.label}`,
      why: 'Its entry there gives an address instead of a folder, so the install is not checked.',
    })),
  );
  return {
    plugins: plugins.length,
    counts: clients.map((client) => ({
      client,
      before: having(was, client, 'installs').length,
      after: having(is, client, 'installs').length,
    })),
    remaining: remainingIn(after),
    leftOut: lastOfEach([...leftOut, ...elsewhere], ({ subject, why }) => `${subject} ${why}`),
  };
}
