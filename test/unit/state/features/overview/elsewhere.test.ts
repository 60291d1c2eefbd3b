import { expect, test } from 'vitest';
import { addressInWords, hashForEntry } from '../../../../../src/state/features/overview/elsewhere.ts';

const URL = 'https://github.com/acme/tools.git';

test.each<[Record<string, string>, string | undefined]>([
  [{ source: 'github', repo: 'acme/tools' }, '#github/acme/tools'],
  [{ source: 'url', url: URL, ref: 'v1' }, '#github/acme/tools/tree/v1'],
  [{ source: 'git-subdir', url: 'acme/tools', path: './a b/c/' }, '#github/acme/tools/tree/HEAD/a%20b/c'],
  [{ source: 'git-subdir', url: URL, path: 'p', ref: 'main', sha: 'abc123' }, '#github/acme/tools/tree/abc123/p'],
  [{ source: 'url', url: 'https://github.com.example.test/acme/tools' }, undefined],
  [{ source: 'url', url: 'acme/tools' }, undefined],
  [{ source: 'npm', package: 'acme/tools' }, undefined],
  [{ source: 'url', url: URL, path: '../other' }, undefined],
  [{ source: 'url', url: URL, ref: '\ud800' }, undefined],
])('only an entry on GitHub has an address in the playground: %j', (address, hash) => {
  expect(hashForEntry(address)).toBe(hash);
});

test('an address is shown without its login', () => {
  const address = { url: 'https://me:hunter2@git.example.test/tools.git', path: 'p', ref: 'v1' };
  expect(addressInWords(address)).toBe('git.example.test/tools · p · v1');
});
