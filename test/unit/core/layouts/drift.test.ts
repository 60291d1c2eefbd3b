import { describe, expect, test } from 'vitest';
import { local, manifest, mcp, plugin, remote, withManifest, withServer } from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../../../../src/core/base/files/tree.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { jsonFileText as json } from '../../../../src/core/base/files/write-json.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { NAMED_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { filesAt } from '../../../../src/core/layouts/source.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import type { Finding } from '../../../../src/core/report/types.ts';
import { setVersion } from '../../../../src/core/tools/compare/version.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import { afterEachFix, contentsOf, fixAll } from '../../../support/plugins.ts';

const CLAUDE = '.claude-plugin/plugin.json';
const CODEX = '.codex-plugin/plugin.json';
const MARKET = '.claude-plugin/marketplace.json';
const URL = 'https://example.com/mcp';

const other = (fields: object = {}): string => json({ name: 'demo', ...fields });
const servers = (mcpServers: object): string => json({ mcpServers });
const market = (...plugins: object[]): string => json({ name: 'shop', plugins });
const http = (url = URL, more: object = {}): object => ({ type: 'http', url, ...more });
const pair = (own: object, tools: object): FileLiterals =>
  withServer(own, { '.mcp.json': servers({ tools }), 's.js': '', 'lib/t.js': '' });
const npx = (...args: string[]): object => local({ command: 'npx', args });

async function driftIn(files: Files, client?: string): Promise<Finding[]> {
  return findingsIn((await loadPlugin(files, { client })).outcome).filter(({ rule }) => rule.startsWith('layout/'));
}
const kindsIn = async (files: Files): Promise<string[]> =>
  (await driftIn(files)).map(({ rule, severity }) => `${severity} ${rule.slice('layout/'.length)}`);

async function afterFix(literals: FileLiterals, label: string, path: string): Promise<unknown> {
  const fix = (await afterEachFix(filesOf(literals))).find((one) => one.label === label);
  return fix && JSON.parse((await contentsOf(fix.files))[path] ?? '');
}

test.each<[string, FileLiterals]>([
  ['an absent version', { ...withManifest({ version: '1.0.0' }), [CLAUDE]: other() }],
  ['a packed server', withServer(remote(), { [CLAUDE]: other({ mcpServers: './s.mcpb' }), 's.mcpb': 'PK' })],
  ['an absent mcp.json', plugin({ '.mcp.json': servers({ tools: http() }) })],
  ['an absent header', pair(remote(), http(URL, { headers: { Authorization: '${KEY}' }, timeout: 5 }))],
  ['a file with no wrapper', withServer(remote(), { '.mcp.json': json({ tools: http(), inputs: [] }) })],
  ['a pointer to mcp.json', withServer(remote(), { [CODEX]: other({ mcpServers: './mcp.json' }) })],
  ['symlinks', withServer(remote(), { '.mcp.json': { link: 'mcp.json' }, [CLAUDE]: { link: '../plugin.json' } })],
  ['a symlink to a broken mcp.json', plugin({ 'mcp.json': '{', '.mcp.json': { link: 'mcp.json' } })],
  [
    'Codex’s settings for one portable server',
    plugin({
      'mcp.json': mcp({ a: npx('a'), b: npx('b') }),
      [CODEX]: other({ mcpServers: { a: { env_vars: ['KEY'] } } }),
    }),
  ],
  ['a server with an error of its own', pair(remote({ url: 'nowhere' }), http())],
  ['a name with an error of its own', { ...withManifest({ name: 'A B' }), [CLAUDE]: other() }],
  ['a plugin that is not portable', { [CLAUDE]: other(), [CODEX]: other({ name: 'else' }) }],
  [
    'servers spread over a manifest and a file',
    plugin({
      'mcp.json': mcp({ a: remote(), b: npx('b') }),
      '.mcp.json': servers({ a: http() }),
      [CLAUDE]: other({ mcpServers: { b: npx('b') } }),
    }),
  ],
  [
    'paths as Claude Code needs them',
    pair(local({ command: './bin/x', args: ['t.js', '${PLUGIN_DATA}/db'], cwd: './lib' }), {
      command: '${CLAUDE_PLUGIN_ROOT}/bin/x',
      args: ['${CLAUDE_PLUGIN_ROOT}/lib/t.js', '${CLAUDE_PLUGIN_DATA}/db'],
    }),
  ],
  [
    'entries for other plugins',
    plugin({
      [MARKET]: market(
        { name: 'a', source: './a' },
        { name: 'b', source: { source: 'git-subdir', path: '.' } },
        { name: 'c', source: 'https://example.com/' },
      ),
    }),
  ],
  ['selections from one folder', plugin({ [MARKET]: market({ name: 'a', source: './' }, { name: 'b', source: '.' }) })],
])('%s: no finding', async (_name, literals) => {
  expect(await kindsIn(filesOf(literals))).toEqual([]);
});

const DRIFTED: [name: string, kind: string, fixes: number, files: FileLiterals][] = [
  ['a manifest that is a list', 'warning unreadable', 1, plugin({ [CODEX]: '[]' })],
  ['a trailing comma', 'warning unreadable', 1, plugin({ [CLAUDE]: '{"name":"demo",}' })],
  ['a broken server file', 'warning unreadable', 1, withServer(remote(), { '.mcp.json': '{' })],
  [
    'a broken file that a manifest points to',
    'warning unreadable',
    1,
    withServer(remote(), { [CODEX]: other({ mcpServers: './c.json' }), 'c.json': '' }),
  ],
  ['a broken marketplace', 'warning unreadable', 0, plugin({ [MARKET]: '{' })],
  ['a dangling manifest', 'warning unreadable', 0, plugin({ [CLAUDE]: { link: 'gone' } })],
  ['a withheld manifest', 'note unreadable', 0, plugin({ [CLAUDE]: { text: '', omitted: 'withheld' } })],
  [
    'three versions in four files',
    'warning version-differs',
    3,
    {
      ...withManifest({ version: '1.0.0' }),
      [CLAUDE]: other({ version: '1.1.0' }),
      [CODEX]: other({ version: '1.1.0' }),
      [MARKET]: market({ name: 'demo', source: './', version: '0.9.0' }),
    },
  ],
  [
    'a build for one client',
    'note version-differs',
    2,
    { ...withManifest({ version: '1.0.0' }), [CODEX]: other({ version: '1.0.0+codex' }) },
  ],
  [
    'an entry’s name',
    'warning name-differs',
    2,
    plugin({ '.agents/plugins/marketplace.json': market({ name: 'old', source: { source: 'local', path: '.' } }) }),
  ],
  ['a name for one client', 'note name-differs', 2, plugin({ [CODEX]: other({ name: 'demo-codex' }) })],
  ['a name that is not portable', 'note name-differs', 1, plugin({ [CLAUDE]: other({ name: 'Demo' }) })],
  ['a transport', 'warning server-differs', 2, pair(remote(), { type: 'sse', url: URL })],
  ['a transport with no type', 'warning server-differs', 2, pair(remote({ type: 'sse' }), { httpUrl: URL })],
  ['local and remote', 'warning server-differs', 2, pair(local({ args: ['s.js'] }), http())],
  ['a package’s version', 'warning server-differs', 2, pair(npx('claude-tool@2'), npx('claude-tool@1'))],
  ['an order', 'warning server-differs', 2, pair(npx('a', 'b'), npx('b', 'a'))],
  ['a command line', 'warning server-differs', 2, pair(npx('a@2'), { command: 'npx a@1' })],
  ['a command', 'warning server-differs', 2, pair(npx('a'), { command: '${CLAUDE_PLUGIN_ROOT}/s.js' })],
  ['a cwd', 'warning server-differs', 2, pair(local({ cwd: './lib' }), local({ cwd: '.' }))],
  ['a variable', 'warning server-differs', 2, pair(local({ env: { A: '1' } }), local({ env: { A: '2' } }))],
  [
    'a header',
    'warning server-differs',
    2,
    pair(remote({ headers: { 'X-A': '1' } }), http(URL, { headers: { 'x-a': '2' } })),
  ],
  ['a URL that is not portable', 'warning server-differs', 1, pair(remote(), http('http://example.com/mcp'))],
  ['a query that names the client', 'note server-differs', 2, pair(remote(), http(`${URL}?via=claude-code`))],
  ['a query for each', 'note server-differs', 2, pair(remote({ url: `${URL}?client=a` }), http(`${URL}?client=b`))],
  ['the same on another host', 'warning server-differs', 2, pair(remote(), http('https://example.org/?via=codex'))],
  ['a flag that names the client', 'note server-differs', 2, pair(npx('a'), npx('a', '--for', 'cursor'))],
  ['the same with an old package', 'warning server-differs', 2, pair(npx('a@2'), npx('a@1', '--for', 'cursor'))],
  ['a client’s variable', 'note server-differs', 1, pair(npx('a'), npx('a', '--key', '${KEY}'))],
  ['the same on an old host', 'warning server-differs', 1, pair(remote(), http('https://old.example.com/${P}'))],
  [
    'a file that two layouts read',
    'warning server-differs',
    2,
    { ...pair(remote(), http(`${URL}/old`)), [CLAUDE]: other(), [CODEX]: other() },
  ],
  [
    'an entry’s server',
    'warning server-differs',
    2,
    withServer(remote(), { [MARKET]: market({ name: 'demo', source: '.', mcpServers: { tools: http(`${URL}/2`) } }) }),
  ],
  ['a renamed server', 'warning server-missing', 2, withServer(remote(), { '.mcp.json': servers({ old: http() }) })],
  ['a forgotten server', 'warning server-missing', 2, withServer(npx('a'), { '.mcp.json': '{}' })],
  [
    'an extra server',
    'warning server-missing',
    2,
    withServer(remote(), { 'gemini-extension.json': other({ mcpServers: { tools: { url: URL }, b: npx('b') } }) }),
  ],
  [
    'an extra server that cannot be portable',
    'note server-missing',
    1,
    withServer(remote(), { '.mcp.json': servers({ tools: http(), b: { type: 'ws', url: 'wss://example.com' } }) }),
  ],
  [
    'a server that Codex’s layout cannot hold',
    'note server-missing',
    1,
    withServer(npx('${PLUGIN_DATA}'), { [CODEX]: other(), '.mcp.json': servers({}) }),
  ],
];

describe.each(DRIFTED)('%s', (_name, kind, count, literals) => {
  const files = filesOf(literals);

  test(`is one ${kind}, and each fix ends it`, async () => {
    expect(await kindsIn(files)).toEqual([kind]);
    const fixes = (await afterEachFix(files)).filter(({ rule }) => rule.startsWith('layout/'));
    expect(fixes).toHaveLength(count);
    for (const fix of fixes) {
      expect([fix.label, await kindsIn(fix.files)]).toEqual([fix.label, []]);
      expect((await loadPlugin(fix.files)).conforms).toBe(true);
    }
  });

  test('is the same for every client', async () => {
    const expected = await driftIn(files);
    for (const { id } of NAMED_CLIENTS) expect(await driftIn(files, id)).toEqual(expected);
  });
});

test('a version’s finding names every file, and points at the odd one', async () => {
  const newer = other({ version: '1.1.0' });
  expect(
    await driftIn(filesOf({ ...withManifest({ version: '1.0.0' }), [CLAUDE]: newer, [CODEX]: newer })),
  ).toMatchObject([
    {
      path: 'plugin.json',
      message: `\`version\` is \`1.0.0\` in \`plugin.json\`, but \`1.1.0\` in \`${CLAUDE}\` and \`${CODEX}\`.`,
    },
  ]);
});

test('a server’s finding quotes none of its values', async () => {
  const withValue = (value: string): object => local({ args: [value], env: { WORD: value } });
  const findings = await driftIn(filesOf(pair(withValue('otter'), withValue('heron'))));
  expect(findings).toMatchObject([{ message: expect.stringContaining('`args` and `env.WORD`') }]);
  expect(JSON.stringify(findings)).not.toMatch(/otter|heron/);
});

test('a fix keeps what only the client’s file says', async () => {
  const literals = pair(local({ args: ['s.js'], env: { A: '1' } }), {
    command: 'node',
    args: ['old.js'],
    env: { A: '2', KEY: '${KEY}' },
    timeout: 5,
  });
  expect(await afterFix(literals, 'Use the server from `mcp.json`', '.mcp.json')).toEqual({
    mcpServers: {
      tools: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/s.js'], env: { A: '1', KEY: '${KEY}' }, timeout: 5 },
    },
  });
});

test.each([
  [CLAUDE, { args: ['${CLAUDE_PLUGIN_ROOT}/s.js'] }],
  [CODEX, { args: ['./s.js'], cwd: '.' }],
  ['.cursor-plugin/plugin.json', { args: ['${CURSOR_PLUGIN_ROOT}/s.js'] }],
  ['gemini-extension.json', { args: ['${extensionPath}/s.js'] }],
])('a server that is added to %s is spelt for that client', async (path, fields) => {
  const literals = withServer(local({ args: ['s.js'] }), { [path]: other({ mcpServers: {} }), 's.js': '' });
  expect(await afterFix(literals, `Add it to \`${path}\``, path)).toEqual({
    name: 'demo',
    mcpServers: { tools: local(fields) },
  });
});

test('Fix all takes no side unless it is told to, and then leaves what is deliberate', async () => {
  const files = filesOf({
    'plugin.json': manifest({ version: '2.0.0' }),
    'mcp.json': mcp({ a: remote(), b: npx('b'), c: npx('c'), d: npx('d') }),
    [CLAUDE]: other({ version: '1.0.0' }),
    '.mcp.json': servers({ a: http(`${URL}?via=claude`), b: npx('old') }),
  });
  expect((await fixAll(files)).edits).toEqual([]);
  const { edits } = await fixAll(files, {}, 'follow-portable');
  expect(await kindsIn({ ...files, root: applyEdits(files.root, edits) })).toEqual(['note server-differs']);
});

test('a damaged file of another layout gives a note that nothing was compared', async () => {
  const entry = { kind: 'file', content: { key: 'damaged', size: 9 } } as const;
  const root = applyEdits(filesOf(plugin()).root, [{ op: 'put', path: CLAUDE, entry }]);
  expect(await driftIn({ root, readStored: () => Promise.reject(new Refusal('It is damaged.')) })).toMatchObject([
    { severity: 'note', message: expect.stringContaining('not fully checked'), hint: 'It is damaged.' },
  ]);
});

test('the shortest link carries the findings', async () => {
  const files = filesOf(
    withServer(remote(), { [CODEX]: other({ name: 'old', mcpServers: './c.json' }), 'c.json': '{}' }),
  );
  const link = (await shareLinks(files, {})).at(-1);
  expect(await kindsIn(inMemory(link?.root ?? EMPTY_FOLDER))).toEqual([
    'warning name-differs',
    'warning server-missing',
  ]);
});

describe('a marketplace above the plugin', () => {
  const inRepository = (marketplace: string): Files =>
    filesAt(
      filesOf({ [`repo/${MARKET}`]: marketplace, 'repo/plugins/demo/plugin.json': manifest({ version: '1.0.0' }) }),
      'repo/plugins/demo',
    );
  const entry = { name: 'demo', version: '1.1.0' };
  const files = inRepository(market({ ...entry, source: './plugins/demo/' }, { name: 'b', source: './plugins/b' }));

  test('is compared, and the finding points at the entry', async () => {
    expect(await driftIn(files)).toMatchObject([
      { path: `../../${MARKET}`, range: { start: { line: 6 } }, message: expect.stringContaining('`1.1.0` in `../') },
    ]);
  });

  test('may give its sources from a `pluginRoot`', async () => {
    const marketplace = json({ metadata: { pluginRoot: './plugins' }, plugins: [{ ...entry, source: 'demo' }] });
    expect(await kindsIn(inRepository(marketplace))).toEqual(['warning version-differs']);
  });
});

test('setting the version sets it in every manifest, and in each entry that has one', async () => {
  const layouts = (version: string | undefined, stated: string): FileLiterals => ({
    'plugin.json': manifest({ version }),
    [CLAUDE]: other({ version: stated }),
    [CODEX]: other({ version }),
    '.cursor-plugin/plugin.json': { link: '../plugin.json' },
    'gemini-extension.json': '{',
    [MARKET]: market({ name: 'demo', source: './', version: stated }, { name: 'b', source: './b', version: '1.0.0' }),
    'marketplace.json': market({ name: 'demo', source: '.' }),
  });
  const files = filesOf(layouts(undefined, '1.0.0'));
  const root = applyEdits(files.root, await setVersion(files, '2.0.0'));
  expect(await contentsOf({ ...files, root })).toEqual(await contentsOf(filesOf(layouts('2.0.0', '2.0.0'))));
});
