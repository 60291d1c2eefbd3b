import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greet, plugin, remote, skill, withServer, withSkill } from '../../../../src/content/samples.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { judge, loadPlugin } from '../../../../src/core/report/report.ts';
import { contextOf } from '../../../../src/core/tools/context/context.ts';
import { limitInWords, summaryOf } from '../../../../src/core/tools/context/words.ts';
import * as any from '../../../support/arbitraries.ts';
import { cli, writeFolder } from '../../../support/disk.ts';

const many = (count: number): FileLiterals =>
  plugin(
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [
        `skills/s${n}/SKILL.md`,
        skill(`s${n}`, 'Does a long job. '.repeat(40).trim()),
      ]),
    ),
  );

async function context(files: Files, client?: string) {
  const { survey, result } = await judge(await surveyPlugin(files, {}), { client });
  return contextOf(survey, result, 'others');
}

test('by the specification, it has the three stages of each skill that loads', async () => {
  const files = {
    ...withServer(remote()),
    'skills/greet/SKILL.md': skill('greet', 'Greets.', 'x'.repeat(400)),
    'skills/greet/references/a.md': 'abc',
    'skills/bad/SKILL.md': greet(),
  };
  expect(await context(filesOf(files))).toMatchObject({
    source: 'specification',
    servers: 1,
    notLoaded: 1,
    listed: [
      {
        name: 'greet',
        description: 'whole',
        shown: 'Greets.',
        tokens: 3,
        usedTokens: 101,
        otherFiles: 1,
        otherBytes: 3,
      },
    ],
  });
});

test.each([
  ['full', { 'skills/greet/SKILL.md': greet() }, 'Choose a client that loads the plugin'],
  ['cursor', withSkill(greet()), 'We do not know what Cursor shows the model'],
  [
    'claude-code',
    withSkill(greet('disable-model-invocation: true')),
    'The model is told of no skill, command or agent',
  ],
  ['claude-code', many(3), 'The model sees all 3 descriptions'],
  ['codex', many(3), 'The model sees no descriptions'],
])('in %s it claims only what it knows (%#)', async (client, files, headline) => {
  expect(summaryOf(await context(filesOf(files), client)).headline).toBe(headline);
});

test.each(['codex', 'github-copilot', 'claude-code'])(
  'a plugin that alone is past the limit of %s gets a note',
  async (client) => {
    const notes = async (count: number) =>
      (await loadPlugin(filesOf(many(count)), { client })).outcome.findings.filter(({ message }) =>
        /no room/.test(message),
      );
    expect([await notes(3), await notes(800)]).toMatchObject([[], [{ severity: 'note' }]]);
  },
);

test('a list that takes more than its limit says why', async () => {
  const [list] = (await context(filesOf(many(800)), 'github-copilot')).lists;
  expect(list.tokens).toBeGreaterThan(list.limitTokens ?? Infinity);
  expect(limitInWords(list)).toContain('Names past the limit have room of their own.');
});

test('where only names are listed, the note does not blame the descriptions', async () => {
  const { findings } = (await loadPlugin(filesOf(many(800)), { client: 'codex' })).outcome;
  expect(findings.map(({ message }) => message).join('\n')).toMatch(/no room for all the names/);
});

test('a used skill costs Codex at most 8,000 bytes, and only in the Agent Plugins format', async () => {
  const text = skill('greet', 'Greets.', 'x'.repeat(20_000));
  const own = { '.codex-plugin/plugin.json': '{ "name": "demo" }', 'skills/greet/SKILL.md': text };
  const used = async (files: FileLiterals) => (await context(filesOf(files), 'codex')).listed[0]?.usedTokens;
  expect([await used(withSkill(text)), await used(own)]).toEqual([2000, Math.ceil(text.length / 4)]);
});

test('it never throws, and every part is in a list', () =>
  fc.assert(
    fc.asyncProperty(any.tree, fc.constantFrom(...CLIENTS), async (root, { id }) => {
      const { lists, listed } = await context(inMemory(root), id);
      expect(new Set(listed.map(({ list }) => list))).toEqual(new Set(lists.map(({ title }) => title)));
    }),
  ));

test('the command gives text and JSON, and masks a secret', () => {
  const folder = writeFolder({ ...many(60), 'skills/a/SKILL.md': skill('a', 'Uses API_KEY=q7Lm2Xv9Rt4Bn8Kd3Wc6.') });
  const [text, json] = [[], ['--json']].map(
    (more) => cli('context', folder, '--client', 'claude-code', ...more).stdout,
  );
  expect(text).toMatch(/^The model sees \d+ of 61 descriptions[^]*share a limit[^]*with only a name[^]*estimates/);
  expect(JSON.parse(json).listed).toHaveLength(61);
  expect(text + json).not.toContain('q7Lm');
});

test('a command that is too large to check is not said to fail', async () => {
  const files = filesOf({ '.claude-plugin/plugin.json': '{"name":"a"}', 'commands/a.md': 'a'.repeat(5e6) });
  expect(summaryOf(await context(files, 'claude-code'))).toEqual({
    headline: 'We do not know what Claude Code shows the model',
    detail: expect.stringContaining('We do not know whether 1 more component loads'),
  });
});
