import { expect, test } from 'vitest';
import { PRINTED_FIXTURE, printedFor, readPrinted } from '../../../../scripts/clients/printed.ts';
import { digestOf } from '../../../../scripts/clients/records.ts';
import { installAddress, installMarkdown } from '../../../../src/content/clients/install-commands.ts';
import { CLAUDE_MARKET, entry, listedPlugin, market } from '../../../../src/content/clients/repositories/samples.ts';
import { WRITTEN_REPOSITORIES } from '../../../../src/content/clients/repositories/written.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { CLAUDE_CODE, RUN_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { offersIn } from '../../../../src/core/tools/marketplace/offers.ts';

test.each(RUN_CLIENTS)(
  '$label installed from our marketplace, with the commands that we print now',
  async ({ id, basis }) => {
    const [fixture = expect.unreachable()] = WRITTEN_REPOSITORIES.filter((one) => one.id === PRINTED_FIXTURE);
    expect(readPrinted()[id], 'Run `npm run clients -- --fixture written/`').toEqual({
      version: basis.version,
      files: digestOf(fixture),
      commands: await printedFor(id, fixture, 'https://git.example.test/acme/repo.git'),
      installed: ['notes', 'tasks'],
    });
  },
);

test.each([
  [' acme/tools ', 'acme/tools'],
  ['https://github.com/acme/tools.js.git', 'acme/tools.js'],
  ['git@git.example.test:acme/tools.git', 'git@git.example.test:acme/tools.git'],
  ['https://git.example.test/acme/tools', undefined],
  ['https://me:secret@git.example.test/acme/tools.git', undefined],
  ['acme/tools; touch x', undefined],
  ['--help/x', undefined],
  ['../tools', undefined],
])('the address %j goes into a command as %j', (given, address) => {
  expect(installAddress(given)).toBe(address);
});

test('a client that refuses the marketplace gets no commands, and one plugin can be asked for', async () => {
  const files = {
    ...listedPlugin('a'),
    ...listedPlugin('b'),
    [CLAUDE_MARKET]: market([entry('a'), entry('b')], { owner: undefined }),
  };
  const markdown = installMarkdown('acme/tools', await offersIn(filesOf(files), 'plugins/b'));
  expect(markdown).toContain(
    '### Codex\n\n```sh\ncodex plugin marketplace add acme/tools\ncodex plugin add b@acme\n```',
  );
  expect(markdown).not.toMatch(/claude|copilot/i);
});

test.each(['$(touch x)', 'a`b', '--force', 'a\n```'])('the name %j stays out of the commands', (name) => {
  const offer = { client: CLAUDE_CODE, marketplace: 'acme', plugins: ['a'], failing: [] };
  expect(installMarkdown('acme/tools', [{ ...offer, plugins: ['a', name] }])).not.toContain(name);
  expect(installMarkdown('acme/tools', [{ ...offer, marketplace: name }])).toBe('');
});
