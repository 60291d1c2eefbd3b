/** @module-tag slow */
// Oversized and pathological input other than zips. Each runs in a child process, with its heap and its CPU time capped.
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { GREET_SKILL, local, mcp, plugin, skill } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { HANG_MS, runCapped } from '../../support/capped.ts';
import { cli, writeFolder } from '../../support/disk.ts';
import { ALIAS_BOMB, ALIAS_CHAIN, filled, many, OURS } from '../../support/hostile.ts';
import { PAGE_INPUT } from '../../support/page-input.ts';

vi.setConfig({ testTimeout: HANG_MS });

test.each(Object.entries(PAGE_INPUT))('bad %s get a clear answer', (kind, cases) => {
  const { stdout, stderr, status } = runCapped('scripts/run.js', 'test/support/page-input.ts', kind);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(JSON.parse(stdout)).toEqual(
    Object.fromEntries(Object.entries(cases).map(([name, { says }]) => [name, expect.stringMatching(says)])),
  );
});

test('masking a very long list of arguments, or a text full of labels, ends in time', () => {
  const folder = writeFolder({
    ...plugin({ 'mcp.json': mcp({ a: local({ command: 'npx', args: many(100_000, () => '--with') }) }) }),
    'skills/greet/SKILL.md': skill('greet', 'Greets.', filled('pw 1 | token: `a` ', 300_000)),
  });
  expect(cli('link', folder, '--base', 'https://example.com/', '--depth', 'loader').status).toBe(0);
});

const [MANIFEST, MARKETPLACE] = ['.claude-plugin/plugin.json', '.claude-plugin/marketplace.json'];
const json = JSON.stringify;
const entries = <Value>(count: number, make: (index: number) => [string, Value]) =>
  Object.fromEntries(many(count, make));
const claude = (fields: object) => ({ [MANIFEST]: json({ name: 'demo', ...fields }) });
const hooks = (group: object) => ({ 'hooks/hooks.json': json({ hooks: { Stop: [group] } }) });
const command = (yaml: string) => ({ 'commands/a.md': `---\n${yaml}\n---\n` });

const VALUES = new RegExp(`over 10,000 values.*${OURS}`);
const STRINGS = new RegExp(`strings of over 1,000,000 characters.*${OURS}`);
const TEXT = new RegExp(`over 16 MiB of text.*${OURS}`);
const UNREAD = new RegExp(`too large or too many to read.*${OURS}`);
const SEARCHES = new RegExp(`too many places to search.*${OURS}`);

function longLines(piece: string): FileLiterals {
  const text = `x${filled(piece, 100_000)}!`;
  const mcpServers = {
    a: { command: text },
    b: { command: 'npx', args: [text], cwd: text, env: { A: text } },
    c: { type: 'http', url: text, headers: { A: text } },
  };
  return { ...claude({ version: text, skills: text }), ...hooks({ command: text }), '.mcp.json': json({ mcpServers }) };
}

/** The command must only end in time, and not crash. */
const ENDS = /\S/;
const ALL_END = { check: ENDS, review: ENDS, convert: ENDS, sync: ENDS };

/** The commands to run, and what each says. A command is left out if it does not read the file, or reads it as another does. */
type Says = Partial<Record<'check' | 'review' | 'convert' | 'sync', RegExp>>;

const LAYOUTS: Record<string, [files: () => FileLiterals, says: Says]> = {
  '100,000 servers': [
    () => ({ '.mcp.json': json({ mcpServers: entries(100_000, (index) => [`s${index}`, { command: 'a' }]) }) }),
    { check: VALUES, review: VALUES, convert: VALUES, sync: UNREAD },
  ],
  'a command line of 4 MB': [
    () => ({ '.mcp.json': json({ mcpServers: { a: { command: filled('${A:-') } } }) }),
    { check: STRINGS, review: STRINGS, convert: STRINGS, sync: UNREAD },
  ],
  'a million comments': [
    () => ({ [MANIFEST]: `{"name":"demo"${filled('/**/')}}` }),
    { ...ALL_END, sync: /has a comment/ },
  ],
  'files that are all brackets': [
    () =>
      Object.fromEntries([MANIFEST, MARKETPLACE, '.mcp.json', 'hooks/hooks.json'].map((path) => [path, filled('[')])),
    { check: /nested over 100/, review: /Not read/, convert: /nested over 100/, sync: /nested over 100/ },
  ],
  'thousands of paths to one large file': [
    () => ({
      ...claude({ mcpServers: many(2000, (index) => `./a${index}/../s.json`) }),
      ...entries(2000, (index) => [`a${index}/a`, '']),
      's.json': json({ a: { command: 'a' } }) + filled(' '),
    }),
    { check: ENDS, review: ENDS },
  ],
  '30 server files of 4 MB': [
    () => ({
      ...claude({ mcpServers: many(30, (index) => `./s${index}.json`) }),
      ...entries(30, (index) => [`s${index}.json`, `{}${filled(' ')}`]),
    }),
    { check: TEXT },
  ],
  '30 broken server files of 4 MB': [
    () => ({
      ...claude({ mcpServers: many(30, (index) => `./s${index}.json`) }),
      ...entries(30, (index) => [`s${index}.json`, `{"a":[${filled('1,')}`]),
    }),
    { check: VALUES },
  ],
  '4,900 servers, which is just under the limit': [
    () => ({ '.mcp.json': json({ mcpServers: entries(4900, (index) => [`s${index}`, { command: 'a' }]) }) }),
    { convert: /4,900 servers/ },
  ],
  'thousands of paths to one folder of skills': [
    () => ({
      ...claude({ skills: many(9000, (index) => `./a${index}/../lib`) }),
      ...entries(200, (index) => [`lib/s${index}/SKILL.md`, skill(`s${index}`, 'Does it.')]),
    }),
    { check: ENDS, review: SEARCHES, convert: SEARCHES, sync: UNREAD },
  ],
  '201 manifests': [
    () => entries(201, (index) => [`.a${index}-plugin/plugin.json`, '{}']),
    { ...ALL_END, check: /more than 200 JSON files/, review: /more than 200 JSON files/ },
  ],
  'a marketplace that lists this plugin 100,000 times': [
    () => ({ [MARKETPLACE]: json({ plugins: many(100_000, (index) => ({ name: `p${index}`, source: './' })) }) }),
    { check: ENDS, review: VALUES, convert: VALUES },
  ],
  'a marketplace of 20,000 other plugins': [
    () => ({
      [MARKETPLACE]: json({ plugins: many(20_000, (index) => ({ name: `p${index}`, source: `./p${index}` })) }),
    }),
    { check: ENDS, review: /lists other plugins/, convert: /Converted from/ },
  ],
  'hooks that share a long matcher': [
    () => hooks({ matcher: filled('a', 500_000), hooks: many(4000, () => ({ command: 'a' })) }),
    { ...ALL_END, review: TEXT },
  ],
  'a URL that names 20,000 hosts': [
    () => ({ '.mcp.json': json({ a: { url: many(20_000, (index) => `http://a${index}`).join(' ') } }) }),
    { ...ALL_END, review: VALUES },
  ],
  'an argument with 30,000 variables': [
    () => ({ '.mcp.json': json({ a: { command: 'a', args: [many(30_000, (index) => `\${A${index}}`).join('')] } }) }),
    { ...ALL_END, convert: VALUES },
  ],
  'a command with 800,000 pieces of shell': [() => ({ 'commands/a.md': filled('!`a` ') }), { review: VALUES }],
  'a command with an alias bomb': [() => command(`${ALIAS_BOMB}\nhooks: *bomb`), { review: /Not read/ }],
  'a command with a chain of aliases': [() => command(`${ALIAS_CHAIN}\nhooks: *k45`), { review: /Not read/ }],
  ...Object.fromEntries(
    ['${A:-', ' ', 'a/'].map((piece) => [`long lines of "${piece}"`, [() => longLines(piece), ALL_END]]),
  ),
};

const portable = () => plugin({ 'mcp.json': mcp({ a: local() }) });
const COMMANDS = [
  ['check', portable, []],
  ['review', portable, []],
  ['sync', portable, ['--for', 'claude-code', '--check']],
  ['convert', () => ({}), ['--write']],
] as const;

describe.each(Object.entries(LAYOUTS))('other layouts with %s', (_name, [files, says]) => {
  test.each(COMMANDS.filter(([name]) => name in says))('%s', (name, base, flags) => {
    const { status, stdout, stderr } = cli(
      name,
      writeFolder({ ...base(), ...GREET_SKILL, ...claude({}), ...files() }),
      ...flags,
    );
    // Files that the specification does not read never change its verdict.
    expect(name === 'check' ? [0] : [0, 1, 2]).toContain(status);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(stderr + stdout).toMatch(says[name] ?? ENDS);
  });
});

const MARKER = '<!-- playground-link . -->\n';
const TOO_INTRICATE = /would take too long to parse/;

function linkBombs(): string {
  const packed = deflateSync(`[${filled('{},', 60e6)}0]`);
  const length = Buffer.alloc(3);
  length.writeUIntBE(packed.length, 0, 3);
  return `${MARKER}[a](/p#v1/${Buffer.concat([length, packed]).toString('base64url')})\n\n`.repeat(40);
}

test.each<[string, () => string, RegExp]>([
  ['over 4 MiB', () => MARKER + filled('a', 5e6), new RegExp(`over 4 MiB.*${OURS}`)],
  ['150,000 markers', () => filled(MARKER), /at most 500 markers/],
  ['a marker of 4 MB', () => `<!-- playground-link ${filled('"a ')} -->`, /over 2,000 characters/],
  ['blank lines in a deep list', () => `${MARKER}${'- '.repeat(50)}a${filled('\n')}`, TOO_INTRICATE],
  ['links that each unpack to 60 MB', linkBombs, /Stale/],
  ...['![', '](', '\\`', '<!--', '<img ', '> '].map((piece): [string, () => string, RegExp] => [
    `a long line of ${piece}`,
    () => `${MARKER}a ${filled(piece)}`,
    TOO_INTRICATE,
  ]),
])('link --refresh on Markdown with %s', (_name, text, says) => {
  const file = join(writeFolder(plugin({ 'a.md': text() })), 'a.md');
  const { status, stdout, stderr } = cli('link', '--refresh', '--check', '--within', dirname(file), file);
  expect([1, 2]).toContain(status);
  expect(stderr + stdout).toMatch(says);
});
