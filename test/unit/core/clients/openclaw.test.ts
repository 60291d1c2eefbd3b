// What the records cannot hold, since OpenClaw lists nothing for it.
import { expect, test } from 'vitest';
import { own } from '../../../../src/content/clients/fixtures/openclaw.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import { isAllGreen, isWhole } from '../../../../src/core/report/verdict.ts';
import { load } from '../../../support/plugins.ts';

async function inOpenClaw(files: FileLiterals) {
  const { counts, outcome } = await load(files, { client: 'openclaw' });
  const count = counts.find(({ client }) => client === 'openclaw');
  if (!count) throw new Error('OpenClaw has no count.');
  return { count, messages: flatten(outcome).flatMap(({ findings }) => findings.map(({ message }) => message)) };
}

test.each(['skills', 'mcpServers', 'commands'])('a path in `%s` that leaves the plugin is a loss', async (field) => {
  const { count, messages } = await inOpenClaw(own('claude', { [field]: '../shared' }));
  expect(isWhole(count)).toBe(false);
  expect(messages).toContainEqual(expect.stringMatching(/^OpenClaw .*`\.\.\/shared`/));
});

test.each(['skills', 'commands'])('`%s` as a symlink that leaves the plugin is a loss', async (folder) => {
  const { count } = await inOpenClaw({ ...own('claude'), [folder]: { link: '../shared' } });
  expect(isWhole(count)).toBe(false);
});

test('a hook pack is named as not checked', async () => {
  const { count } = await inOpenClaw({ ...own('codex'), 'hooks/audit/HOOK.md': '', 'hooks/scripts/run.sh': '' });
  expect(count.unchecked).toEqual(['hooks/audit/']);
  expect([isWhole(count), isAllGreen(count)]).toEqual([true, false]);
});
