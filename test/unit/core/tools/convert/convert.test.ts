import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { greet, local, manifest, mcp, plugin, remote, SCRIPT, skill } from '../../../../../src/content/samples.ts';
import { applyEdits } from '../../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../../src/core/base/files/tree.ts';
import { SYNC_RECORD } from '../../../../../src/core/layouts/sync-record.ts';
import { loadPlugin } from '../../../../../src/core/report/report.ts';
import { convertPlugin } from '../../../../../src/core/tools/convert/convert.ts';
import type { ConvertOptions } from '../../../../../src/core/tools/convert/convert.ts';
import { needsConverting } from '../../../../../src/core/tools/convert/offer.ts';
import type { Item } from '../../../../../src/core/tools/item.ts';
import { decodeLink } from '../../../../../src/sources/link/decode.ts';
import { shareLinks } from '../../../../../src/sources/link/share.ts';
import { cli, scratchFolder, writeFolder, writeScratch } from '../../../../support/disk.ts';
import { contentsOf, rulesOf, statusesOf } from '../../../../support/plugins.ts';

const MANIFESTS = {
  claude: '.claude-plugin/plugin.json',
  codex: '.codex-plugin/plugin.json',
  cursor: '.cursor-plugin/plugin.json',
  gemini: 'gemini-extension.json',
  root: 'plugin.json',
};
const from = (client: keyof typeof MANIFESTS, fields: object = {}, files: FileLiterals = {}) => ({
  [MANIFESTS[client]]: JSON.stringify({ name: 'demo', ...fields }),
  ...files,
});
const withBody = (body: string, ...lines: string[]) => ({ 'skills/a/SKILL.md': skill('a', 'A.', body, ...lines) });
const words = (items: Item[]) => items.map(({ subject, why, todo }) => `${subject} ${why} ${todo}`).join('\n');

/** Every conversion must also keep the old files, explain each loss, and leave nothing for a second one to do. */
async function converted(literals: FileLiterals, options: Partial<ConvertOptions> = {}) {
  const files = filesOf(literals);
  const conversion = await convertPlugin(files, { folderName: 'Folder', ...options });
  const after = { ...files, root: applyEdits(files.root, conversion.edits) };
  const [old, contents] = [await contentsOf(files), await contentsOf(after)];
  const declared = conversion.shared.filter(({ isLeftOut }) => !isLeftOut).map(({ id }) => id);
  expect(Object.keys(old).filter((path) => old[path] !== contents[path] && !declared.includes(path))).toEqual([]);
  expect(conversion.lost.filter(({ why, todo }) => !why || !todo)).toEqual([]);
  const again = { ...options, folderName: 'Folder', from: conversion.source.client && conversion.source.id };
  expect((await convertPlugin(after, again)).edits).toEqual([]);
  const servers: unknown = JSON.parse(contents['mcp.json'] ?? '{}').mcpServers;
  return {
    after,
    contents,
    servers,
    shared: conversion.shared,
    cautions: conversion.cautions,
    statuses: statusesOf(await loadPlugin(after)),
    changed: words(conversion.changed),
    lost: words(conversion.lost),
    carried: words(conversion.carried),
  };
}

test.each<[fields: object, portable: Record<string, unknown>, list: 'carried' | 'changed' | 'lost', says: RegExp]>([
  [{ name: 'a.b' }, { name: 'a.b' }, 'carried', /`name`/],
  [{ name: 'My Tools' }, { name: 'my-tools' }, 'changed', /becomes `my-tools`/],
  [{ name: undefined }, { name: 'folder' }, 'changed', /after its skill or folder/],
  [
    { version: '1', description: 'D', homepage: 'h', license: 'l', keywords: ['k'] },
    { version: '1', description: 'D', homepage: 'h', license: 'l', keywords: ['k'] },
    'carried',
    /`keywords`/,
  ],
  [{ keywords: 'a, b c' }, { keywords: ['a', 'b c'] }, 'changed', /`keywords` It must be an array/],
  [{ version: 1, keywords: [1] }, {}, 'lost', /`version` It is a number[^]*`keywords`/],
  [
    { repository: { type: 'git', url: 'https://example.com/r' } },
    { repository: 'https://example.com/r' },
    'changed',
    /without `type`/,
  ],
  [{ author: 'Docs' }, { author: { name: 'Docs' } }, 'changed', /`author`/],
  [{ author: { name: 'Docs', github: 'docs' } }, { author: { name: 'Docs' } }, 'lost', /`author\.github`/],
  [
    { displayName: 'D', logo: 'l', category: 'c', tags: [], userConfig: {}, interface: {} },
    {},
    'lost',
    /displayName[^]*logo[^]*category[^]*tags[^]*no user settings[^]*interface/,
  ],
])('the manifest fields %j', async (fields, portable, list, says) => {
  const result = await converted(from('claude', fields));
  expect(result.contents['plugin.json']).toBe(manifest(portable));
  expect(result[list]).toMatch(says);
});

test('Codex’s own fields go to its namespace', async () => {
  const own = { interface: { a: 1 }, apps: './.app.json', hooks: './h.json' };
  expect((await converted(from('codex', own))).contents['plugin.json']).toBe(
    manifest({ extensions: { 'com.openai': own } }),
  );
});

const URL = 'https://example.com/mcp';

test.each<
  [
    client: keyof typeof MANIFESTS,
    server: object,
    portable: object | undefined,
    list: 'carried' | 'changed' | 'lost',
    says: RegExp,
  ]
>([
  ['cursor', local(), local(), 'carried', /Server `a`/],
  ['codex', local(), local(), 'changed', /the user’s project/],
  ['gemini', local(), local(), 'changed', /the user’s project/],
  ['gemini', local({ cwd: '.' }), local({ cwd: './' }), 'changed', /the user’s project/],
  ['claude', local({ cwd: './' }), local({ cwd: './' }), 'changed', /ignored its `cwd`/],
  [
    'claude',
    local({ args: ['${CLAUDE_PLUGIN_ROOT:-.}/a.js', '${CLAUDE_PLUGIN_DATA:-${HOME}/d}/b'] }),
    local({ args: ['${PLUGIN_ROOT}/a.js', '${PLUGIN_DATA}/b'] }),
    'changed',
    /default value is removed/,
  ],
  ['codex', remote({ http_headers: { A: 'b' } }), remote({ headers: { A: 'b' } }), 'changed', /`http_headers` becomes/],
  ['claude', local(), local(), 'changed', /the user’s project/],
  ['codex', { command: 'node' }, local(), 'changed', /"stdio"/],
  ['cursor', { url: URL }, remote(), 'changed', /a guess/],
  ['claude', { type: 'http', url: URL }, remote(), 'changed', /`http` becomes/],
  ['gemini', { httpUrl: URL }, remote(), 'changed', /`httpUrl` becomes/],
  ['claude', { command: '${CLAUDE_PLUGIN_ROOT}/bin/x' }, local({ command: './bin/x' }), 'changed', /`\.\/bin\/x`/],
  [
    'gemini',
    { command: 'node ${extensionPath}${/}a.js', args: ['-v'] },
    local({ args: ['${PLUGIN_ROOT}/a.js', '-v'] }),
    'changed',
    /split/,
  ],
  [
    'cursor',
    local({ env: { A: '${CURSOR_PLUGIN_ROOT}' }, cwd: '${CURSOR_PLUGIN_ROOT}/a' }),
    local({ env: { A: '${PLUGIN_ROOT}' }, cwd: '${PLUGIN_ROOT}/a' }),
    'changed',
    /Agent Plugins equivalent/,
  ],
  [
    'claude',
    local({ args: ['${CLAUDE_PLUGIN_DATA}'] }),
    local({ args: ['${PLUGIN_DATA}'] }),
    'changed',
    /Agent Plugins equivalent/,
  ],
  ['codex', local({ cwd: '.' }), local({ cwd: './' }), 'changed', /`cwd`/],
  ['codex', local({ cwd: 'dir' }), local({ cwd: './dir' }), 'changed', /`cwd`/],
  [
    'claude',
    local({ env: { K: '${API_KEY}', L: '${L:-x}', M: '${user_config.m}' } }),
    local({ env: { K: '${API_KEY}', L: '${L:-x}', M: '${user_config.m}' } }),
    'lost',
    /cannot work.*API_KEY.*L:-….*user_config/,
  ],
  ['claude', remote({ headers: { A: '${T}' } }), remote({ headers: { A: '${T}' } }), 'lost', /cannot work/],
  [
    'gemini',
    remote({ timeout: 5, oauth: {}, includeTools: [] }),
    remote(),
    'lost',
    /`timeout`, `oauth` and `includeTools`/,
  ],
  ['claude', { type: 'http', url: '${BASE}/mcp' }, undefined, 'lost', /BASE.*not added to `mcp\.json`/],
  ['claude', { command: 'cd a && node x.js' }, undefined, 'lost', /whitespace/],
  ['claude', { command: '/usr/bin/node' }, undefined, 'lost', /absolute/],
  ['claude', { type: 'ws', url: 'wss://example.com' }, undefined, 'lost', /`ws` is not a transport/],
  ['codex', local({ enabled: false }), undefined, 'lost', /disabled/],
])('a %s server %j', async (client, server, portable, list, says) => {
  const result = await converted(from(client, { mcpServers: { a: server } }));
  expect(result.servers).toEqual(portable && { a: portable });
  expect(result[list]).toMatch(says);
});

const FLAT = JSON.stringify({ a: remote() });

test.each<[string, FileLiterals]>([
  ['a .mcp.json with no wrapper', from('claude', {}, { '.mcp.json': FLAT })],
  ['a path in the manifest', from('codex', { mcpServers: './conf/s.json' }, { 'conf/s.json': mcp({ a: remote() }) })],
  ['Cursor’s mcp.json', from('cursor', {}, { 'mcp.json': JSON.stringify({ mcpServers: { a: remote() } }) })],
  ['the .mcp.json of a plugin that is half way', plugin({ '.mcp.json': FLAT })],
])('servers are found in %s', async (_name, files) => {
  expect((await converted(files)).statuses).toMatchObject({ plugin: 'loaded', 'server:a': 'loaded' });
});

test('a .mcp.json that the client does not read is listed, and stays out', async () => {
  const { servers, lost } = await converted(from('gemini', {}, { '.mcp.json': FLAT }));
  expect([servers, lost]).toEqual([
    undefined,
    expect.stringMatching(/Server `a` in `.mcp.json` Gemini CLI does not read/),
  ]);
});

describe('skills', () => {
  test('those elsewhere or nested are copied with their files and links, and a collision is listed', async () => {
    const files = {
      'lib/one/SKILL.md': greet(),
      'lib/one/run.sh': SCRIPT,
      'lib/one/terms': { link: '../../LICENSE' },
      'lib/two/SKILL.md': `${greet()}Twice.`,
      'skills/all/deep/SKILL.md': skill('deep', 'Deep.'),
      'skills/old/gone/SKILL.md': skill('gone', 'Gone.'),
      LICENSE: 'MIT',
    };
    const { contents, statuses, lost } = await converted(
      from('claude', { skills: ['./lib', './skills/all/deep', './none'] }, files),
    );
    expect(statuses).toMatchObject({ 'skill:greet': 'loaded', 'skill:deep': 'loaded' });
    expect(contents).toMatchObject({
      'skills/greet/run.sh (executable)': SCRIPT.text,
      'skills/greet/terms': '-> ../../LICENSE',
    });
    expect(lost).toMatch(/`lib\/two` Another skill or file has the same name[^]*`\.\/none`[^]*`skills\/old\/gone`/);
  });

  test.each<[FileLiterals, string]>([
    [{ 'SKILL.md': greet(), 'scripts/a.sh': 'a' }, 'greet'],
    [{ 'skills/greet/SKILL.md': greet(), 'skills/greet/scripts/a.sh': 'a' }, 'folder'],
  ])('a bare one becomes a plugin (%#)', async (files, name) => {
    expect((await converted(files)).contents).toMatchObject({
      'plugin.json': manifest({ name }),
      'skills/greet/SKILL.md': greet(),
      'skills/greet/scripts/a.sh': 'a',
    });
  });

  test('a list of tools is joined, client-only fields stay, and a skill that fails is named', async () => {
    const listed = greet('model: fast', 'allowed-tools: [Read, "Bash(git add:*)"]');
    const files = from('claude', {}, { 'skills/greet/SKILL.md': listed, 'skills/bad/SKILL.md': '' });
    const { contents, changed, lost } = await converted(files);
    expect(contents['skills/greet/SKILL.md']).toBe(greet('model: fast', 'allowed-tools: Read Bash(git add:*)'));
    expect(changed).toMatch(/`Bash\(git add:\*\)` contains a space/);
    expect(lost).toMatch(/`model` in the frontmatter/);
    expect(lost).toMatch(/`bad`.*does not load/);
    expect((await converted(files, { leaveOut: ['skills/greet/SKILL.md'] })).contents['skills/greet/SKILL.md']).toBe(
      listed,
    );
  });
});

test('each change to a file that the old client reads is named, and can be left out', async () => {
  const files = from('root', { agents: './agents' }, { 'mcp.json': FLAT });
  expect((await converted(files)).shared.map(({ id }) => id)).toEqual([
    'plugin.json',
    'plugin.json#fields',
    'mcp.json',
  ]);
  const { contents, lost } = await converted(files, { leaveOut: ['plugin.json#fields', 'mcp.json'] });
  expect(contents).toMatchObject({ 'plugin.json': manifest({ agents: './agents' }), 'mcp.json': FLAT });
  expect(lost).toMatch(/Server `a`.*leave out/);
});

test('other components are listed, and a marketplace is not', async () => {
  const { lost } = await converted(
    from('claude', {}, { 'hooks/hooks.json': '{}', '.lsp.json': '{}', '.claude-plugin/marketplace.json': '{}' }),
  );
  expect(lost).toMatch(/`\.lsp\.json`[^]*`hooks\/`/);
  expect(lost).not.toContain('marketplace');
});

test('of several manifests, the first counts unless another is chosen', async () => {
  const files = { ...from('claude'), ...from('gemini', { name: 'other' }) };
  expect((await converted(files)).contents['plugin.json']).toBe(manifest());
  await expect(converted(files, { from: 'other.json' })).rejects.toThrow(/Choose `.claude-plugin/);
  expect((await converted(files, { from: MANIFESTS.gemini })).contents['plugin.json']).toBe(
    manifest({ name: 'other' }),
  );
});

describe('the convert command', () => {
  const source = writeFolder(from('claude', { category: 'c' }, { '.mcp.json': FLAT }));

  test('prints the three lists, and writes a zip that conforms', () => {
    const out = join(scratchFolder(), 'out.zip');
    expect(cli('convert', source, '--out', out)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Carried over \(2\)[^]*Changed \(0\)[^]*Cannot be carried \(1\)/),
    });
    expect(cli('check', out).status).toBe(0);
  });

  test('never writes over a file, or into its source, even through a link', () => {
    const taken = writeScratch('out.zip', 'mine');
    const way = join(scratchFolder(), 'way');
    symlinkSync(source, way);
    expect(
      [taken, join(source, 'out.zip'), join(way, 'out.zip')].map((out) => cli('convert', source, '--out', out).status),
    ).toEqual([2, 2, 2]);
    expect([readFileSync(taken, 'utf8'), existsSync(join(source, 'out.zip'))]).toEqual(['mine', false]);
  });
});

test('numbers are carried as they were written', async () => {
  const text = '{"a":{"command":"uv","args":[3.10],"env":{"ID":1234567890123456789}}}';
  expect((await converted(from('claude', {}, { '.mcp.json': text }))).servers).toMatchObject({
    a: { args: ['3.10'], env: { ID: '1234567890123456789' } },
  });
});

test('a bundled command line is split where its file ends', async () => {
  const mcpServers = { a: { command: '${CLAUDE_PLUGIN_ROOT}/bin/x serve' }, b: { command: './bin/y z' } };
  const { servers } = await converted(from('claude', { mcpServers }, { 'bin/x': SCRIPT, 'bin/y z': SCRIPT }));
  expect(servers).toMatchObject({ a: { command: './bin/x', args: ['serve'] }, b: { command: './bin/y z' } });
});

test('a bare skill takes along the folders that it speaks of', async () => {
  const { contents } = await converted({
    'SKILL.md': `${greet()}See .templates/t.md and agents/g.md.`,
    '.templates/t.md': 't',
    'agents/g.md': 'g',
    '.github/ci.yml': '',
  });
  expect(Object.keys(contents).filter((path) => path.startsWith('skills/'))).toEqual([
    'skills/greet/.templates/t.md',
    'skills/greet/SKILL.md',
    'skills/greet/agents/g.md',
  ]);
});

test('a skill beside a loose SKILL.md gets its own place', async () => {
  const { statuses } = await converted({
    'skills/SKILL.md': greet(),
    'skills/g/b/SKILL.md': greet().replace('greet', 'b'),
  });
  expect(statuses).toMatchObject({ 'skill:greet': 'loaded', 'skill:b': 'loaded' });
});

test.each<[FileLiterals, RegExp]>([
  [from('claude', {}, { 'skills/greet/skill.md': greet() }), /skills\/greet\/skill\.md/],
  [
    from('gemini', { mcpServers: { a: { httpUrl: 'https://example.com', headers: { A: 'Bearer $TOKEN' } } } }),
    /needs `\$TOKEN`/,
  ],
  [from('claude', { mcpServers: { a: { command: 'x' } } }, { 'mcp.json': mcp({ a: remote() }) }), /Server `a`/],
])('what is not carried is named (%#)', async (files, says) => {
  expect((await converted(files)).lost).toMatch(says);
});

test('a root variable that a shell would have filled in is renamed too', async () => {
  const server = { command: 'sh', args: ['-c', '$CLAUDE_PLUGIN_ROOT/run.sh'] };
  const { servers } = await converted(from('claude', { mcpServers: { a: server } }));
  expect(servers).toMatchObject({ a: { args: ['-c', '${PLUGIN_ROOT}/run.sh'] } });
});

test('paths in a skill that worked only in the old layout are listed', async () => {
  const { lost } = await converted(
    from(
      'claude',
      { skills: './skills/group' },
      {
        'skills/a/SKILL.md': skill('a', 'A.', 'Run ${CLAUDE_PLUGIN_ROOT}/run.sh.'),
        'skills/group/b/SKILL.md': skill('b', 'B.', '[x](../../../docs/x.md) [own](own.md) [never](never.md)'),
        'skills/group/b/own.md': '',
        'docs/x.md': '',
      },
    ),
  );
  expect(lost).toMatch(
    /skill `a` .*`\$\{CLAUDE_PLUGIN_ROOT\}`.*\n.*skill `b` .* `\.\.\/\.\.\/\.\.\/docs\/x\.md`, which cannot/,
  );
  expect(lost).not.toMatch(/own\.md|never\.md/);
});

const npx = (name: string) => local({ command: 'npx', args: [name] });
const flat = (servers: object) => JSON.stringify(servers);

describe('beside a portable mcp.json', () => {
  const beside = (mcpServers: object, options?: Partial<ConvertOptions>) =>
    converted(from('claude', { mcpServers }, { 'mcp.json': mcp({ a: npx('first') }) }), options);

  test('another server of the same name is named as lost, and not as carried', async () => {
    const { servers, lost, carried } = await beside({ a: npx('second') });
    expect(servers).toEqual({ a: npx('first') });
    expect(lost).toMatch(/Server `a` .*differs in `args`/);
    expect(carried).not.toContain('Server `a`');
  });

  test.each(['a', 'other'])('the same server, named %s, is not added again', async (name) => {
    const { servers, lost } = await beside({ [name]: { command: 'npx', args: ['first'], env: {} } });
    expect([servers, lost]).toEqual([{ a: npx('first') }, '']);
  });

  test('new servers are added, unless that is left out', async () => {
    const more = { b: npx('second'), c: remote() };
    expect((await beside(more)).contents['mcp.json']).toBe(mcp({ a: npx('first'), ...more }));
    expect((await beside(more, { leaveOut: ['mcp.json'] })).lost).toMatch(/Server `b`.*leave out[^]*Server `c`/);
  });
});

test.each(['claude', 'cursor'] as const)('of one name in two files, %s takes the later', async (client) => {
  const files = { 'one.json': flat({ a: npx('old') }), 'two.json': flat({ a: npx('new') }) };
  const { servers, lost } = await converted(from(client, { mcpServers: ['./one.json', './two.json'] }, files));
  expect(servers).toEqual({ a: npx('new') });
  expect(lost).toMatch(/Server `a` in `one\.json`/);
});

test.each<[string, FileLiterals, RegExp]>([
  ['inline shell', withBody('Diff: !`gh pr diff`'), /Inline shell in the skill `a`, on line \d/],
  ['a block of inline shell', withBody('```!\ngit status\n```'), /Inline shell/],
  ['arguments, and no price', withBody('Fix $1 in $ARGUMENTS for $15.'), /^`\$1` and `\$ARGUMENTS` in the skill/],
  ['a named argument', withBody('Fix $issue.', 'arguments: issue'), /`\$issue` in the skill/],
  ['OpenClaw’s variable', withBody('Run {baseDir}/x.'), /`\{baseDir\}` in `SKILL.md`/],
  ['fields', withBody('Go.', 'hooks: {}', 'context: fork'), /`hooks` and `context` in the frontmatter/],
  ['Codex’s settings', { ...withBody('Go.'), 'skills/a/agents/openai.yaml': '' }, /agents\/openai\.yaml/],
  ['workflows', { 'workflows/a.js': '' }, /`workflows\/`/],
  ['a place in a hidden folder', { '.opencode/plugins/a.js': '' }, /`\.opencode\/plugins\/`/],
  ['a plugin of code', { 'package.json': '{ "openclaw": {} }' }, /`openclaw` in `package.json`/],
  ['a place of its other format', { ...from('gemini'), 'GEMINI.md': '' }, /`GEMINI.md`/],
  ['comments', { 'mcp.json': '{\n// Ask Ana\n"mcpServers": {} }' }, /comment `\/\/ Ask Ana` in `mcp.json`/],
])('what only some clients understand is named: %s', async (_about, files, says) => {
  expect((await converted(from('claude', {}, files), { from: MANIFESTS.claude })).lost).toMatch(says);
});

test.each(['{ "name": ', '[]', '['.repeat(500), new Uint8Array([255, 254])])(
  'a manifest that cannot be read is named by its path (%#)',
  async (content) => {
    const conversion = convertPlugin(filesOf({ [MANIFESTS.claude]: content }), { folderName: 'demo' });
    await expect(conversion).rejects.toThrow(/^(?!.*`plugin\.json`).*`\.claude-plugin\/plugin\.json`/);
  },
);

test('a skill’s variables are named, in its scripts too, and it keeps a warning', async () => {
  const { lost, after } = await converted(
    from(
      'claude',
      {},
      {
        'skills/a/SKILL.md': skill('a', 'A.', 'Run "$CLAUDE_PLUGIN_ROOT"/x ${CLAUDE_SKILL_DIR} ${user_config.x}.'),
        'skills/b/SKILL.md': skill('b', 'B.'),
        'skills/b/scripts/run.js': 'console.log(process.env.CLAUDE_PLUGIN_DATA);',
      },
    ),
  );
  expect(lost).toMatch(/skill `a`.*`\$CLAUDE_PLUGIN_ROOT`.*CLAUDE_SKILL_DIR.*user_config\.x/);
  expect(lost).toMatch(/skill `b`.*`CLAUDE_PLUGIN_DATA` in `scripts\/run\.js`/);
  expect(rulesOf(await loadPlugin(after))).toContain('skill/client-variable');
});

test.each(['claude', 'cursor'] as const)(
  'fixtures below a skills path of %s are listed, and do not ship',
  async (client) => {
    const files = { 'lib/a/SKILL.md': skill('a', 'A.'), 'lib/tests/data/b/SKILL.md': skill('b', 'B.') };
    const { statuses, lost } = await converted(from(client, { skills: ['./lib'] }, files));
    expect(Object.keys(statuses).filter((id) => id.startsWith('skill:'))).toEqual(['skill:a']);
    expect(lost).toMatch(/`lib\/tests\/data\/b`.*does not look/);
  },
);

test('a plugin with no manifest is converted, with the caution about where its server starts', async () => {
  const { servers, changed, lost } = await converted({ '.mcp.json': flat({ a: local() }), 'commands/b.md': 'B' });
  expect(servers).toEqual({ a: local() });
  expect(changed).toMatch(/Server `a`.*user’s project/);
  expect(lost).toContain('`commands/`');
});

describe('a marketplace entry', () => {
  const catalogue = (entry: object) => ({
    '.claude-plugin/marketplace.json': flat({ plugins: [{ name: 'listed', strict: false, ...entry }] }),
  });
  const entry = { source: './', mcpServers: { a: remote() }, skills: ['./skills/greet'] };

  test('stands in for a manifest', async () => {
    const skills = { 'skills/greet/SKILL.md': greet(), 'skills/b/SKILL.md': skill('b', 'B.') };
    const { contents, servers, changed } = await converted({ ...catalogue(entry), ...skills });
    expect([contents['plugin.json'], servers]).toEqual([manifest({ name: 'listed' }), { a: remote() }]);
    expect(changed).toMatch(/Skill `b` Claude Code did not load it/);
    expect(changed).not.toContain('Skill `greet`');
  });

  test('has its servers named when a manifest is the source', async () => {
    expect((await converted(from('claude', {}, catalogue(entry)))).lost).toMatch(/\(`a`\).*entry `listed`/);
  });

  test('for another folder is refused with the reason', async () => {
    await expect(converted(catalogue({ ...entry, source: './a' }))).rejects.toThrow(/lists plugins that are elsewhere/);
  });
});

test('what cannot be converted gets its true reason', async () => {
  const bundle = from('claude', { mcpServers: './a.mcpb' }, { 'a.mcpb': new Uint8Array([80, 75, 3, 4, 255]) });
  expect((await converted(bundle)).lost).toMatch(/`a\.mcpb` That is an MCP bundle/);
  await expect(converted({ 'manifest.json': flat({ server: { mcp_config: {} } }) })).rejects.toThrow(/MCP bundle/);
  await expect(converted({ 'commands/a.md': 'A' })).rejects.toThrow(/no place for `commands`/);
});

test.each([{}, { b: remote({ url: 'https://example.com/b' }) }])(
  'a .mcp.json that is repaired after a conversion can still be brought over (%#)',
  async (mcpServers) => {
    const first = await converted(from('claude', { mcpServers }, { '.mcp.json': '{ broken' }));
    const repaired = { ...first.contents, '.mcp.json': FLAT };
    const files = filesOf(repaired);
    expect(needsConverting(files.root, (await loadPlugin(files)).outcome)).toBe(false);
    expect((await converted(repaired)).servers).toEqual({ a: remote(), ...mcpServers });
  },
);

test('a portable plugin gets the skills that only its old layout has, and keeps its manifest', async () => {
  const old = from('claude', { version: '2.0.0', skills: './lib' }, { 'lib/greet/SKILL.md': greet() });
  const { contents, statuses, lost } = await converted(plugin(old));
  expect([contents['plugin.json'], statuses['skill:greet']]).toEqual([manifest(), 'loaded']);
  expect(lost).toMatch(/`version` .*does not have this field/);
});

test('every share link of a large Claude Code plugin converts as the whole does', async () => {
  const skills = Array.from({ length: 300 }, (_item, index) => [
    `lib/s${index}/SKILL.md`,
    skill(`s${index}`, 'S.', randomBytes(600).toString('hex')),
  ]);
  const fields = { version: '1.2.3', skills: './lib', mcpServers: './conf/s.json' };
  const files = filesOf(from('claude', fields, { ...Object.fromEntries(skills), 'conf/s.json': FLAT }));
  // A file that a link has only a part of gets no entry in the record.
  const editsOf = async (some: Files) =>
    (await convertPlugin(some, { folderName: 'a' })).edits.filter(
      (edit) => !('path' in edit && edit.path === SYNC_RECORD),
    );
  const links = (await shareLinks(files, {})).flatMap(({ hash }) => hash ?? []);
  expect(links).not.toEqual([]);
  for (const hash of links)
    expect(await editsOf(inMemory((await decodeLink(1, hash.slice('#v1/'.length))).root))).toEqual(
      await editsOf(files),
    );
});

test('a skill behind a symlink that points outside the plugin is named once, with that reason', async () => {
  const { lost } = await converted(from('claude', { skills: './lib' }, { 'lib/a': { link: '../../a' } }));
  expect(lost.split('\n')).toEqual([expect.stringMatching(/`lib\/a` .*symlink that points outside/)]);
});
