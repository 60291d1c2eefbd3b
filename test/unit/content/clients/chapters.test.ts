import { expect, test } from 'vitest';
import { fixtureChapters } from '../../../../src/content/clients/chapters.ts';
import { FIXTURES } from '../../../../src/content/clients/fixtures/index.ts';
import { installSummaryOf } from '../../../../src/content/clients/summary.ts';
import { chaptersOf } from '../../../../src/content/rules/reference.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { installMatrixOf } from '../../../../src/core/report/install-matrix.ts';
import { rules } from '../../../../src/worker/jobs/insights.ts';

test('each repository that a finding can cite has a row, in a table without plugins', () => {
  const tables = fixtureChapters(chaptersOf(rules())).map(({ rows }) => rows.map(({ fixture }) => fixture));
  const shown = tables.filter(([first]) => first.isRepository).flat();
  const cited = FIXTURES.filter(({ id, isRepository }) => isRepository && !/^written\/|\/passing$/.test(id));
  expect(shown.map(({ id }) => id).toSorted()).toEqual(cited.map(({ id }) => id).toSorted());
});

test.each([
  ['market/two-plugins', 'codex', 'Installs 2 of 2', 'the skill `plan`'],
  ['market/entries', 'claude-code', 'Installs 1 of 3', '`bare`: '],
  ['market/no-owner', 'github-copilot', 'Refused', '`owner`'],
  ['market/no-marketplace', 'codex', 'No file', 'no marketplace'],
])('the cell for %s in %s says “%s”', async (fixture, client, word, why) => {
  const matrix = await installMatrixOf(filesOf(FIXTURES.find(({ id }) => id === fixture)?.files ?? {}));
  const cell = installSummaryOf(matrix, matrix.clients.indexOf(client));
  expect(cell).toMatchObject({ word, says: expect.stringContaining(why) });
});
