import { describe, expect, test } from 'vitest';
import { canRun } from '../../../../scripts/clients/ask.ts';
import { DRIVERS } from '../../../../scripts/clients/drivers/index.ts';
import { doubtsIn, predict, sideBySide } from '../../../../scripts/clients/predict.ts';
import { digestOf, readRecord } from '../../../../scripts/clients/records.ts';
import type { Fixture } from '../../../../src/content/clients/fixture.ts';
import { FIXTURES } from '../../../../src/content/clients/fixtures/index.ts';
import { memoised } from '../../../../src/core/base/memoised.ts';
import { RUN_CLIENTS } from '../../../../src/core/clients/profiles.ts';

test('each client that we ran has a driver', () => {
  expect(DRIVERS.map(({ id }) => id)).toEqual(RUN_CLIENTS.map(({ id }) => id));
});

describe.each(RUN_CLIENTS)('$id', (client) => {
  const { version, skillsBy, results } = readRecord(client.id);
  const predictionOf = memoised((fixture: Fixture) => predict(fixture, client.id));

  test('the page names the version that was run', () => {
    expect(client.basis).toEqual({ kind: 'ran', version });
  });

  test('the record is of the fixtures as they are now: if not, run `npm run clients -- --changed`', () => {
    const recorded = Object.entries(results).map(([id, { files }]) => `${id} ${files}`);
    const run = FIXTURES.filter((one) => DRIVERS.some((driver) => driver.id === client.id && canRun(driver, one)));
    expect(recorded).toEqual(run.map((fixture) => `${fixture.id} ${digestOf(fixture)}`));
  });

  test.each(FIXTURES.filter(({ id }) => results[id]))('$id loads as recorded', async (fixture) => {
    const { predicted, listed } = sideBySide(await predictionOf(fixture), results[fixture.id], skillsBy);
    expect(predicted).toEqual(listed);
  });

  // They are left out of the comparison above, so a model must not answer "unknown" unnoticed.
  test('the answers that are unknown are the listed ones: if that is meant, run `npx vitest run records -u`', async () => {
    const unknown: string[] = [];
    for (const fixture of FIXTURES)
      unknown.push(...doubtsIn(await predictionOf(fixture)).map((part) => `${fixture.id} ${part}`));
    await expect(`${unknown.join('\n')}\n`).toMatchFileSnapshot(`../../../fixtures/unknown-answers/${client.id}.txt`);
  });
});
