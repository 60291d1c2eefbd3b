// Review, the masker and the clients' models read one set of declarations. Every secret here is made up.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { manifest, mcp, skill } from '../../../../src/content/samples.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../../../../src/core/base/files/tree.ts';
import { surelyWorks } from '../../../../src/core/clients/decision.ts';
import { KINDS } from '../../../../src/core/clients/kinds.ts';
import { isModelled } from '../../../../src/core/clients/profile.ts';
import { NAMED_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { COMMAND_KEYS, placesThatHold } from '../../../../src/core/formats/index.ts';
import { eventKeyOf } from '../../../../src/core/formats/index.ts';
import { KNOWN_MANIFESTS } from '../../../../src/core/formats/manifests.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import '../../../support/arbitraries.ts';
import { contentsOf } from '../../../support/plugins.ts';
import { RUNS } from '../../../support/runs.ts';

const MODELLED = NAMED_CLIENTS.filter(isModelled);
const SERVER_FILES = [...new Set(placesThatHold('servers').map(({ path }) => path)), 'conf/servers.json'];
const HOOK_FILES = [...placesThatHold('hooks').map(({ path }) => path), 'conf/events.json'];

const fenced = (...lines: string[]) => `---\n${lines.join('\n')}\n---\n`;
/** The other files that Review reads, each given a way to make a password. */
const OTHERS: Record<string, (password: () => string) => string> = {
  'lsp-config/servers.json': (password) => JSON.stringify({ lspServers: { a: { bash: `lint ${password()}` } } }),
  'conf/codex.json': (password) =>
    JSON.stringify({
      a: {
        url: 'https://a.example.com',
        http_headers_helper: `sign ${password()}`,
        oauth: { tokenUrl: `https://b.example.com/?a=${password()}` },
      },
    }),
  '.other-plugin/plugin.json': (password) =>
    JSON.stringify({
      migratedTo: `https://a.example.com/?a=${password()}`,
      mcpServers: ['./conf/codex.json', `https://a.example.com/?a=${password()}&b=s.mcpb`],
    }),
  '.claude-plugin/marketplace.json': (password) =>
    JSON.stringify({
      plugins: [
        {
          name: 'b',
          headersHelper: `sign ${password()}`,
          source: { source: 'command', command: `build ${password()}` },
        },
      ],
    }),
  'skills/b/agents/openai.yaml': (password) =>
    `dependencies:\n  tools:\n    - value: a\n      command: serve ${password()}\n    - url: https://a.example.com/?a=${password()}\n`,
  'agents/one.md': (password) =>
    fenced(
      `agent_card_url: https://a.example.com/?a=${password()}`,
      'auth:',
      `  value: '!sign ${password()}'`,
      `  username: ${password()}`,
    ),
  'agents/two.md': (password) => fenced(`- agent_card_json: '{"url":"https://a.example.com/?a=${password()}"}'`),
  'commands/plain.toml': (password) => `prompt = "!{login \\"${password()}\\"}"`,
  'commands/hidden.toml': (password) => `prompt = "\\u0021{login ${password()}}"`,
};

const choices = fc.record({
  others: fc.subarray(Object.entries(OTHERS)),
  manifests: fc.uniqueArray(
    fc.record({
      path: fc.constantFrom('plugin.json', ...KNOWN_MANIFESTS),
      servers: fc.constantFrom('none', 'inline', './conf/servers.json', ['./conf/servers.json']),
      hooks: fc.constantFrom('none', 'inline', './conf/events.json'),
      skills: fc.constantFrom(undefined, './lib', ['./lib/a']),
    }),
    { selector: ({ path }) => path, maxLength: 3 },
  ),
  serverFiles: fc.subarray(SERVER_FILES),
  hookFiles: fc.subarray(HOOK_FILES),
  wrapper: fc.constantFrom('mcpServers', 'servers', undefined),
  commandKey: fc.constantFrom(...COMMAND_KEYS),
  isPortable: fc.boolean(),
});

type Choices = typeof choices extends fc.Arbitrary<infer Value> ? Value : never;

/** Each server and hook has a password of its own, which only its place shows to be one: prose would keep it. */
function pluginOf({ others, manifests, serverFiles, hookFiles, wrapper, commandKey, isPortable }: Choices) {
  let count = 0;
  const password = () => `Winter${2000 + count++}`;
  const servers = () => ({ [`s${count}`]: { type: 'stdio', command: 'node', args: [password()] } });
  const hooks = () => ({ hooks: { Stop: [{ hooks: [{ type: 'command', [commandKey]: `notify ${password()}` }] }] } });
  const files: Record<string, string> = { 'skills/b/SKILL.md': skill('b', 'B.'), 'lib/a/SKILL.md': skill('a', 'A.') };
  for (const path of serverFiles) files[path] = JSON.stringify(wrapper ? { [wrapper]: servers() } : servers());
  for (const [path, write] of others) files[path] = write(password);
  for (const path of hookFiles) files[path] = JSON.stringify(hooks());
  for (const { path, skills, ...own } of manifests) {
    const field = (choice: unknown, inline: () => object) =>
      choice === 'inline' ? inline() : choice === 'none' ? undefined : choice;
    const fields = { name: 'demo', skills, mcpServers: field(own.servers, servers), hooks: field(own.hooks, hooks) };
    files[path] = JSON.stringify(fields);
  }
  return isPortable ? { ...files, 'plugin.json': manifest(), 'mcp.json': mcp(servers()) } : files;
}

test('Review lists whatever a model finds, and a link masks whatever Review lists', async () => {
  const seen = { found: 0, listed: 0 };
  await fc.assert(
    fc.asyncProperty(choices.map(pluginOf), async (literals) => {
      const files = filesOf(literals);
      const { processes, hosts, catalogue } = await reviewPlugin(files, 'owner');
      const names = processes.map(({ name }) => name);
      // Review lists a command or an agent only if it runs something.
      const reviewed = { server: names, hook: names.map(eventKeyOf), skill: catalogue.map(({ name }) => name) };
      const { components, resultFor } = await surveyPlugin(files, {}, MODELLED);
      const results = await Promise.all(MODELLED.map((client) => resultFor(client)));
      const loaded = components.filter((one) => results.some(({ decisionFor }) => surelyWorks(decisionFor(one))));
      const unlisted = loaded.filter(
        ({ kind, facts }) => reviewed[kind]?.includes(KINDS[kind].identityOf(facts)) === false,
      );
      expect(unlisted.map(({ name }) => name)).toEqual([]);
      seen.found += loaded.length;

      const passwords = JSON.stringify([processes, hosts]).match(/Winter\d+/g) ?? [];
      const [{ root = EMPTY_FOLDER } = {}] = await shareLinks(files, {});
      const sent = JSON.stringify(await contentsOf(inMemory(root)));
      expect(passwords.filter((password) => sent.includes(password))).toEqual([]);
      seen.listed += passwords.length;
    }),
  );
  expect(Math.min(seen.found, seen.listed)).toBeGreaterThan(RUNS);
});
