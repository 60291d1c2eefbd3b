import { expect, test } from 'vitest';
import { local, mcp, plugin, remote } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { applyClient } from '../../../../src/core/clients/apply.ts';
import { factsOf } from '../../../../src/core/clients/profile.ts';
import type { Quirks } from '../../../../src/core/clients/profile.ts';
import { FULL_CLIENT } from '../../../../src/core/clients/profiles.ts';
import { loadPlugin } from '../../../../src/core/index.ts';
import { inspectPlugin } from '../../../../src/core/load/load.ts';
import { unknownPlaceholder, unknownType } from '../../../../src/core/load/mcp/server-rules.ts';
import { findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { load } from '../../../support/plugins.ts';

const FILES = plugin({
  'mcp.json': mcp({
    http: remote({ type: 'http', url: 'https://example.com/a' }),
    ws: remote({ type: 'ws', url: 'wss://example.com/b' }),
    env: local({ command: 'node', args: ['${HOME}'] }),
  }),
});

async function serversFor(quirks: Quirks) {
  const { children } = applyClient(await inspectPlugin(filesOf(FILES), {}), { ...FULL_CLIENT, ...quirks }, 'spec');
  return children.find(({ facts }) => facts.subject.kind === 'mcp')?.children ?? [];
}

test.each<[string, Quirks, string[]]>([
  ['no quirks', {}, ['failed', 'failed', 'loaded']],
  ['a tolerance of a whole rule', { tolerates: [factsOf(unknownType)] }, ['loaded', 'loaded', 'loaded']],
  [
    'a tolerance that tests the data',
    { tolerates: [factsOf(unknownType, ({ type }) => type === 'http')] },
    ['loaded', 'failed', 'loaded'],
  ],
  ['a warning that it refuses', { refuses: [factsOf(unknownPlaceholder)] }, ['failed', 'failed', 'failed']],
])('a client with %s', async (_name, quirks, statuses) => {
  expect((await serversFor(quirks)).map(({ status }) => status)).toEqual(statuses);
});

test('a faulty server has its launch in the facts, and not in the report', async () => {
  expect((await serversFor({})).map(({ facts }) => facts.subject)).toMatchObject([
    { launch: { url: 'https://example.com/a' } },
    { launch: { url: 'wss://example.com/b' } },
    { launch: { command: 'node' } },
  ]);
  const servers = flatten((await load(FILES)).outcome).filter(({ kind }) => kind === 'server');
  expect(servers.map((server) => 'launch' in server && server.launch !== undefined)).toEqual([false, false, true]);
});

test('only the page’s report names the id of a choice', async () => {
  const files = plugin({ 'skills/greet/SKILL.md': 'Says hello.' });
  const [own, sent] = [await load(files), await loadPlugin(filesOf(files))].map(
    ({ outcome }) => findingsIn(outcome)[0]?.fixes?.[0],
  );
  expect(own).toMatchObject({ forAll: 'Add frontmatter to each', choice: 'add-frontmatter' });
  expect(sent).toEqual({ ...own, choice: undefined });
});
