import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mixedPlugins } from '../../../../scripts/clients/mix/plugins.ts';
import { mixedRepositories } from '../../../../scripts/clients/mix/repositories.ts';
import { FIXTURES } from '../../../../src/content/clients/fixtures/index.ts';
import { skill, withSkill } from '../../../../src/content/samples.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { RUN_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { marketplacesIn } from '../../../../src/core/formats/manifests.ts';
import { pluginsIn } from '../../../../src/core/layouts/roots.ts';
import { filesAt } from '../../../../src/core/layouts/source.ts';
import { listingOf } from '../../../../src/core/report/installs.ts';
import { foldersIn } from '../../../../src/core/report/listing-rows.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import { judge, loadPlugin, reportOf } from '../../../../src/core/report/report.ts';
import type { ShareChoices } from '../../../../src/sources/link/choice.ts';
import { decodeLink } from '../../../../src/sources/link/decode.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import { contentsOf } from '../../../support/plugins.ts';
import { usualRunsTimes } from '../../../support/runs.ts';

// Notes on a skill's body disappear with the body.
const MAY_GO = ['skill/long-body', 'skill/missing-reference'];

/** By the specification, and in each client that we ran. */
async function resultsOf(files: Files) {
  const survey = await surveyPlugin(files, {});
  const results = [undefined, ...RUN_CLIENTS.map(({ id }) => id)].map(async (client) => {
    const { outcome, counts } = reportOf(await judge(survey, { client }));
    const rows = flatten(outcome).map(({ id, status, findings }) =>
      [client, id, status, ...findings.map(({ rule }) => rule).filter((rule) => !MAY_GO.includes(rule))].join(' '),
    );
    return { rows, counts };
  });
  return Promise.all(results);
}

/** At the depths `loader` and `frontmatter`, either of which may be the default. */
async function received(literals: FileLiterals, choices?: ShareChoices): Promise<Files[]> {
  const [, ...links] = await shareLinks({ ...filesOf(literals), isArchive: true }, {}, choices);
  const opened = await Promise.all(links.map(({ hash = '' }) => decodeLink(1, hash.slice(4))));
  return opened.map(({ root, isArchive }) => ({ ...inMemory(root), isArchive }));
}

async function expectAgreement(literals: FileLiterals, choices?: ShareChoices) {
  const sent = await resultsOf({ ...filesOf(literals), isArchive: true });
  for (const files of await received(literals, choices)) expect(await resultsOf(files)).toEqual(sent);
}

test('sender and receiver get the same counts and findings in each client', { tags: ['slow'] }, () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat().map((seed) => mixedPlugins(seed, 1)[0] ?? {})), expectAgreement),
    usualRunsTimes(0.25),
  ),
);

test.each(
  FIXTURES.filter(({ id }) =>
    /^(codex|github-copilot|claude-code|openclaw)\/.*(command|agent|hook|part|path|cut|large)/.test(id),
  ),
)(
  'sender and receiver agree on $id',
  { tags: ['slow'] },
  // A mask can change how a malformed URL fails, and Share then warns.
  ({ files }) => expectAgreement(files, { unmasked: 'all' }),
);

const command = (body: string) => ({
  '.claude-plugin/plugin.json': '{ "name": "demo" }',
  'commands/ship.md': `---\ndescription: Ships.\n---\n\n${body}\n`,
});

test('a skill that Codex cuts keeps its size without its text', async () => {
  const text = skill('greet', 'Greets.', 'Café otter.\n'.repeat(800));
  const [, short] = await received(withSkill(text));
  const sent = (await contentsOf(short))['skills/greet/SKILL.md (partial)'];
  expect(sent).not.toContain('otter');
  expect(Buffer.byteLength(sent)).toBe(Buffer.byteLength(text));
  expect((await loadPlugin(short)).counts).toContainEqual(expect.objectContaining({ client: 'codex', cutShort: 1 }));
});

test('of a command’s body, only the line for which a client refuses it is sent', async () => {
  const [, short] = await received(command('Find the otter.\nShip $ARGUMENTS.\nFeed the otter.'));
  const sent = (await contentsOf(short))['commands/ship.md (partial)'];
  expect(sent).toContain('Ship $ARGUMENTS.\n');
  expect(sent).not.toContain('otter');
});

test('a command with a heading and no frontmatter loses its body too', async () => {
  const [, short] = await received({ ...command(''), 'commands/ship.md': '# Ship\n\nFeed the otter.\n' });
  expect((await contentsOf(short))['commands/ship.md (partial)']).toMatch(/^# Ship\n\nThe link/);
});

test('secrets in commands, agents and hooks are masked, also in that line', async () => {
  const secret = 'Qm7vT2xK9pL4wN8c';
  const literals = {
    ...command(`Ship $ARGUMENTS with the password ${secret}.`),
    'agents/critic.md': `---\nname: critic\ndescription: Use the API key ${secret}\n---\n\nPassword: ${secret}\n`,
    'hooks/hooks.json': JSON.stringify({
      hooks: { Stop: [{ hooks: [{ type: 'command', command: `notify ${secret}` }] }] },
    }),
  };
  for (const files of await received(literals)) expect(JSON.stringify(await contentsOf(files))).not.toContain(secret);
  await expectAgreement(literals);
});

test('a command that an older link withheld is unknown in each client that would read it', async () => {
  const files = filesOf({ ...command(''), 'commands/ship.md': { text: '', omitted: 'withheld' } });
  const [, ...clients] = (await loadPlugin(files)).counts;
  expect(clients.map(({ uncertain }) => uncertain)).toEqual([1, 1, 1, 1]);
});

async function expectAgreementIn(literals: FileLiterals) {
  const source = { ...filesOf(literals), isArchive: true };
  for (const folder of new Set([...pluginsIn(source.root), ...foldersIn(await listingOf(source))])) {
    const sent = await resultsOf(filesAt(source, folder));
    for (const { hash = '' } of (await shareLinks(source, {}, { unmasked: 'all' }, folder)).slice(1)) {
      const { root, around = { root, folder: '' }, isArchive } = await decodeLink(1, hash.slice(4));
      expect(await resultsOf(filesAt({ ...inMemory(around.root), isArchive }, around.folder))).toEqual(sent);
    }
  }
}

test('sender and receiver agree on each plugin of a marketplace', { tags: ['slow'] }, () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat().map((seed) => mixedRepositories(seed, 1)[0] ?? {})), expectAgreementIn),
    usualRunsTimes(0.25),
  ),
);

test.each(
  FIXTURES.filter(({ id, files }) => /link|repeat|root/.test(id) && marketplacesIn(filesOf(files).root).length > 0),
)('sender and receiver agree on the repository $id', { tags: ['slow'] }, ({ files }) => expectAgreementIn(files));
