// Past a limit, the answer is a refusal or "not checked", and never that all is well.
import { expect, test } from 'vitest';
import { marketplace } from '../../../../src/content/client-samples.ts';
import { greet } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { writeSyncRecord } from '../../../../src/core/layouts/sync-record.ts';
import { installsIn } from '../../../../src/core/report/install-rows.ts';
import { installsInWords } from '../../../../src/core/report/install-totals.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { convertPlugin } from '../../../../src/core/tools/convert/convert.ts';
import { makeItLoadEverywhere } from '../../../../src/core/tools/everywhere/everywhere.ts';
import { planMarketplace } from '../../../../src/core/tools/marketplace/plan.ts';
import { many, OURS } from '../../../support/hostile.ts';

const MANIFEST = '.claude-plugin/plugin.json';
const DEMO = { [MANIFEST]: '{"name":"demo"}', 'skills/greet/SKILL.md': greet() };
const CONVERT = { answers: {}, folderName: 'demo', convertsOnly: true };

test('a hook whose script is missing cannot start, however many findings come before it', async () => {
  const running = (command: string) => ({ type: 'command', command });
  const hooks = {
    SessionStart: [{ hooks: many(1000, () => running('node ${CLAUDE_PLUGIN_ROOT}/a.js')) }],
    Stop: [{ hooks: [running('"${CLAUDE_PLUGIN_ROOT}/gone.sh"')] }],
  };
  const { counts } = await loadPlugin(filesOf({ ...DEMO, 'a.js': '', 'hooks/hooks.json': JSON.stringify({ hooks }) }));
  expect(counts.find(({ client }) => client === 'claude-code')).toMatchObject({ loaded: 3, cannotStart: 1 });
});

test('of too many entries for one folder, the further ones are not checked, and the tools refuse', async () => {
  const entries = many(450, (index) => ({ name: index === 0 ? 'demo' : `p${index}`, source: './' }));
  const files = filesOf({ ...DEMO, '.claude-plugin/marketplace.json': marketplace(entries) });
  const { listing, rows } = await installsIn(files);
  expect(installsInWords(listing[0], rows)).toContain(OURS);
  const [first, ...others] = rows.filter(({ client }) => client === 'claude-code');
  expect(first).toMatchObject({ name: 'demo', status: 'installs' });
  expect(others.filter(({ uncertain, reason }) => uncertain && reason?.includes(OURS))).toHaveLength(449);
  await expect(makeItLoadEverywhere(files, [''], CONVERT)).rejects.toThrow(OURS);
  await expect(planMarketplace(files)).rejects.toThrow(OURS);
});

test('too many plugins inside another are not converted together', { tags: 'slow' }, async () => {
  const roots = many(10_000, (index) => `plugins/p${index}`);
  const files = filesOf({
    ...DEMO,
    ...Object.fromEntries(roots.map((root) => [`${root}/${MANIFEST}`, DEMO[MANIFEST]])),
  });
  await expect(makeItLoadEverywhere(files, roots, CONVERT)).rejects.toThrow('Convert one at a time');
});

test('a record of copies that could not be read again is not written', () => {
  const empty = { copies: new Map(), servers: new Map(), metadata: [] };
  const copies = new Map(many(20_000, (index) => [`${index}`, { from: 'a'.repeat(200), hash: '0' }]));
  expect(() => writeSyncRecord(empty, { ...empty, copies })).toThrow(OURS);
});

test.each([
  ['too large', ' '.repeat(5e6)],
  ['too deep', `{"hooks":{"Stop":${'['.repeat(200)}${']'.repeat(200)}}}`],
])('a plugin whose hooks file is %s is not converted as if it had no hooks', async (_what, text) => {
  await expect(convertPlugin(filesOf({ ...DEMO, 'hooks/hooks.json': text }), CONVERT)).rejects.toThrow(OURS);
});
