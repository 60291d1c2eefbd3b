import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { greet, manifest, skill } from '../../../../src/content/samples.ts';
import { readBytes } from '../../../../src/core/base/files/content.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { nodeAt } from '../../../../src/core/base/files/tree.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { LIMITS, Refusal, Unavailable } from '../../../../src/core/base/limits.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { readListing } from '../../../../src/sources/github/listing.ts';
import { FILES_AT_ONCE } from '../../../../src/sources/github/pace.ts';
import { writeZip } from '../../../../src/sources/zip/write.ts';
import { path as anyPath } from '../../../support/arbitraries.ts';
import { scratchFolder } from '../../../support/disk.ts';
import { standIn } from '../../../support/github-fetch.ts';
import { Checkout } from '../../../support/github.ts';
import { contentsOf } from '../../../support/plugins.ts';

const PLUGIN = { 'plugin.json': manifest(), 'skills/greet/SKILL.md': greet(), 'docs/long.md': 'Not needed.' };

function read(files: Files, path: string) {
  const node = nodeAt(files.root, path);
  if (node?.kind !== 'file') throw new Error(`${path} is no file`);
  return readBytes(files, node.content, Infinity);
}

test('two API requests and the files that loading reads give the verdict', async () => {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', PLUGIN);
  const { files } = await openAddress('acme/tools');
  expect((await loadPlugin(files)).conforms).toBe(true);
  expect(github.apiCalls).toBe(2);
  expect(github.fetched.toSorted()).toEqual(['plugin.json', 'skills/greet/SKILL.md']);
});

test('bytes, modes, symlinks and odd names are kept', async () => {
  const literals = {
    'bin/run': { text: '#!/bin/sh\n', executable: true },
    'a #1?/é%20:b.txt': { text: 'one\r\ntwo', executable: false },
    empty: { text: '', executable: false },
    alias: { link: 'bin/run' },
  };
  const { github, openAddress } = await standIn();
  github.add('acme/tools', literals);
  expect(await contentsOf((await openAddress('acme/tools')).files)).toEqual(await contentsOf(filesOf(literals)));
});

test('a submodule is named, and nothing is asked about it', async () => {
  const { github, openAddress } = await standIn();
  const checkout = github.add('acme/tools', PLUGIN);
  checkout.git('update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},skills/vendored`);
  checkout.git('commit', '-q', '-m', 'A submodule');
  const { submodules, files } = await openAddress('acme/tools');
  expect(submodules).toEqual(['skills/vendored']);
  expect(nodeAt(files.root, 'skills/vendored')).toMatchObject({ kind: 'folder' });
  expect(github.requests).toHaveLength(2);
});

test.each([
  ['main/skills', 'main', 2],
  ['team/feature/x/skills', 'team/feature/x', 4],
  ['team%2Ffeature%2Fx/skills', 'team/feature/x', 2],
  ['HEAD/skills', undefined, 2],
])('tree/%s costs one more request for each further guess', async (place, ref, calls) => {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', PLUGIN).git('branch', 'team/feature/x');
  expect(await openAddress(`acme/tools/tree/${place}`)).toMatchObject({ pin: { ref }, path: 'skills' });
  expect(github.apiCalls).toBe(calls);
});

test('a full commit id needs only the listing, and stays at that commit', async () => {
  const { github, openAddress } = await standIn();
  const checkout = github.add('acme/tools', PLUGIN);
  const first = checkout.commitOf('HEAD');
  checkout.commit({ 'docs/long.md': 'Changed.' });
  const { files } = await openAddress(`acme/tools/tree/${first}`);
  expect(new TextDecoder().decode(await read(files, 'docs/long.md'))).toBe('Not needed.');
  expect(github.apiCalls).toBe(1);
});

test('files come a few at a time, and equal ones once', async () => {
  const skills = Array.from({ length: 40 }, (_, index) => [
    [`skills/s${index}/SKILL.md`, skill(`s${index}`)],
    [`skills/s${index}/notes.txt`, `Notes ${index}`],
    [`skills/s${index}/LICENSE`, 'The same'],
  ]);
  const { github, openAddress } = await standIn();
  github.add('acme/tools', { 'plugin.json': manifest(), ...Object.fromEntries(skills.flat()) });
  github.delayMs = 50;
  // On a busy machine, one answer can come before the last request of a batch is sent.
  const isAFew = (count: number) => count > 1 && count <= FILES_AT_ONCE;
  const { files } = await openAddress('acme/tools');
  await loadPlugin(files);
  expect(github.mostOpen).toSatisfy(isAFew);
  github.mostOpen = 0;
  await writeZip(files);
  expect(github.mostOpen).toSatisfy(isAFew);
  expect(github.fetched).toHaveLength(1 + 40 + 40 + 1);
});

test.each([
  ['/commits/', 'quota', /rate limit is used up.*in 25 minutes/],
  ['/trees/', 'quota', /rate limit is used up/],
  ['/commits/', 429, /too many requests/],
  ['/commits/', 'secondary', /too many requests.*in a minute/],
  ['/commits/', 404, /no public repository named `acme\/tools`.*private/],
  ['/commits/', 451, /refuses to show/],
  ['/commits/', 503, /server error/],
  ['/commits/', 'drop', /could not be reached/],
  ['/commits/', 'short', /does not contain a commit id/],
  ['/trees/', 404, /commit may be gone/],
  ['/trees/', 'truncated', /only part of the list/],
  ['/trees/', 'cut', /connection was lost/],
  ['/trees/', 'short', /not in the expected form/],
] as const)('%s with %s has its own message', async (part, trouble, says) => {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', PLUGIN);
  github.troubles.set(part, trouble);
  const opening = openAddress('acme/tools');
  await expect(opening).rejects.toThrow(says);
  await expect(opening).rejects.toBeInstanceOf(Refusal);
});

test('an empty repository and an unknown ref say so', async () => {
  const { github, openAddress } = await standIn();
  github.repositories.set('acme/empty', new Checkout(scratchFolder()));
  github.add('acme/tools', PLUGIN);
  await expect(openAddress('acme/empty')).rejects.toThrow('is empty');
  await expect(openAddress('acme/tools/tree/gone')).rejects.toThrow('no branch, tag or commit named `gone`');
  github.requests.length = 0;
  await expect(openAddress(`acme/tools/tree/${'a/'.repeat(50)}`)).rejects.toThrow('no branch');
  expect(github.apiCalls).toBe(5);
});

test.each([404, 503, 'cut', 'short'] as const)(
  'a file that fails with %s is never empty, and is tried again',
  async (trouble) => {
    const { github, openAddress } = await standIn();
    github.add('acme/tools', PLUGIN);
    const { files } = await openAddress('acme/tools');
    github.troubles.set('long.md', trouble);
    await expect(read(files, 'docs/long.md')).rejects.toThrow('`docs/long.md` could not be fetched');
    github.troubles.clear();
    expect(await read(files, 'docs/long.md')).toHaveLength(11);
  },
);

test.each(['.claude-plugin/plugin.json', '.mcp.json'])(
  'no verdict is given without %s, which only a client reads',
  async (path) => {
    const { github, openAddress } = await standIn();
    github.add('acme/tools', { ...PLUGIN, '.claude-plugin/plugin.json': '{"name":"demo"}', '.mcp.json': '{}' });
    github.troubles.set(`/${path}`, 503);
    await expect(loadPlugin((await openAddress('acme/tools')).files)).rejects.toBeInstanceOf(Unavailable);
  },
);

test('a stalled request gives up, and a cancelled one ends at once', async () => {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', PLUGIN);
  github.troubles.set('/commits/', 'stall');
  const controller = new AbortController();
  const cancelled = openAddress('acme/tools', controller.signal);
  await vi.waitUntil(() => github.open === 1);
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitUntil(() => github.open === 0);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const stalled = openAddress('acme/tools');
  vi.advanceTimersByTime(20_000);
  await expect(stalled).rejects.toThrow('stopped answering');
});

const PIN = { owner: 'a', repository: 'b', commit: 'c'.repeat(40) };
const listingOf = (tree: unknown) =>
  readListing(new TextEncoder().encode(JSON.stringify({ tree, truncated: false })), PIN, async () => new Uint8Array(1));

test('a listing with too many entries, or a path that leaves the repository, is refused', async () => {
  await expect(listingOf(Array.from({ length: LIMITS.sourceEntries + 1 }, () => 0))).rejects.toThrow('contains over');
  await expect(listingOf([{ path: '../a', mode: '100644', type: 'blob', sha: PIN.commit, size: 1 }])).rejects.toThrow(
    'expected form',
  );
});

test('any listing gives files or a refusal', async () => {
  const item = fc.record({
    path: fc.oneof({ weight: 9, arbitrary: anyPath }, { weight: 1, arbitrary: fc.string({ unit: 'binary' }) }),
    mode: fc.constantFrom('100644', '100755', '120000', '040000', '160000'),
    type: fc.constantFrom('blob', 'tree', 'commit'),
    sha: fc.constant(PIN.commit),
    size: fc.integer({ min: -1, max: 5000 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.array(item), fc.jsonValue()), async (tree) => {
      const result = await listingOf(tree).catch((error: unknown) => error);
      expect(result instanceof Refusal || !(result instanceof Error)).toBe(true);
    }),
  );
});
