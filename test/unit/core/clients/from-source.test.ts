// These clients are not run. What each case expects follows from the source file that its trait names.
import { describe, expect, test } from 'vitest';
import {
  frontmatter,
  greet,
  GREET_SKILL,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  skill,
} from '../../../../src/content/samples.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findClient, FULL_CLIENT, NAMED_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { editsOf } from '../../../../src/core/load/fixes/fix.ts';
import { findingsIn, flatten } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import type { Outcome } from '../../../../src/core/report/types.ts';
import { load } from '../../../support/plugins.ts';

type Result = 'loads' | 'lost' | 'stuck' | 'unknown';
/** `stuck` is a server that is listed and cannot start. */
type ByResult<Item> = Partial<Record<Result, Item[]>>;

const DRAFT = 'https://agent-plugins.org/schemas/1.1.0/plugin.schema.json';
const BOM = '\uFEFF';
const json = JSON.stringify;

function resultOf({ status, uncertain, cannotStart }: Outcome): Result {
  if (uncertain) return 'unknown';
  return status !== 'loaded' ? 'lost' : cannotStart ? 'stuck' : 'loads';
}

const skillsAt = (...folders: string[]): FileLiterals =>
  Object.fromEntries(folders.map((folder, index) => [`${folder}/SKILL.md`, skill(`skill-${index}`, 'Helps.')]));

/** For a skill in `skills/greet`. */
const withFields = (...lines: string[]) => frontmatter('name: greet', ...lines);
const withGreet = (files: FileLiterals) => plugin({ ...GREET_SKILL, ...files });
const withTop = (fields: Record<string, unknown>) => withGreet({ 'plugin.json': manifest(fields) });
const claude = (fields: object = {}) => ({ '.claude-plugin/plugin.json': json({ name: 'demo', ...fields }) });

function asking(client: string) {
  async function entriesOf(files: FileLiterals) {
    const { outcome } = await load(files, { client });
    return flatten(outcome).filter(({ kind }) => kind === 'skill' || kind === 'server');
  }

  /** Sorts the items by what becomes of the one skill or server in each one's plugin. */
  async function sorted<Item>(expected: ByResult<Item>, pluginOf: (item: Item) => FileLiterals, kind: string) {
    const found: ByResult<Item> = {};
    for (const item of Object.values(expected).flat()) {
      const entry = (await entriesOf(pluginOf(item))).find((one) => one.kind === kind);
      (found[entry ? resultOf(entry) : 'lost'] ??= []).push(item);
    }
    return found;
  }

  function each<Item>(kind: string, pluginOf: (item: Item) => FileLiterals) {
    return (title: string, expected: ByResult<Item>) =>
      test.each([title])('%s', async () => {
        expect(await sorted(expected, pluginOf, kind)).toEqual(expected);
      });
  }

  const program = { 'bin/run': SCRIPT, 'bin/a b': SCRIPT, 'bin/plain': { text: SCRIPT.text, executable: false } };
  return {
    plugins: each<FileLiterals>('skill', (files) => files),
    skills: each<string>('skill', (text) => plugin({ 'skills/greet/SKILL.md': text })),
    serverFiles: each<string>('server', (text) => plugin({ 'mcp.json': text })),
    servers: each<unknown>('server', (tools) => plugin({ ...program, 'mcp.json': mcp({ tools }) })),
    claudeServers: each<unknown>('server', (tools) => ({ ...program, ...claude(), '.mcp.json': json({ tools }) })),
    /** The folders and names of all that is known to load. */
    loaded: async (files: FileLiterals) =>
      (await entriesOf(files))
        .filter((entry) => resultOf(entry) === 'loads')
        .map(({ kind, name, location }) => (kind === 'skill' ? location.path.replace(/\/?SKILL\.md$/, '') : name))
        .toSorted(),
    results: async (files: FileLiterals) => (await entriesOf(files)).map(resultOf),
  };
}

test.each(NAMED_CLIENTS.filter(({ basis }) => basis?.kind === 'source'))(
  '$id cites a file at a commit',
  async ({ id }) => {
    const { outcome } = await load(plugin({ 'mcp.json': mcp({ tools: local({ command: './gone' }) }) }), {
      client: id,
    });
    expect(findingsIn(outcome).flatMap(({ evidence }) => evidence ?? [])).toEqual([
      { source: expect.stringMatching(/^https:\/\/github\.com\/.+\/blob\/[\da-f]{40}\/.+\.(ts|py)$/) },
    ]);
  },
);

describe('vscode', () => {
  const { plugins, skills, serverFiles, servers, claudeServers, loaded, results } = asking('vscode');
  const BOTH = { 'mcp.json': mcp({ portable: remote() }), '.mcp.json': json({ dotted: remote() }) };
  const extension = (fields: object) => manifest({ extensions: { 'com.github.copilot': fields } });

  plugins('it refuses no manifest, and we cannot say what it makes of a damaged one', {
    loads: [
      withTop({ name: 'Not Valid', version: 1 }),
      withTop({ $schema: DRAFT }),
      withGreet({ 'plugin.json': `${BOM}// Note\n${manifest().replace(/\s*\}\s*$/, ',}')}` }),
      withGreet({ 'plugin.json': '[]' }),
      GREET_SKILL,
    ],
    unknown: [withGreet({ 'plugin.json': '{ "name": ' }), { ...GREET_SKILL, '.plugin/plugin.json': '{' }],
  });

  test('any version of the schema makes a plugin portable, and nothing else does', async () => {
    expect(await loaded({ ...BOTH, ...claude(), 'plugin.json': manifest({ $schema: DRAFT }) })).toEqual(['portable']);
    expect(await loaded({ ...BOTH, 'plugin.json': manifest({ $schema: `${DRAFT}#` }) })).toEqual(['dotted']);
    expect(await loaded(BOTH)).toEqual(['dotted']);
  });

  test('it takes `.plugin`, then `.claude-plugin`, then a root manifest with no schema', async () => {
    const root = { ...skillsAt('a', 'b', 'c'), 'plugin.json': json({ skills: 'c' }) };
    const second = { ...root, ...claude({ skills: 'b' }) };
    expect(await loaded(root)).toEqual(['c']);
    expect(await loaded(second)).toEqual(['b']);
    expect(await loaded({ ...second, '.plugin/plugin.json': json({ skills: 'a' }) })).toEqual(['a']);
    expect(await loaded({ ...skillsAt('a'), '.codex-plugin/plugin.json': json({ skills: './a' }) })).toEqual([]);
  });

  plugins('its versions differ on a manifest in `.github/`, which matters once that lists something', {
    loads: [{ ...GREET_SKILL, '.github/plugin/plugin.json': json({ name: 'demo' }) }],
    unknown: [{ ...GREET_SKILL, '.github/plugin/plugin.json': json({ skills: 'skills' }) }],
  });

  test('in a portable plugin it looks one level into `skills/` and its extension’s paths', async () => {
    const files = skillsAt('skills', 'skills/.a', 'skills/deep/b', 'com.github.copilot/more/c', 'outside/d');
    expect(await loaded(plugin(files))).toEqual(['skills/.a']);
    expect(await loaded({ ...files, 'plugin.json': extension({ skills: ['more', '../outside'] }) })).toEqual([
      'com.github.copilot/more/c',
      'skills/.a',
    ]);
  });

  test('in another layout a path adds to `skills/` unless it is exclusive, and may be one skill', async () => {
    const files = skillsAt('skills/a', 'more/b', 'one', 'one/inner');
    const listing = (field: unknown) => loaded({ ...files, ...claude({ skills: field }) });
    expect(await listing([' /more ', 'one', '..', 7])).toEqual(['more/b', 'one', 'skills/a']);
    expect(await listing({ paths: ['more'], exclusive: true })).toEqual(['more/b']);
    expect(await listing({ paths: 'more', exclusive: true })).toEqual(['skills/a']);
  });

  test('a `SKILL.md` at the top counts only in another layout, with no other skill', async () => {
    const top = { 'SKILL.md': greet() };
    expect(await loaded(top)).toEqual(['']);
    expect(await loaded({ ...top, ...skillsAt('skills/a') })).toEqual(['skills/a']);
    expect(await loaded(plugin(top))).toEqual([]);
  });

  skills('it refuses nothing in a skill', {
    loads: ['No frontmatter.', withFields(), withFields('description: [a'), skill('Other Name', 'x'.repeat(2000))],
  });

  plugins('it follows a symlink out of the plugin only in another layout', {
    loads: [plugin({ ...skillsAt('shared/a'), 'skills/a': { link: '../shared/a' } })],
    lost: [plugin({ 'skills/a': { link: '../../a' } })],
    unknown: [{ ...claude(), 'skills/a': { link: '../../a' } }],
  });

  test('we cannot say which it keeps of two skills with one name, or one folder name', async () => {
    const sameName = plugin({ 'skills/a/SKILL.md': greet(), 'skills/b/SKILL.md': greet(), ...skillsAt('skills/c') });
    expect(await results(sameName)).toEqual(['unknown', 'unknown', 'loads']);
    const sameFolder = { ...claude({ skills: 'more' }), ...skillsAt('skills/a', 'skills/b', 'more/a') };
    expect(await loaded(sameFolder)).toEqual(['skills/b']);
  });

  serverFiles('a server file needs no schema or wrapper', {
    loads: [json({ tools: remote() }), `// Note\n${mcp({ tools: remote() }, { $schema: 1, more: 2 })}`],
    lost: [json({ servers: { tools: remote() } }), json({ mcpServers: {}, tools: remote() })],
    unknown: [mcp({ tools: remote() }).replace(/\}\s*$/, '')],
  });

  test('we cannot say what loads from a list of servers', async () => {
    const { outcome } = await load(plugin({ 'mcp.json': mcp([remote()]) }), { client: 'vscode' });
    expect(outcome.children.find(({ kind }) => kind === 'mcp')?.uncertain).toBe(true);
  });

  test('listed files add to the usual one, and servers in the manifest replace it', async () => {
    const files = { ...BOTH, 'more.json': json({ more: remote() }) };
    const inline = { mcpServers: { inline: remote() } };
    expect(await loaded({ ...files, ...claude({ mcpServers: 'more.json' }) })).toEqual(['dotted', 'more']);
    expect(await loaded({ ...files, ...claude(inline) })).toEqual(['inline']);
    expect(await loaded({ ...files, 'plugin.json': extension(inline) })).toEqual(['inline']);
    expect(await loaded({ ...files, 'plugin.json': manifest(inline) })).toEqual(['portable']);
  });

  servers('a server needs only the field that its type asks for', {
    loads: [
      { command: 'node', args: 1, env: { PLUGIN_ROOT: 1 }, more: true },
      { type: 1, command: '/usr/bin/node' },
      remote({ type: 'http', url: 'http://example.com/#a' }),
      remote({ type: 'sse' }),
    ],
    lost: [remote({ type: 'ws' }), local({ type: 'local' }), local({ command: '' }), remote({ type: 'stdio' }), 'node'],
    unknown: [remote({ url: 'example.com/mcp' })],
  });

  servers('it starts no command line and no missing program', {
    loads: [local({ command: 'npx', args: ['-y', 'tools'] })],
    stuck: [local({ command: 'npx -y tools' }), local({ command: './gone' }), local({ command: './bin/plain' })],
  });

  servers('its versions differ on whether a portable server can find the plugin’s folder', {
    loads: [local({ args: ['--quiet'], cwd: '/tmp' })],
    unknown: [
      local({ command: './bin/run' }),
      local({ args: ['${PLUGIN_ROOT}/bin/run'] }),
      local({ args: ['bin/run'] }),
      local({ cwd: './bin' }),
    ],
  });

  servers('in a portable plugin it fills in its own variables, and never `${PLUGIN_DATA}`', {
    loads: [local({ args: ['${userHome}'] }), local({ env: { KEY: '${env:API_KEY}' } })],
    stuck: [
      local({ args: ['${PLUGIN_ROOT}/bin/run', '${PLUGIN_DATA}'] }),
      local({ command: '${PLUGIN_ROOT}/bin/run' }),
      local({ env: { KEY: '${API_KEY}' } }),
      remote({ headers: { Root: '${PLUGIN_ROOT}' } }),
    ],
    unknown: [local({ args: ['${workspaceFolder}'] })],
  });

  claudeServers('in another layout it fills in the plugin’s folder, and capitals from the environment', {
    loads: [
      { command: '${CLAUDE_PLUGIN_ROOT}/bin/run', args: ['${PLUGIN_ROOT}/bin'] },
      { command: 'bin/run' },
      local({ env: { KEY: '${API_KEY}' } }),
      remote({ url: '${BASE}/mcp' }),
    ],
    stuck: [
      { command: '${CLAUDE_PLUGIN_ROOT}/gone' },
      local({ args: ['${CLAUDE_PLUGIN_ROOT}/gone.js'] }),
      local({ args: ['${CLAUDE_PLUGIN_DATA}'] }),
      local({ args: ['${PORT:-80}'] }),
      local({ args: ['${user_config.key}'] }),
    ],
  });
});

describe('hermes', () => {
  const { plugins, skills, serverFiles, servers, loaded } = asking('hermes');
  const withServers = (all: object) => withGreet({ 'mcp.json': mcp(all) });
  const withSettings = (settings: unknown, tools = remote()) => ({
    ...withTop({ extensions: { 'com.nousresearch.hermes': { servers: settings } } }),
    'mcp.json': mcp({ tools }),
  });

  plugins('it needs a sound portable manifest of 1.0.0', {
    loads: [withTop({ more: 1, extensions: 1 }), withGreet({ 'plugin.json': BOM + manifest() })],
    lost: [withTop({ $schema: DRAFT }), withTop({ extensions: { 'com.example': 1 } }), { ...GREET_SKILL, ...claude() }],
  });

  plugins('a `plugin.yaml` makes it a Python plugin', {
    loads: [withGreet({ 'other.yaml': '' })],
    unknown: [withGreet({ 'plugin.yaml': '' }), { ...GREET_SKILL, 'plugin.yml': '' }],
  });

  plugins('its settings for servers must be sound', {
    loads: [withSettings({ tools: { trust: 'untrusted', timeout: 0.5, more: 1 } })],
    lost: [[], { tools: 1 }, { tools: { trust: 'some' } }, { tools: { timeout: 0 } }, { tools: { liveness: {} } }].map(
      (settings) => withSettings(settings),
    ),
    unknown: [withSettings({ tools: { app: {}, liveness: {} } })],
  });

  plugins('its settings must be for a server that loads', {
    loads: [withSettings({ tools: { trust: 'full' } }, remote({ headers: null }))],
    lost: [
      withSettings({ other: { trust: 'full' } }),
      withSettings({ tools: { trust: 'full' } }, remote({ type: 'sse' })),
      withSettings({ tools: { trust: 'full' } }, remote({ url: 'https://example.com/#a' })),
    ],
  });

  plugins('a `type` that is a list or an object stops the whole plugin', {
    loads: [withServers({ tools: local({ type: 1 }) })],
    lost: [withServers({ tools: local({ type: ['stdio'] }) }), withServers({ tools: local({ type: {} }) })],
  });

  plugins('it looks one level into `skills/`, and follows symlinks that stay inside', {
    loads: [plugin({ 'shared/SKILL.md': greet(), 'skills/greet': { link: '../shared' } })],
    lost: [plugin({ 'skills/greet': { link: '../../greet' } }), plugin({ 'skills/deep/greet/SKILL.md': greet() })],
  });

  plugins('a skill’s name is its folder’s, in ASCII', {
    loads: [withGreet({})],
    lost: [plugin({ 'skills/hello/SKILL.md': greet() }), plugin({ 'skills/café/SKILL.md': skill('café', 'Helps.') })],
  });

  skills('a description has 1 to 1,024 characters, of any kind', {
    loads: [withFields('description: " "'), skill('greet', '😀'.repeat(1024))],
    lost: [withFields('description: ""'), withFields('description:'), withFields(), skill('greet', 'x'.repeat(1025))],
  });

  skills('known fields hold strings, by YAML 1.1', {
    loads: ['"1.0"', '1.0.0', '08', '0o17', '2024-1-1', '"y"'].map((value) =>
      greet(`metadata: { a: ${value} }`, 'b: 1'),
    ),
    lost: [
      ...['1.0', 'off', 'y', '1:30', '2024-01-01', '[b]'].map((value) => greet(`metadata: { a: ${value} }`)),
      greet('metadata: { n: a }'),
      greet('license: 2'),
      greet('allowed-tools: [Read]'),
    ],
  });

  skills('an optional field is not left empty', {
    loads: [greet('license: ""', 'metadata: {}', 'other:')],
    lost: ['license:', 'allowed-tools: ~', 'metadata:', 'metadata: ""', 'metadata:\n  a:'].map((line) => greet(line)),
  });

  skills('the closing `---` needs a line break', {
    loads: [`${BOM}--- \r\nname: greet\r\ndescription: Helps.\r\n--- \r\n`],
    lost: ['---\nname: greet\ndescription: Helps.\n---'],
  });

  skills('its YAML parser forgives some faults, and not the common ones', {
    lost: [withFields('description: Use when: asked'), greet('name: greet')],
    unknown: [withFields('description: "Helps', 'a lot."'), greet('a: [b,', 'c]')],
  });

  skills('its YAML parser may stop at YAML that ours takes', {
    loads: [greet('argument-hint: [file]', 'a: "{{b}}"')],
    lost: [skill('other', 'a\tb')],
    unknown: [greet('argument-hint: [file?]'), greet('a: {{b}}'), skill('greet', 'a\tb')],
  });

  serverFiles('a server file is as the specification has it, and a server has a name', {
    loads: [BOM + mcp({ 'any name': remote() })],
    lost: [json({ mcpServers: { tools: remote() } }), mcp({ '': remote() })],
  });

  test('it does not read `.mcp.json`', async () => {
    expect(await loaded(plugin({ '.mcp.json': mcp({ tools: remote() }) }))).toEqual([]);
  });

  servers('it has no `sse`, and takes null for two fields', {
    loads: [local({ cwd: null }), remote({ headers: null })],
    lost: [local({ args: null }), remote({ type: 'sse' }), remote({ type: 'http' })],
  });

  servers('it checks a URL as Python splits it', {
    loads: ['https://example.com/#', 'http://LOCALHOST/', 'http://127.0.0.2/'].map((url) => remote({ url })),
    lost: ['https://example.com/#a', 'http://127.1/', 'ws://example.com/'].map((url) => remote({ url })),
    unknown: [remote({ url: 'https://example.com/a b' })],
  });

  servers('it refuses only a line break in a header’s value', {
    loads: [remote({ headers: { A: 'b\tc' } })],
    lost: [remote({ headers: { A: 'b\nc' } })],
    unknown: [remote({ headers: { A: 'b\u0001' } })],
  });

  servers('it screens what a shell runs', {
    loads: [local({ command: 'sh', args: ['-c', 'exec curly'] }), local({ command: 'npx', args: ['curl'] })],
    lost: [local({ command: 'bash', args: ['-c', 'curl --version'] })],
    unknown: [local({ args: ['-e', 'fetch(address)'] }), local({ command: 'sh', args: ['-c', '. ~/.profile'] })],
  });

  servers('it fills in the two placeholders, and starts a program that is there', {
    loads: [local({ command: './bin/a b', args: ['${PLUGIN_ROOT}'], cwd: '${PLUGIN_DATA}/a' })],
    stuck: [
      local({ env: { KEY: '${API_KEY}' } }),
      remote({ headers: { Key: '${API_KEY}' } }),
      local({ command: './gone' }),
    ],
  });
});

describe('nanoclaw', () => {
  const { plugins, skills, serverFiles, servers, loaded } = asking('nanoclaw');
  const withServer = (tools: unknown) => withGreet({ 'mcp.json': mcp({ tools }) });

  plugins('it needs a sound portable manifest of 1.0.0, and does not check extensions', {
    loads: [withTop({ more: 1, extensions: { 'com.example': 1 } })],
    lost: [
      withTop({ $schema: DRAFT }),
      withGreet({ 'plugin.json': BOM + manifest() }),
      { ...GREET_SKILL, ...claude() },
    ],
  });

  plugins('any symlink, or a backslash in a name, stops the whole plugin', {
    loads: [withGreet({ 'docs/a.md': '' })],
    lost: [withGreet({ 'docs/a.md': { link: '../plugin.json' } }), withGreet({ 'docs/a\\b.md': '' })],
  });

  test('it takes 2,000 entries, 16 levels and 50 MiB', async () => {
    // The plugin has four entries of its own.
    const wide = (count: number) =>
      Object.fromEntries(Array.from({ length: count - 4 }, (_, index) => [`f${index}`, '']));
    const deep = (levels: number) => ({ [`${'a/'.repeat(levels - 1)}file`]: '' });
    const large = (bytes: number) => ({ large: 'x'.repeat(bytes - manifest().length - greet().length) });
    for (const [filesWith, most] of [
      [wide, 2000],
      [deep, 16],
      [large, 50 * 2 ** 20],
    ] as const) {
      expect(await loaded(withGreet(filesWith(most)))).toEqual(['skills/greet']);
      expect(await loaded(withGreet(filesWith(most + 1)))).toEqual([]);
    }
  });

  plugins('a value that starts like a credential stops the whole plugin, if its server would load', {
    loads: [
      withServer(local({ args: ['sk-example'], env: { API_KEY: 'placeholder', B: 'a-sk-example' } })),
      withServer(remote({ type: 'sse', headers: { A: 'sk-example' } })),
    ],
    lost: [
      withServer(local({ env: { A: 'sk-example' } })),
      withServer(remote({ headers: { Authorization: 'bearer ghp_example' } })),
    ],
  });

  plugins('we cannot say whether its scheduled tasks pass', {
    loads: [withGreet({ 'ai.nanoco.nanoclaw/context/instructions.md': 'Be kind.' })],
    unknown: [withGreet({ 'ai.nanoco.nanoclaw/tasks/daily.md': frontmatter('schedule: "0 9 * * *"') })],
  });

  test('it looks one level into `skills/`, and only at `mcp.json`', async () => {
    const files = { ...skillsAt('skills/.a', 'skills/deep/b'), '.mcp.json': mcp({ tools: remote() }) };
    expect(await loaded(plugin(files))).toEqual(['skills/.a']);
  });

  skills('a skill needs only a name and a description, as strings by YAML 1.2', {
    loads: [
      skill('Any Name', 'x'.repeat(2000), '', 'allowed-tools: [Read]', 'metadata: 1'),
      skill('yes', '2024-01-01'),
    ],
    lost: [skill('1', 'Helps.'), skill('" "', 'Helps.'), skill('greet', 'true'), withFields(), skill('', 'Helps.')],
  });

  skills('each fence is exactly `---`', {
    loads: ['---\r\nname: greet\r\ndescription: Helps.\r\n---'],
    lost: [BOM + greet(), greet().replace('---', '--- '), greet().replace('\n---', '\n--- ')],
  });

  skills('its YAML parser is ours, without the further checks', {
    lost: [withFields('description: Use when: asked'), greet('name: greet')],
    unknown: [greet('a: !tag b'), greet('a: b\u0001')],
  });

  plugins('it reads on past bytes that are not UTF-8', {
    unknown: [plugin({ 'skills/greet/SKILL.md': Uint8Array.from([...Buffer.from(greet()), 0xff]) })],
  });

  serverFiles('a server’s name is short and plain, and its file has no mark', {
    loads: [mcp({ 'A_b-1': remote() }), mcp({ ['a'.repeat(64)]: remote() })],
    lost: [mcp({ 'a.b': remote() }), mcp({ ['a'.repeat(65)]: remote() }), BOM + mcp({ tools: remote() })],
  });

  servers('a command is one plain word or path', {
    loads: [local({ command: './bin/run', args: null })],
    lost: ['./bin/a b', './bin/../bin/run', './bin//run', '${NODE}', 'npx tools'].map((command) => local({ command })),
    stuck: [local({ command: './gone' })],
  });

  servers('`cwd` has no empty or climbing step', {
    loads: ['./', './bin', '${PLUGIN_ROOT}/', '${PLUGIN_DATA}/a'].map((cwd) => local({ cwd })),
    lost: ['./bin/', './bin/..', '${PLUGIN_DATA}/${USER}', './a\\b'].map((cwd) => local({ cwd })),
  });

  servers('a variable’s name is an identifier', {
    loads: [local({ env: { _a1: '' } })],
    lost: [local({ env: { 'a-b': '' } }), local({ env: { '1a': '' } })],
  });

  servers('a URL is safe, and not on Docker’s host', {
    loads: [' https://example.com/# ', 'http://127.1/', 'http://[::1]/'].map((url) => remote({ url })),
    lost: [
      ...['http://127.0.0.2/', 'https://example.com/#a', 'https://172.17.0.1/', '${BASE}/mcp'].map((url) =>
        remote({ url }),
      ),
      remote({ url: 'http://host.docker.internal/' }),
      remote({ type: 'sse' }),
    ],
  });

  servers('no parameter of a URL names a credential', {
    loads: ['author', 'key', 'tokens'].map((key) => remote({ url: `https://example.com/?${key}=a` })),
    lost: ['authToken', 'x-api-key', 'APIKEY', 'sig'].map((key) => remote({ url: `https://example.com/?${key}=a` })),
  });

  servers('it leaves other placeholders and odd headers to the agent', {
    loads: [local({ args: ['${PLUGIN_DATA}'] }), remote({ headers: { a: '1', A: '2' } })],
    lost: [remote({ type: 'http', headers: { Key: '${API_KEY}' } })],
    unknown: [local({ env: { KEY: '${API_KEY}' } }), remote({ headers: { 'a b': '1' } })],
  });
});

test.each([
  ['hermes', plugin({ 'skills/greet/SKILL.md': '---\nname: greet\ndescription: Helps.\n---' })],
  ['nanoclaw', withGreet({ 'copy.json': { link: 'plugin.json' } })],
])('the fix that is offered makes the skill load in %s', async (id, literals) => {
  const files = filesOf(literals);
  const { components, resultFor } = await surveyPlugin(files, {});
  const { decisionFor } = await resultFor(findClient(id) ?? FULL_CLIENT);
  const changes = components.flatMap((one) => decisionFor(one).cause?.fixes[0]?.changes() ?? []);
  const { counts } = await loadPlugin({ ...files, root: applyEdits(files.root, editsOf(changes)) }, { client: id });
  expect(changes).not.toEqual([]);
  expect(counts.find(({ client }) => client === id)?.loaded).toBe(1);
});
