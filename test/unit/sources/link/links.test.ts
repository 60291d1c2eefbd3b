import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../../src/content/examples/index.ts';
import { publishedPathsIn } from '../../../../src/content/published.ts';
import { EXPLANATIONS } from '../../../../src/content/rules/index.ts';
import {
  greet,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import { filesOf, inMemory, treeOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { defaultChoice } from '../../../../src/sources/link/choice.ts';
import type { ShareChoices } from '../../../../src/sources/link/choice.ts';
import { decodeLink } from '../../../../src/sources/link/decode.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import { readZip } from '../../../../src/sources/zip/read.ts';
import { bulk } from '../../../support/bulk.ts';
import { cli, writeFolder } from '../../../support/disk.ts';
import { contentsOf, rulesOf, statusesOf } from '../../../support/plugins.ts';
import { zipOf } from '../../../support/zips.ts';

const dataOf = (link = '') => link.trim().split('#v1/')[1] ?? '';
const open = (link?: string) => decodeLink(1, dataOf(link));
const received = async (link?: string) => contentsOf(inMemory((await open(link)).root));

/** The recipe of docs/sharing.md. */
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

// Notes on a skill's body disappear with the body.
const MAY_GO = ['skill/long-body', 'skill/missing-reference'];

test.each(Object.entries(EXPLANATIONS))(
  'every depth gives the statuses and findings of the whole: %s',
  async (_id, { failing, passing, options }) => {
    for (const files of [failing, passing]) {
      // From a zip, since a folder's link leaves out what git ignores.
      const whole = await loadPlugin({ ...filesOf(files), isArchive: true }, options);
      for (const { hash } of await shareLinks({ ...filesOf(files), isArchive: true }, { options })) {
        const shared = await open(hash);
        const report = await loadPlugin({ ...inMemory(shared.root), isArchive: shared.isArchive }, shared.options);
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

describe('by default', () => {
  const byDefault = async (files: FileLiterals, choices?: ShareChoices) =>
    received(defaultChoice('', await shareLinks(filesOf(files), {}, choices))?.hash);

  test('a link carries every layout’s files, each SKILL.md, and of the rest only the paths', async () => {
    const carried = {
      'plugin.json': manifest(),
      '.claude-plugin/plugin.json': '{ "name": "demo", "mcpServers": "./config/a.json", "hooks": ["./config/b.json"] }',
      '.claude-plugin/marketplace.json': '{}',
      '.github/plugin/plugin.json': '{}',
      'gemini-extension.json': '{}',
      '.mcp.json': '{}',
      'config/a.json': '{}',
      'config/b.json': '{}',
      'hooks/hooks.json': '{}',
      'lib/deep/greet/SKILL.md': greet(),
    };
    const others = { 'README.md': 'A', '.gitignore': 'dist', '.vscode/mcp.json': '{}', 'skills/README.md': 'A' };
    expect(await byDefault({ ...carried, ...others })).toEqual({
      ...carried,
      ...Object.fromEntries(Object.keys(others).map((path) => [`${path} (withheld)`, ''])),
    });
  });

  test('of a script with a faulty first line, it carries that line alone', async () => {
    const files = withServer(local({ command: './run' }), { run: '#!/bin/sh\r\necho blue otter\r\n' });
    expect(await byDefault(files)).toMatchObject({ 'run (partial)': '#!/bin/sh\r\n' });
  });

  test('an added file is still masked, and a file for credentials never travels', async () => {
    const files = plugin({ 'a.txt': 'Use Qm7vT2xK9pL4wN8c.', 'b.txt': 'B', '.env': 'A=b' });
    expect(await byDefault(files, { added: ['a.txt', '.env'] })).toMatchObject({
      'a.txt (partial)': `Use ${'x'.repeat(16)}.`,
      'b.txt (withheld)': '',
      '.env (withheld)': '',
    });
    const [everything] = await shareLinks(filesOf(files), {}, { unmasked: 'all' });
    expect(await received(everything?.hash)).toMatchObject({ 'a.txt': files['a.txt'], '.env (withheld)': '' });
  });

  test('each masked value is listed, and one can be put back', async () => {
    const files = withServer(local({ env: { A: 'first Value 1', B: 'second Value 2' } }));
    const [, choice] = await shareLinks(filesOf(files), {}, { unmasked: ['first Value 1'] });
    expect(choice?.masked).toMatchObject(
      ['first Value 1', 'second Value 2'].map((value) => ({ value, places: [{ path: 'mcp.json' }] })),
    );
    expect((await received(choice?.hash))['mcp.json (partial)']).toMatch(/"first Value 1",\s+"B": "xxxxxx xxxxx x"/);
  });

  test.each(EXAMPLES)('every unchanged file of the example $id travels', async ({ files }) => {
    const published = await publishedPathsIn(treeOf({ ...files, 'mine.txt': 'Mine.' }));
    expect(await byDefault({ ...files, 'mine.txt': 'Mine.' }, { published })).toEqual({
      ...(await contentsOf(filesOf(files))),
      'mine.txt (withheld)': '',
    });
  });

  test('the receiver of a zip’s link gets a note on an ignored file too, and no warning', async () => {
    const zipped = await readZip(new Blob([zipOf(EXPLANATIONS['server/git-ignored'].failing)]));
    const { root, isArchive } = await open((await shareLinks(zipped, {}))[1]?.hash);
    expect(findingsIn((await loadPlugin({ ...inMemory(root), isArchive })).outcome)).toMatchObject([
      { rule: 'server/git-ignored', severity: 'note' },
    ]);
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
    [3, data, /newer version/],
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
  test('prints only the link, and says what it left out', async () => {
    const { stdout, stderr } = cli(
      'link',
      writeFolder({ ...withSkill(greet()), 'small.txt': 'A' }),
      '--base',
      'https://example.com/play/?embed',
    );
    expect(stdout).toMatch(/^https:\/\/example\.com\/play\/\?embed#v1\/[\w-]+\n$/);
    expect(stderr).toContain('leaves out the content of 1 file');
    expect(await received(stdout)).toMatchObject({ 'skills/greet/SKILL.md': greet() });
  });

  test('--unmasked keeps the values, and standard error never has them', async () => {
    const run = (...options: string[]) =>
      cli(
        'link',
        writeFolder(withServer(local({ env: { A: 'blue otter nine' } }))),
        '--base',
        'https://example.com/',
        ...options,
      );
    const [masked, unmasked] = [run(), run('--unmasked')];
    expect(JSON.stringify(await received(masked.stdout))).not.toContain('otter');
    expect(JSON.stringify(await received(unmasked.stdout))).toContain('otter');
    expect(masked.stderr + unmasked.stderr).toMatch(
      /^Masked 1 doubtful value .*mcp\.json:8 \(A\)\nAnyone who sees the link can read 1 doubtful value.*mcp\.json:8 \(A\)\n$/,
    );
  });

  test('says so when nothing fits', () => {
    const { status, stdout, stderr } = cli(
      'link',
      writeFolder(withServer(local({ args: bulk().split(' ') }))),
      '--base',
      'https://example.com/',
    );
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('No link fits in 8,000 characters')]);
  });
});
