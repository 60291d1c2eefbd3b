import { expect, test } from 'vitest';
import { RECORDS } from '../../../../src/content/clients/records.ts';
import { casesOf, sightingsOf, clientInSection } from '../../../../src/content/guide/differences.ts';
import type { Trial } from '../../../../src/content/guide/differences.ts';
import { chaptersOf } from '../../../../src/content/rules/reference.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { RULES } from '../../../../src/core/report/catalogue.ts';
import { matrixOf } from '../../../../src/core/report/matrix.ts';
import type { SectionId } from '../../../../src/core/spec/sections.ts';

const clients = ['full', ...RECORDS.map(({ client }) => client), 'hermes'];
const trials: Trial[] = [];
for (const { fixture, rule } of casesOf(chaptersOf(RULES))) {
  const matrix = await matrixOf(await surveyPlugin(filesOf(fixture.files), {}), clients, () => '');
  trials.push({ fixture: fixture.id, rule, matrix });
}
const sightings = sightingsOf(trials);

test.each<[SectionId, string, fixture: string, expected: string, got: string]>([
  ['4.1', 'codex', 'rules/path/through-link/failing', 'Loads', 'Lost'],
  ['5.2', 'codex', 'rules/text/byte-order-mark/failing', 'Accepted', 'Rejected'],
  ['5.5', 'openclaw', 'rules/manifest/invalid-name/failing', 'Rejected', 'Accepted'],
  ['7.1', 'github-copilot', 'rules/client/refuses/failing', 'Loads', 'Skipped'],
  ['9.2', 'github-copilot', 'rules/server/reserved-env/failing', 'Skipped', 'Loads'],
  ['7.2.1/stdio', 'openclaw', 'openclaw/portable-start', 'Loads', 'Cannot start'],
  ['9.2', 'codex', 'codex/portable-starting', 'Loads', 'Cannot start'],
  ['11.3', 'github-copilot', 'rules/path/wrong-kind/failing', 'Accepted', 'Rejected'],
  ['skills/name', 'codex', 'rules/skill/name-mismatch/failing', 'Skipped', 'Loads'],
])('in %s, %s differs on %s', (section, client, fixture, expected, got) => {
  expect(clientInSection(sightings, section, client).differences).toContainEqual(
    expect.objectContaining({ fixture, expected, got, isAllowed: false }),
  );
});

test('agreeing is told apart from not having been tried', () => {
  expect(clientInSection(sightings, '5.5', 'codex')).toEqual({ tried: 1, differences: [] });
  // It never reads `mcp.json`, and no record shows a hook or an icon.
  expect(clientInSection(sightings, '7.2.1/stdio', 'claude-code').tried).toBe(0);
  for (const client of clients)
    for (const section of ['7.3', '4.3'] as const) expect(clientInSection(sightings, section, client).tried).toBe(0);
});

test('lacking an optional transport is said to be allowed', () => {
  expect(clientInSection(sightings, '7.2.1/transports', 'codex').differences).toMatchObject([{ isAllowed: true }]);
});

test('each difference has a section, a reason, and a recorded run or a source file', () => {
  const unfounded = sightings.filter(({ client, fixture, sections, difference }) => {
    const evidence = RECORDS.find((record) => record.client === client)?.results[fixture] ?? difference?.source;
    return (
      difference && (sections.length === 0 || (difference.about ?? difference.reason) === '' || evidence === undefined)
    );
  });
  expect(unfounded).toEqual([]);
});
