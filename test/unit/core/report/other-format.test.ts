import { expect, test } from 'vitest';
import { greet, plugin, remote, withServer, withSkill } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { clientsVerdictOf, isOtherFormat } from '../../../../src/core/report/other-format.ts';
import { reasonsIn } from '../../../../src/core/report/reasons.ts';
import type { ClientCount } from '../../../../src/core/report/types.ts';
import { load } from '../../../support/plugins.ts';

const SKILL = { 'skills/greet/SKILL.md': greet() };
const LISTED = JSON.stringify({ name: 'm', owner: { name: 'x' }, plugins: [{ name: 'a', source: './' }] });

test.each<[string, FileLiterals, boolean]>([
  ['a client’s manifest', { '.claude-plugin/plugin.json': '{"name":"a"}' }, true],
  ['a manifest without `$schema`', { 'plugin.json': '{"name":"a"}' }, true],
  ['listed skills', { ...SKILL, '.claude-plugin/marketplace.json': LISTED }, true],
  ['skills alone', SKILL, false],
  ['a broken manifest that names the format', { 'plugin.json': '{"$schema":"https://agent-plugins.org/x",' }, false],
  ['both manifests', plugin({ '.claude-plugin/plugin.json': '{"name":"a"}' }), false],
])('another format: %s', async (_name, files, expected) => {
  const { outcome, counts } = await load(files);
  expect(isOtherFormat(outcome, counts)).toBe(expected);
});

const WHOLE = { plugin: 'accepted', total: 2, loaded: 2, cannotStart: 0, cutShort: 0, uncertain: 0 } as const;
const countOf = (client: string, part?: Partial<ClientCount>) => ({
  client,
  ...WHOLE,
  excused: [],
  unchecked: [],
  ...part,
});

test.each<[Partial<ClientCount>, string]>([
  [{}, 'All of it loads in Codex and Copilot'],
  [{ unchecked: ['.lsp.json'] }, 'It loads in Codex and Copilot'],
  [{ loaded: 1, excused: [{ kind: 'agent', excuse: 'unsupported', count: 1 }] }, 'It loads in Codex and Copilot'],
  [{ loaded: 1 }, 'All of it loads in Copilot. Codex loses parts'],
  [{ cutShort: 1 }, 'All of it loads in Copilot. Codex loses parts'],
  [{ loaded: 0 }, 'All of it loads in Copilot. Nothing loads in Codex'],
  [{ loaded: 0, unchecked: ['.lsp.json'] }, 'All of it loads in Copilot. Codex loses parts'],
  [{ loaded: 0, total: 0 }, 'All of it loads in Copilot. Codex accepts it'],
  [{ loaded: 0, plugin: 'rejected' }, 'All of it loads in Copilot. Codex refuses it'],
  [{ loaded: 1, uncertain: 1 }, 'All of it loads in Copilot. We cannot tell for Codex'],
])('the headline where Codex has %j', (part, headline) => {
  const counts = [countOf('full', { plugin: 'rejected' }), countOf('codex', part), countOf('github-copilot')];
  expect(clientsVerdictOf([counts]).headline).toBe(headline);
});

test('the headline of several plugins has a doubt where a part of one was not checked', () => {
  const headlineWith = (unchecked: string[]) =>
    clientsVerdictOf([[countOf('codex')], [countOf('codex', { unchecked })]]).headline;
  expect(headlineWith([])).not.toContain('as far as');
  expect(headlineWith(['.lsp.json'])).toMatch(/all load whole in Codex.*, as far as we can tell$/);
});

test('a reason is shared only if the specification loses the part too', async () => {
  const reasonsOf = async (files: FileLiterals) =>
    reasonsIn(await surveyPlugin(filesOf(files), {})).map(({ client, isShared }) => `${client} ${isShared}`);
  expect(await reasonsOf(withSkill(greet()))).toEqual([]);
  expect(await reasonsOf(withServer(remote()))).toEqual(['claude-code false']);
  expect(await reasonsOf(withSkill('No frontmatter.'))).toContain('codex true');
  const longAndMisnamed = `---\nname: other\ndescription: Greets.\n---\n\n${'Say hello. '.repeat(1000)}`;
  expect(await reasonsOf(withSkill(longAndMisnamed))).toContain('codex false');
});
