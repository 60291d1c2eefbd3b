import { expect, test } from 'vitest';
import { DRAFT_OPTIONS, draftPlugin, hooksFile, withHooks } from '../../../../src/content/draft-samples.ts';
import { EXPLANATIONS } from '../../../../src/content/rules/index.ts';
import { local, mcp, remote } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { DRAFT } from '../../../../src/core/load/draft.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import { schemaId } from '../../../../src/core/spec/identifiers.ts';
import { completionsAt } from '../../../../src/core/tools/assist/assist.ts';
import { cli, writeFolder } from '../../../support/disk.ts';
import { load, rulesOf, statusesOf } from '../../../support/plugins.ts';

const RUN = { command: './bin/check' };
const servers = (all: object) => draftPlugin({ 'mcp.json': mcp(all, { $schema: schemaId('mcp', '1.1.0') }) });
const EVENTS = ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop'];

test.each<[row: string, files: FileLiterals, statuses: Record<string, string>, rules: string[]]>([
  [
    '§10.1: mcp.json must match',
    draftPlugin({ 'mcp.json': mcp({}) }),
    { mcp: 'failed', hooks: 'absent' },
    ['mcp/version-mismatch'],
  ],
  [
    '§10.1: hooks.json must match',
    withHooks({}, { $schema: schemaId('hooks', '1.2.0') }),
    { hooks: 'failed' },
    ['hooks/wrong-version'],
  ],
  ['§5.4: displayName', draftPlugin({}, { displayName: 'My Demo' }), {}, []],
  ['§5.4: displayName is text', draftPlugin({}, { displayName: 1 }), { plugin: 'failed' }, ['manifest/wrong-type']],
  [
    '§5.2: extensions must be an object',
    draftPlugin({}, { extensions: [] }),
    { plugin: 'failed' },
    ['manifest/wrong-type'],
  ],
  [
    '§5.2: an unknown field is forgiven',
    draftPlugin({}, { colour: 1 }),
    { 'field:colour': 'ignored' },
    ['manifest/unknown-field'],
  ],
  [
    '§7.2.1: a server’s extensions',
    servers({
      a: local({ extensions: { 'a.b': { x: 1 } } }),
      b: remote({ extensions: { 'a.b': 1 } }),
      c: local({ extensions: [] }),
    }),
    { 'server:a': 'loaded', 'server:b': 'failed', 'server:c': 'failed' },
    ['server/wrong-type', 'server/wrong-type'],
  ],
  [
    '§4.3: assets is reserved',
    draftPlugin({ 'assets/a/b.txt': '', 'skills/x/assets/': '' }),
    { 'path:assets/a': 'ignored' },
    ['discovery/no-skill-file', 'assets/not-an-icon'],
  ],
  ['§4.3.1: icons', draftPlugin({ 'assets/icon.png': 'not even a picture', 'assets/icon.svg': '' }), {}, []],
  [
    '§4.3.1: not icons',
    draftPlugin({ 'assets/icon.PNG': '', 'assets/icon.gif/': '' }),
    {},
    ['assets/not-an-icon', 'assets/not-an-icon'],
  ],
  ['§7.3.1: hooks may be empty', withHooks({}), { hooks: 'loaded' }, []],
  ['§7.3.1: hooks is required', withHooks(undefined), { hooks: 'failed' }, ['hooks/top-level']],
  [
    '§7.3.1: the five events',
    withHooks(Object.fromEntries(EVENTS.map((event) => [event, [RUN]]))),
    Object.fromEntries(EVENTS.map((event) => [`handler:${event}[0]`, 'loaded'])),
    [],
  ],
  [
    '§7.3.1: a handler’s fields',
    withHooks({
      Stop: [{ ...RUN, args: ['a'], extensions: { 'a.b': {} } }, { ...RUN, cwd: './' }, {}, { command: 'a b' }, 5],
    }),
    { 'event:Stop': 'loaded', 'handler:Stop[0]': 'loaded', 'handler:Stop[1]': 'failed', 'handler:Stop[3]': 'failed' },
    ['hooks/invalid-handler', 'hooks/invalid-handler', 'server/command-line', 'hooks/invalid-handler'],
  ],
  [
    '§7.3.2: bad JSON',
    { ...servers({ a: local() }), 'hooks.json': '{' },
    { hooks: 'failed', 'server:a': 'loaded' },
    ['json/invalid'],
  ],
  ['§7.3.2: a folder', draftPlugin({ 'hooks.json/': '' }), { hooks: 'failed' }, ['path/wrong-kind']],
  [
    '§7.3.2: events',
    withHooks({ Later: [RUN], Stop: [], PreToolUse: [RUN] }),
    {
      hooks: 'loaded',
      'event:Later': 'failed',
      'handler:Later[0]': 'unreached',
      'event:Stop': 'failed',
      'event:PreToolUse': 'loaded',
    },
    ['hooks/unknown-event', 'hooks/no-handlers'],
  ],
  [
    '§7.3.2: an escaping handler',
    withHooks({ Stop: [{ command: './../x' }, RUN] }),
    { 'handler:Stop[0]': 'failed', 'handler:Stop[1]': 'loaded' },
    ['path/escapes'],
  ],
  [
    '§9: placeholders in args',
    withHooks({ Stop: [{ ...RUN, args: ['${PLUGIN_ROOT}/bin', '${PLUGIN_DATA}', '${HOME}'] }] }),
    { 'handler:Stop[0]': 'loaded' },
    ['server/unknown-placeholder'],
  ],
])('%s', async (_row, files, statuses, rules) => {
  const report = await load(files, DRAFT_OPTIONS);
  expect(statusesOf(report)).toMatchObject({ plugin: 'loaded', ...statuses });
  expect(rulesOf(report)).toEqual(rules);
  for (const { section } of flatten(report.outcome))
    expect(section).toEqual({ label: expect.stringMatching(/draft/), url: expect.stringContaining('/spec/1.1.0.md#') });
});

test('without the preview the plugin is rejected, for that one reason', async () => {
  const report = await load(draftPlugin({ ...servers({}), 'assets/a': '' }, { displayName: 'A' }));
  expect([report.outcome.status, rulesOf(report)]).toEqual(['failed', ['manifest/draft-version']]);
});

test('any other plugin gives the same report with the preview on or off', async () => {
  const samples = Object.entries(EXPLANATIONS).filter(
    ([id, { options }]) => !options?.draft && id !== 'manifest/draft-version',
  );
  for (const [, { failing }] of samples) {
    const files = { ...failing, 'hooks.json': hooksFile({}), 'assets/a': '' };
    expect(await load(files, DRAFT_OPTIONS)).toEqual(await load(files));
  }
});

test.each([
  ['{ "hooks": { | } }', EVENTS],
  ['{ "hooks": { "Stop": [{ | }] } }', ['command', 'args', 'extensions']],
  ['{ "hooks": { "Stop": [{ "command": "./bin/|" }] } }', ['check']],
])('completion in hooks.json at %s', async (marked, labels) => {
  const cursor = { path: 'hooks.json', text: marked.replace('|', ''), offset: marked.indexOf('|') };
  expect((await completionsAt(filesOf(withHooks({})), DRAFT, cursor)).map(({ label }) => label)).toEqual(labels);
});

test('check --draft names the draft and its revision', () => {
  const folder = writeFolder(withHooks({ Stop: [RUN] }));
  expect(cli('check', folder).status).toBe(1);
  expect(cli('check', '--draft', folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('the 1.1.0 draft, at revision 186849af'),
  });
});
