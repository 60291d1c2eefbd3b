import { expect, test } from 'vitest';
import { skillsAt } from '../../../../../src/content/clients/fixture.ts';
import {
  CLAUDE_MARKET as CLAUDE,
  CODEX_MARKET as CODEX,
  COPILOT_MARKET as COPILOT,
  listedPlugin,
  under,
} from '../../../../../src/content/clients/repositories/samples.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import { spliced } from '../../../../../src/core/base/text/document.ts';
import { modelOf } from '../../../../../src/core/clients/models/index.ts';
import { RUN_CLIENTS } from '../../../../../src/core/clients/profiles.ts';
import { CURRENT } from '../../../../../src/core/load/versions.ts';
import { completionsAt, hoverAt } from '../../../../../src/core/tools/assist/assist.ts';

const files = filesOf({
  ...listedPlugin('demo'),
  ...under('inner', listedPlugin('deep')),
  ...skillsAt('plugins/bare/skills/plan'),
  '.plugin/marketplace.json': { link: '../catalogue.json' },
  'catalogue.json': '{}',
});

/** `|` marks the cursor. */
const cursorIn = (path: string, marked: string) => ({
  path,
  text: marked.replace('|', ''),
  offset: marked.indexOf('|'),
});
const offeredAt = (path: string, marked: string) => completionsAt(files, CURRENT, cursorIn(path, marked));
const entry = (inside: string) => `{ "plugins": [{ "name": "a" }, { ${inside} }] }`;

test.each<[path: string, marked: string, offered: string, notOffered: string]>([
  [CLAUDE, '{ | }', 'owner', 'interface'],
  [CODEX, '{ | }', 'interface', 'owner'],
  [COPILOT, '{ "metadata": { | } }', 'pluginRoot', 'owner'],
  ['catalogue.json', '{ | }', 'owner', 'renames'],
  ['.cursor-plugin/marketplace.json', entry('|'), 'rules', 'strict'],
  ['.other/marketplace.json', '{ | }', 'interface', 'source'],
  [CLAUDE, entry('|'), 'strict', 'policy'],
  [COPILOT, entry('|'), 'mcpServers', 'skills'],
  [CLAUDE, entry('"hooks": { | }'), 'Stop', 'name'],
  [CODEX, entry('"policy": { "authentication": "|" }'), 'ON_USE', 'AVAILABLE'],
  [CLAUDE, entry('"source": { "source": "|" }'), 'github', 'local'],
  [CODEX, entry('"source": { "source": "|" }'), 'local', 'github'],
  [CLAUDE, entry('"source": "|"'), './plugins/demo', './plugins'],
  ['.cursor-plugin/marketplace.json', entry('"source": "|"'), './plugins/demo', './'],
  [CLAUDE, entry('"source": "./plugins/|"'), 'bare/', 'demo/'],
  [CODEX, entry('"source": { "source": "local", "path": "|" }'), './plugins/demo', './'],
  [`inner/${CLAUDE}`, entry('"source": "|"'), './plugins/deep', './plugins/demo'],
  [CLAUDE, entry('"skills": ["./skills/|"], "source": "./plugins/bare"'), 'plan/', 'greet/'],
])('in %s at %s, %s is offered and %s is not', async (path, marked, offered, notOffered) => {
  const labels = (await offeredAt(path, marked)).map(({ label }) => label);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(notOffered);
});

test.each([
  [CODEX, entry('"source": { "source": "git-subdir", "path": "|" }')],
  [CLAUDE, entry('"source": { "source": "github", "repo": "a/b" }, "skills": "./|"')],
  [CLAUDE, entry('"source": "../..", "skills": "./|"')],
])('in %s at %s, no path of this repository is offered', async (path, marked) => {
  expect(await offeredAt(path, marked)).toEqual([]);
});

test.each(['|', 'de|', './plu|gins/old name'])('choosing a plugin at "%s" replaces the whole source', async (typed) => {
  const marked = entry(`"source": "${typed}", "name": "b"`);
  const chosen = (await offeredAt(CLAUDE, marked)).filter(({ label }) => label === './plugins/demo');
  expect(chosen.map(({ span, insert }) => spliced(marked.replace('|', ''), [{ ...span, insert }]))).toEqual([
    entry('"source": "./plugins/demo", "name": "b"'),
  ]);
});

test.each([
  [CODEX, '{ "|owner": 1 }', /Known to Claude Code, GitHub Copilot and Cursor\.$/],
  [CLAUDE, entry('"|policy": 1'), /Known to Codex\.$/],
  [CODEX, entry('"|skills": 1'), /only if the plugin has no manifest/],
  [CLAUDE, entry('"|name": 1'), /to install the plugin/],
])('in %s, the hover at %s says what it does or who knows it', async (path, marked, text) => {
  expect((await hoverAt(files, CURRENT, cursorIn(path, marked)))?.text).toMatch(text);
});

test('there is help in every place where a client reads a marketplace', async () => {
  const models = await Promise.all(RUN_CLIENTS.map(modelOf));
  for (const place of models.flatMap(({ market }) => market?.places ?? [])) {
    const labels = (await offeredAt(place, entry('"source": "|"'))).map(({ label }) => label);
    expect([place, labels]).toEqual([place, expect.arrayContaining(['./plugins/demo'])]);
  }
});
