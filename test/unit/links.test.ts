import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { EXPLANATIONS } from '../../src/content/rules/index.ts';
import {
  greet,
  local,
  mcp,
  plugin,
  remote,
  SCRIPT,
  withManifest,
  withServer,
  withSkill,
} from '../../src/content/samples.ts';
import { filesOf, inMemory } from '../../src/core/files/memory.ts';
import type { FileLiterals } from '../../src/core/files/memory.ts';
import { loadPlugin } from '../../src/core/load.ts';
import { decodeLink } from '../../src/sources/link/decode.ts';
import { shareLinks } from '../../src/sources/link/share.ts';
import { cli, writeFolder } from '../support/disk.ts';
import { contentsOf, load, rulesOf, statusesOf } from '../support/plugins.ts';

const dataOf = (link = '') => link.trim().split('#v1/')[1] ?? '';
const open = (link?: string) => decodeLink(1, dataOf(link));
const received = async (link?: string) => contentsOf(inMemory((await open(link)).root));

/** The recipe of docs/links.md. */
function linkData(json: string | Uint8Array) {
  const packed = deflateSync(json);
  const length = Buffer.alloc(3);
  length.writeUIntBE(packed.length, 0, 3);
  return Buffer.concat([length, packed]).toString('base64url');
}

const RICH = {
  ...withSkill(greet()),
  ...withServer(local({ command: './go' }), { 'bin/run': SCRIPT, go: { link: 'bin/run' } }),
  'logo.bin': Uint8Array.of(0, 255),
  'docs/a.md': 'A',
  'empty/': '',
};

test('each depth holds less, and marks what it leaves out', async () => {
  const [everything, loader, frontmatter] = await shareLinks(filesOf(RICH), {
    open: { path: 'mcp.json', line: 3 },
    options: { reading: 'strict' },
  });
  expect(await received(everything?.hash)).toEqual(await contentsOf(filesOf(RICH)));
  expect(await open(everything?.hash)).toMatchObject({
    open: { path: 'mcp.json', line: 3 },
    options: { reading: 'strict' },
  });
  expect(Object.keys(await received(loader?.hash))).toEqual([
    'bin/run (executable) (withheld)',
    'docs/a.md (withheld)',
    'empty/',
    'go',
    'logo.bin (withheld)',
    'mcp.json',
    'plugin.json',
    'skills/greet/SKILL.md',
  ]);
  expect(Object.keys(await received(frontmatter?.hash))).toEqual([
    'bin/run (executable) (withheld)',
    'go',
    'mcp.json',
    'plugin.json',
    'skills/greet/SKILL.md (partial)',
  ]);
  expect([frontmatter?.pathsLeftOut, (await open(frontmatter?.hash)).pathsLeftOut]).toEqual([2, 2]);
});

// The body's two notes go with the body, and a secret's warning with the secret.
const MAY_GO = ['skill/long-body', 'skill/missing-reference', 'server/likely-secret'];

test.each(Object.entries(EXPLANATIONS))(
  'every depth gives the statuses and findings of the whole: %s',
  async (_id, { failing, passing, options }) => {
    for (const files of [failing, passing]) {
      const whole = await load(files, options);
      for (const { hash } of await shareLinks(filesOf(files), { options })) {
        const shared = await open(hash);
        const report = await loadPlugin(inMemory(shared.root), shared.options);
        expect(statusesOf(report)).toEqual(statusesOf(whole));
        expect(rulesOf(report).filter((rule) => !MAY_GO.includes(rule))).toEqual(
          rulesOf(whole).filter((rule) => !MAY_GO.includes(rule)),
        );
      }
    }
  },
);

test('a skill that fails for its body is not cut', async () => {
  const files = plugin({ 'skills/greet/SKILL.md': Buffer.from(`${greet()}é`, 'latin1') });
  const { root } = await open((await shareLinks(filesOf(files), {})).at(-1)?.hash);
  expect(rulesOf(await loadPlugin(inMemory(root)))).toEqual(['text/not-utf8']);
});

test('every depth keeps a skill that is written as one file', async () => {
  const choices = await shareLinks(filesOf(plugin({ 'skills/greet.md': greet() })), {});
  expect(choices.map(({ changesResult }) => changesResult)).toEqual([false, false, false]);
});

describe('secrets', () => {
  const SECRET = 'q7Lm2Xv9Rt4Bn8Kd3Wc6';
  const rawText = (hash?: string) => String(inflateSync(Buffer.from(dataOf(hash), 'base64url').subarray(3)));

  test.each<[string, FileLiterals]>([
    ['mcp.json', withServer(local({ env: { PASSWORD: `a"b ${SECRET}` } }))],
    ['mcp.json', withServer(local({ args: ['--token', SECRET] }))],
    ['mcp.json', withServer(remote({ url: `https://me:${SECRET}@example.com` }))],
    ['mcp.json', plugin({ 'mcp.json': `{ "mcpServers": { "a": { "env": { "TOKEN":\n"${SECRET}" ` })],
    ['.mcp.json', plugin({ '.mcp.json': mcp({ a: remote({ headers: { Authorization: `Bearer ${SECRET}` } }) }) })],
    ['.mcp.json', plugin({ '.mcp.json': Buffer.from(mcp({ a: local({ env: { TOKEN: SECRET } }) }), 'utf16le') })],
    ['skills/greet/SKILL.md', withSkill(`${greet()}Run \`curl -H "X-Api-Key: ${SECRET}"\`.`)],
    ['run.py', plugin({ 'run.py': `api_key = '${SECRET}'` })],
    ['config/.env.local', plugin({ 'config/.env.local': `WHATEVER=${SECRET}` })],
    ['typed.py', plugin({ 'typed.py': `API_KEY: str = "${SECRET}"` })],
    ['set.py', plugin({ 'set.py': `os.environ["API_KEY"] = "${SECRET}"` })],
    ['a.yaml', plugin({ 'a.yaml': `api_key: |\n  ${SECRET}\n` })],
    ['settings', plugin({ '.env': { link: 'settings' }, settings: `WHATEVER=${SECRET}` })],
    ['deploy.pem', plugin({ 'deploy.pem': SECRET })],
    [
      'notes.txt',
      plugin({ 'notes.txt': `-----BEGIN PRIVATE KEY-----\n${SECRET}\n${SECRET}\n-----END PRIVATE KEY-----` }),
    ],
    ['README.md', { ...withServer(local({ env: { TOKEN: SECRET } })), 'README.md': `Ours is ${SECRET}.` }],
  ])('one in %s is withheld at every depth, and listed (%#)', async (path, files) => {
    const choices = await shareLinks(filesOf(files), {});
    expect(choices[0]?.secrets).toContain(path);
    for (const { hash, changesResult } of choices) {
      expect(rawText(hash)).not.toMatch(new RegExp(`${SECRET}|base64`));
      expect(changesResult).toBe(false);
    }
  });

  test('code that only handles secrets is left whole', async () => {
    const code =
      'const token = getToken(user);\nconst password = input;\napi_key = os.environ["API_KEY"]\nTOKEN=$TOKEN\n# The token: required by the server\nUse the --password option.\nf(password=password)\nrequires-token: github\n';
    expect((await shareLinks(filesOf(plugin({ 'a.txt': code })), {}))[0]?.secrets).toEqual([]);
  });

  test('a number stays a number', async () => {
    const files = withManifest({ extensions: { 'a.b': { maxToken: 100000, password: 987654 } } });
    const [{ hash, changesResult } = {}] = await shareLinks(filesOf(files), {});
    expect(changesResult).toBe(false);
    expect(rawText(hash)).toMatch(/100000.*111111/);
  });

  test('they are included only when asked for', async () => {
    expect(
      rawText((await shareLinks(filesOf(plugin({ '.env': SECRET })), {}, { withSecrets: true }))[0]?.hash),
    ).toContain(SECRET);
  });
});

describe('a bad link says what is wrong', () => {
  const data = linkData(JSON.stringify({ files: [{ path: 'plugin.json', text: mcp({ a: remote() }) }] }));

  test('cut anywhere', async () => {
    for (let end = 0; end < data.length - 1; end++)
      await expect(decodeLink(1, data.slice(0, end))).rejects.toThrow(/cut short/);
  });

  test('altered anywhere', async () => {
    for (let at = 0; at < data.length - 1; at++) {
      await expect(
        decodeLink(1, data.slice(0, at) + (data[at] === 'g' ? 'Q' : 'g') + data.slice(at + 1)),
      ).rejects.toThrow(/altered/);
    }
  });

  test.each<[number, string, RegExp]>([
    [2, data, /newer version/],
    [1, `${data}AAAA`, /altered/],
    [1, linkData(new Uint8Array(65 * 2 ** 20)), /over 64 MiB\. This is a limit of this tool/],
    [1, linkData('{'), /not in the link format/],
    [1, linkData('{"files":[{"path":"../x"}]}'), /`files\.0\.path`/],
    [1, linkData('{"files":[{"path":"a/b"},{"path":"a"}]}'), /`a\/b` clashes/],
    [1, linkData('{"files":[{"path":"a"},{"path":"a"}]}'), /`a` clashes/],
  ])('version %i (%#)', async (version, bad, says) => {
    await expect(decodeLink(version, bad)).rejects.toThrow(says);
  });
});

test('links printed in version 1 open the same files', async () => {
  const frozen = JSON.parse(readFileSync('test/fixtures/links-v1.json', 'utf8'));
  expect(frozen).toHaveLength(4);
  for (const { link, files, settings } of frozen) {
    const { root, ...rest } = await open(link);
    expect([await contentsOf(inMemory(root)), rest]).toEqual([files, settings]);
  }
});

describe('the link command', () => {
  const noise = (length: number) => Buffer.from(crypto.getRandomValues(new Uint8Array(length))).toString('hex');

  test('prints only the link, at the fullest depth that fits', async () => {
    const { stdout, stderr } = cli(
      'link',
      writeFolder({ ...withSkill(greet()), 'big.txt': noise(9000) }),
      '--base',
      'https://example.com/play/?embed',
    );
    expect(stdout).toMatch(/^https:\/\/example\.com\/play\/\?embed#v1\/[\w-]+\n$/);
    expect(stderr).toContain('leaves out the content of 1 file');
    expect(await received(stdout)).toMatchObject({ 'skills/greet/SKILL.md': greet() });
  });

  test('says so when nothing fits', () => {
    const { status, stdout, stderr } = cli(
      'link',
      writeFolder(withServer(local({ args: [noise(9000)] }))),
      '--base',
      'https://example.com/',
    );
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('No link fits in 8,000 characters')]);
  });
});
