import { expect, test } from 'vitest';
import { manifest, SCRIPT } from '../../../../../src/content/samples.ts';
import { filesOf } from '../../../../../src/core/base/files/memory.ts';
import { spliced } from '../../../../../src/core/base/text/document.ts';
import { CURRENT } from '../../../../../src/core/load/versions.ts';
import { completionsAt, hoverAt } from '../../../../../src/core/tools/assist/assist.ts';

const CLAUDE = '.claude-plugin/plugin.json';
const CODEX = '.codex-plugin/plugin.json';
const COPILOT = '.github/plugin/plugin.json';
const CURSOR = '.cursor-plugin/plugin.json';
const HOOKS = 'hooks/hooks.json';

const files = filesOf({
  'plugin.json': manifest({ extensions: { 'com.openai': { hooks: './openai.json' } } }),
  [CLAUDE]: '{}',
  [CODEX]: '{}',
  [COPILOT]: '{ "hooks": "./copilot.json" }',
  [CURSOR]: '{ "hooks": "./cursor.json" }',
  [HOOKS]: '{}',
  'com.github.copilot/hooks/hooks.json': '{}',
  'openai.json': '{}',
  'copilot.json': '{}',
  'cursor.json': '{}',
  'other.json': '{}',
  'bin/run': SCRIPT,
});

/** `|` marks the cursor. */
const cursorIn = (path: string, marked: string) => ({
  path,
  text: marked.replace('|', ''),
  offset: marked.indexOf('|'),
});
const events = (inside: string) => `{ "hooks": { ${inside} } }`;
const handler = (inside: string) => events(`"Stop": [{ "hooks": [{ ${inside} }] }]`);
const openai = (inside: string) => `{ "extensions": { "com.openai": ${inside} } }`;

test.each<[path: string, marked: string, offered: string, notOffered: string]>([
  [CLAUDE, '{ | }', 'userConfig', 'interface'],
  [CODEX, '{ | }', 'interface', 'agents'],
  [CODEX, '{ "interface": { | } }', 'brandColor', 'name'],
  [COPILOT, '{ | }', 'tags', 'displayName'],
  [CURSOR, '{ | }', 'rules', 'lspServers'],
  [CLAUDE, '{ "agents": ["./|"] }', 'bin/', 'run'],
  [CLAUDE, '{ "hooks": "./hooks/|" }', 'hooks.json', 'bin/'],
  [CLAUDE, events('|'), 'Stop', 'hooks'],
  [CLAUDE, handler('|'), 'once', 'bash'],
  [CLAUDE, '{ "hooks": ["./a.json", { | }] }', 'Stop', 'name'],
  [CODEX, events('|'), 'hooks', 'Stop'],
  [COPILOT, events('|'), 'agentStop', 'hooks'],
  ['plugin.json', openai('{ | }'), 'hooks', 'skills'],
  ['plugin.json', openai(events('"hooks": { | }')), 'Stop', 'Notification'],
  [HOOKS, '{ | }', 'hooks', 'version'],
  [HOOKS, events('|'), 'Notification', 'afterFileEdit'],
  [HOOKS, events('"Stop": [{ | }]'), 'matcher', 'command'],
  [HOOKS, handler('|'), 'commandWindows', 'bash'],
  [HOOKS, handler('"type": "|"'), 'prompt', 'stdio'],
  [HOOKS, handler('"async": |'), 'true', 'command'],
  [HOOKS, handler('"command": "sh \\"$|"'), '${CLAUDE_PLUGIN_ROOT}', '${PLUGIN_DATA}'],
  [HOOKS, handler('"command": "sh \\"${CLAUDE_PLUGIN_ROOT}/bin/|\\""'), 'run', 'bin/'],
  ['openai.json', events('|'), 'Stop', 'Notification'],
  ['copilot.json', events('"agentStop": [{ | }]'), 'bash', 'async'],
  ['com.github.copilot/hooks/hooks.json', events('|'), 'agentStop', 'afterFileEdit'],
  ['cursor.json', events('|'), 'afterFileEdit', 'Stop'],
  ['cursor.json', events('"stop": [{ "command": "$|" }]'), '${CURSOR_PLUGIN_ROOT}', '${PLUGIN_ROOT}'],
])('in %s at %s, %s is offered and %s is not', async (path, marked, offered, notOffered) => {
  const labels = (await completionsAt(files, CURRENT, cursorIn(path, marked))).map(({ label }) => label);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(notOffered);
});

test.each([
  ['other.json', events('|')],
  [CLAUDE, '{ "mcpServers": { "a": { "args": ["$|"] } } }'],
  [CLAUDE, '{ "description": "./|" }'],
])('in %s at %s, nothing is offered', async (path, marked) => {
  expect(await completionsAt(files, CURRENT, cursorIn(path, marked))).toEqual([]);
});

test('a number is not inserted in quotes', async () => {
  const cursor = cursorIn(HOOKS, handler('"|"'));
  const chosen = (await completionsAt(files, CURRENT, cursor)).filter(({ label }) => label === 'timeout');
  expect(chosen.map(({ span, insert }) => spliced(cursor.text, [{ ...span, insert }]))).toEqual([
    handler('"timeout": '),
  ]);
});

test.each([
  [CLAUDE, '{ "|hooks": 1 }', /`hooks\/hooks.json` is read too/],
  [CODEX, '{ "|hooks": 1 }', /They replace `hooks\/hooks.json`/],
  [CLAUDE, '{ "|interface": 1 }', /Known to Codex\.$/],
  [HOOKS, events('"|afterFileEdit": []'), /edits a file\. Known to Cursor\.$/],
  [HOOKS, handler('"|async": true'), /Known to Claude Code and Codex\.$/],
])('in %s, the hover at %s says what it does or who knows it', async (path, marked, text) => {
  expect((await hoverAt(files, CURRENT, cursorIn(path, marked)))?.text).toMatch(text);
});
