import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, hashOf, namesGitHub, parseAddress, zipOf } from '../../../../src/sources/github/address.ts';

test.each([
  ['acme/my.tools', []],
  [' https://github.com/acme/my.tools/\n', []],
  ['https://github.com/acme/my.tools.git', []],
  ['HTTP://WWW.GitHub.com/acme/my.tools?tab=readme-ov-file#install', []],
  ['github.com/acme/my.tools/issues/12', []],
  ['git@github.com:acme/my.tools.git', []],
  ['ssh://git@github.com/acme/my.tools.git', []],
  ['git+https://user:token@github.com/acme/my.tools.git', []],
  ['https://github.com/acme/my.tools/tree/feature/x/plugins/a/', ['feature', 'x', 'plugins', 'a']],
  ['https://github.com/acme/my.tools/blob/main/a%20b/plugin.json?plain=1#L3', ['main', 'a b', 'plugin.json']],
  ['https://github.com/acme/my.tools/tree/main/100%', ['main', '100%']],
  ['https://github.com/acme/my.tools/commit/abc1234', ['abc1234']],
  ['https://github.com/acme/my.tools/pull/12/files', ['refs/pull/12/head']],
  ['https://github.com/acme/my.tools/releases/tag/tools/v1', ['tools/v1']],
  ['https://github.com/acme/my.tools/archive/refs/heads/main.zip', ['refs/heads/main']],
  ['https://raw.githubusercontent.com/acme/my.tools/refs/heads/main/mcp.json', ['refs/heads/main', 'mcp.json']],
])('%j is understood', (text, place) => {
  expect(parseAddress(text)).toEqual({ owner: 'acme', repository: 'my.tools', place });
});

test.each([
  '',
  'acme',
  'https://github.com/acme',
  'https://gitlab.com/acme/tools',
  'gitlab.com/acme/tools',
  'https://github.com.example.com/acme/tools',
  'https://example.com/github.com/acme/tools',
  'acme/..',
  'acme/tools/tree/../../other',
  'acme/tools/tree/%2E%2E',
  'acme/tools and more',
])('%j is no address', (text) => expect(parseAddress(text)).toBeUndefined());

test('only an address with its host is surely meant for GitHub', () => {
  expect(['github.com/a/b', 'git@github.com:a/b', 'skills/pdf'].map(namesGitHub)).toEqual([true, true, false]);
});

test('our own address names the ref exactly, and reads back', () => {
  const repository = { owner: 'acme', repository: 'tools' };
  const address = addressOf({ ...repository, ref: 'feature/x' }, 'plugins/a #1');
  expect(hashOf(address)).toBe('#github/acme/tools/tree/feature%2Fx/plugins/a%20%231');
  expect(parseAddress(hashOf(address).replace('#github/', ''))).toEqual(address);
  expect(hashOf(addressOf(repository))).toBe('#github/acme/tools');
  expect(hashOf(addressOf(repository, 'a'))).toBe('#github/acme/tools/tree/HEAD/a');
  expect(zipOf(repository, 'feature/x')).toBe('https://github.com/acme/tools/archive/feature/x.zip');
});

test('whatever is taken as an address reads back from our own form of it', () => {
  const start = fc.constantFrom('', 'a/b/tree/', 'https://github.com/a/b/', 'raw.githubusercontent.com/a/b/');
  const unit = fc.oneof(fc.constantFrom('/', '%', '%2F', '..', '\uD800', 'refs/'), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(start, fc.string({ unit }), (lead, rest) => {
      const address = parseAddress(lead + rest);
      expect(address && parseAddress(hashOf(address).replace('#github/', ''))).toEqual(address);
    }),
  );
});
