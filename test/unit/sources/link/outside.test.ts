import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { greet, local, manifest, mcp } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { jsonFileText as json } from '../../../../src/core/base/files/write-json.ts';
import type { ShareChoices } from '../../../../src/sources/link/choice.ts';
import { decodeLink } from '../../../../src/sources/link/decode.ts';
import { encodeLink } from '../../../../src/sources/link/encode.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import { under } from '../../../support/repository.ts';

const MARKET = '.claude-plugin/marketplace.json';
const SECRET = 'Qm7vT2xK9pL4wN8c';
const OWN = { name: 'demo', source: './plugins/demo' };
const others = (count: number): object[] =>
  Array.from({ length: count }, (_, at) => ({ name: `otter${at}`, source: `./plugins/otter${at}` }));
const market = (plugins: object[], name = 'shop'): string => json({ name, owner: { name: 'Acme' }, plugins });
const repository = (more: FileLiterals = {}): FileLiterals => ({
  [MARKET]: market([OWN]),
  'plugins/demo/plugin.json': manifest(),
  ...more,
});

async function linksTo(source: Files, folder = 'plugins/demo', choices: ShareChoices = {}) {
  return (await shareLinks(source, {}, choices, folder)).map((link) => ({
    ...link,
    text: inflateSync(Buffer.from(link.hash?.slice(4) ?? '', 'base64url').subarray(3)).toString(),
  }));
}

async function namesSentOf(plugins: object[]): Promise<string[]> {
  const [, link] = await linksTo(filesOf(repository({ [MARKET]: market(plugins) })));
  expect(link).toMatchObject({ changesResult: false, outside: [`../../${MARKET}`] });
  const sent = JSON.parse(JSON.parse(link.text).around.files[0].text);
  return sent.plugins.map(({ name }: { name: string }) => name);
}

test.each([0, 2500, 5000])('of 5,001 entries, a link holds only the plugin’s own, at %i', async (at) => {
  expect(await namesSentOf(others(5000).toSpliced(at, 0, OWN))).toEqual(['demo']);
});

test('a plugin can be shared although its marketplace is past the limit', async () => {
  const [link] = await linksTo(filesOf(repository({ [MARKET]: market([OWN, ...others(10_000)]) })));
  expect(link).toMatchObject({ outside: [], changesResult: true });
});

test('it holds the entries for which a client refuses the file, once for each reason', async () => {
  expect(await namesSentOf([...others(9), OWN, ...others(9).slice(3)])).toEqual(['otter3', 'demo', 'otter3']);
});

test('it names no folder above the marketplace', async () => {
  const [link] = await linksTo(filesOf(under('private-name', repository())), 'private-name/plugins/demo');
  expect(link.text).not.toContain('private-name');
  expect((await decodeLink(1, link.hash?.slice(4) ?? '')).around?.folder).toBe('plugins/demo');
});

test('an entry is masked as settings are, and so is a file of servers that it names', async () => {
  const entry = { ...OWN, mcpServers: [{ a: local({ args: [SECRET] }) }, './more.json'] };
  const more = json({ b: { command: 'node', account: 'walrus tusk 77' } });
  for (const { text, masked } of await linksTo(
    filesOf(repository({ [MARKET]: market([entry]), 'plugins/demo/more.json': more })),
  )) {
    expect(text).not.toMatch(new RegExp(`${SECRET}|walrus`));
    expect(masked.map(({ places }) => places[0].path)).toContain(`../../${MARKET}`);
  }
});

test('the commit of a source is not masked, since a client refuses any other form', async () => {
  const [sha, other] = ['30287f5e3f122a646d1ac5ca3ab96e130c52a3ad', '9be41c07d2a85f36e1b04c7a9d3f58e26b1c0a74'];
  const far = { name: 'far', source: { source: 'github', repo: 'acme/far', sha }, sha: other };
  const [link] = await linksTo(filesOf({ [MARKET]: market([far]) }), '');
  expect(link.masked.map(({ value }) => value)).toEqual([other]);
});

test('a marketplace that git ignores is not sent, and the sender is warned', async () => {
  for (const link of await linksTo(filesOf(repository({ '.claude-plugin/.gitignore': '*.json' })))) {
    expect(link).toMatchObject({ outside: [], ignored: 1, changesResult: true });
    expect(link.text).not.toContain('Acme');
  }
});

test('the owner on GitHub is sent only if the result depends on it', async () => {
  const sent = async (name: string): Promise<unknown> => {
    const [link] = await linksTo({ ...filesOf(repository({ [MARKET]: market([OWN], name) })), origin: 'anthropics' });
    return [link.changesResult, JSON.parse(link.text).origin];
  };
  expect(await sent('shop')).toEqual([false, undefined]);
  expect(await sent('claude-plugins-official')).toEqual([false, 'anthropics']);
});

describe('what a symlink leads to', () => {
  const linked = repository({
    'plugins/demo/skills/greet': { link: '../../../current' },
    current: { link: 'shared/greet' },
    'shared/greet/SKILL.md': greet(),
    'shared/greet/notes.txt': 'Badger',
    'shared/unrelated.txt': 'Otter',
  });

  test('is sent at the link’s depth', async () => {
    const links = await linksTo(filesOf(linked));
    expect(
      links.map(({ text }) => ['name: greet', 'Badger', 'notes.txt', 'unrelated'].map((word) => text.includes(word))),
    ).toEqual([
      [true, true, true, false],
      [true, false, true, false],
      [true, false, false, false],
    ]);
    expect(links.map(({ changesResult }) => changesResult)).toEqual([false, false, false]);
  });

  test.each<[string, FileLiterals]>([
    ['no marketplace lists the plugin', { [MARKET]: market(others(1)) }],
    ['git ignores it', { 'shared/.gitignore': 'greet/' }],
    ['git ignores the symlink', { 'plugins/demo/.gitignore': 'greet' }],
  ])('is not sent if %s', async (_case, more) => {
    const [link] = await linksTo(filesOf({ ...linked, ...more }));
    expect(link.text).not.toMatch(/Badger|notes\.txt|name: greet/);
  });

  test('is listed at every depth, even if no client reads it', async () => {
    const links = await linksTo(
      filesOf(repository({ 'plugins/demo/README.md': { link: '../../README.md' }, 'README.md': 'Otter' })),
    );
    expect(links[2]).toMatchObject({ withheld: ['../../README.md'], changesResult: false });
  });

  test('is masked by both of its names', async () => {
    const [link] = await linksTo(
      filesOf(
        repository({
          'plugins/demo/.mcp.json': { link: '../../servers.txt' },
          'plugins/demo/notes.txt': { link: '../../.env' },
          'servers.txt': mcp({ a: local({ env: { ACCOUNT: 'walrus tusk 77' } }) }),
          '.env': 'Badger',
        }),
      ),
    );
    expect(link.text).not.toMatch(/walrus|Badger/);
    expect(link).toMatchObject({ credentials: ['../../.env'], outside: expect.arrayContaining(['../../servers.txt']) });
  });
});

test.each(['../up', '/top', 'a//b', ''])('a link whose folder is %j is refused', async (folder) => {
  const { root } = filesOf(repository());
  const hash = await encodeLink({ root, around: { folder, root } });
  await expect(decodeLink(1, hash?.slice(4) ?? '')).rejects.toThrow('`around.folder` is missing or wrong');
});
