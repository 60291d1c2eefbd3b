import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DRIVERS } from '../../../../scripts/clients/drivers/index.ts';
import { digestOf, readRecord } from '../../../../scripts/clients/records.ts';
import { FIXTURES } from '../../../../src/content/clients/fixtures/index.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { memoised } from '../../../../src/core/base/memoised.ts';
import { byKind } from '../../../../src/core/clients/kinds.ts';
import { RUN_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import type { Outcome } from '../../../../src/core/report/types.ts';
import { load } from '../../../support/plugins.ts';

function keyOf(outcome: Outcome, skillsBy: string) {
  if (outcome.kind !== 'skill') return outcome.name;
  const folder = posix.dirname(outcome.location.path);
  if (skillsBy === 'path') return folder;
  return ['.', 'skills'].includes(folder) ? (outcome.declaredName ?? outcome.name) : posix.basename(folder);
}

/** Clients are run with an empty PATH and no network, so neither a bare command nor a remote server starts. */
function starts(outcome: Outcome) {
  if (outcome.kind !== 'server' || outcome.status !== 'loaded' || outcome.cannotStart) return false;
  return outcome.launch?.transport === 'stdio' && !/^\w+$/.test(outcome.launch.command);
}

test('each client that we ran has a driver', () => {
  expect(DRIVERS.map(({ id }) => id)).toEqual(RUN_CLIENTS.map(({ id }) => id));
});

describe.each(RUN_CLIENTS)('$id', (client) => {
  const { version, skillsBy, results } = readRecord(client.id);
  const outcomesOf = memoised(async (files: FileLiterals) =>
    flatten((await load(files, { client: client.id })).outcome),
  );

  test('the page names the version that was run', () => {
    expect(client.basis).toEqual({ kind: 'ran', version });
  });

  test('the record is of the fixtures as they are now: if not, run `npm run clients -- --changed`', () => {
    const recorded = Object.entries(results).map(([id, { files }]) => `${id} ${files}`);
    expect(recorded).toEqual(FIXTURES.map((fixture) => `${fixture.id} ${digestOf(fixture)}`));
  });

  test.each(FIXTURES.filter(({ id }) => results[id]))('$id loads as recorded', async ({ id, files }) => {
    const all = await outcomesOf(files);
    const keys = (isWanted: (outcome: Outcome) => boolean) =>
      all
        .filter(isWanted)
        .map((outcome) => keyOf(outcome, skillsBy))
        .toSorted();
    const doubted = keys(({ uncertain }) => uncertain === true);
    const sure = (names?: string[]) => names?.filter((name) => !doubted.includes(name));
    const loaded = (wanted: string) => sure(keys(({ kind, status }) => kind === wanted && status === 'loaded'));
    const { started, ...lists } = results[id] ?? {};
    expect({ ...byKind(loaded), started: started && sure(keys(starts)) }).toEqual({
      ...byKind((kind) => sure(lists[`${kind}s`])),
      started: sure(started),
    });
  });

  // They are left out of the comparison above, so a model must not answer "unknown" unnoticed.
  test('the answers that are unknown are the listed ones: if that is meant, run `npx vitest run records -u`', async () => {
    const unknown: string[] = [];
    for (const { id, files } of FIXTURES) {
      const all = await outcomesOf(files);
      unknown.push(...all.filter(({ uncertain }) => uncertain).map((outcome) => `${id} ${outcome.id}`));
    }
    await expect(`${unknown.join('\n')}\n`).toMatchFileSnapshot(`../../../fixtures/unknown-answers/${client.id}.txt`);
  });
});
