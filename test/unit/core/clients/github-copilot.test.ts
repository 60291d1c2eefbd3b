import { expect, test } from 'vitest';
import { agent, command, hookGroup, hooksFile } from '../../../../src/content/client-samples.ts';
import { CLAUDE_MARKET, entry, listedPlugin, market } from '../../../../src/content/clients/repositories/samples.ts';
import { GREET_SKILL } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { installsIn } from '../../../../src/core/report/install-rows.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { cli, writeFolder } from '../../../support/disk.ts';
import { afterEachFix } from '../../../support/plugins.ts';

const COPILOT = { client: 'github-copilot' };

const own = (fields: object = {}) => ({ '.claude-plugin/plugin.json': JSON.stringify({ name: 'demo', ...fields }) });
const hooks = (events: object) => ({ 'hooks/hooks.json': hooksFile(events) });

async function loadedIn(files: Files) {
  return flatten((await loadPlugin(files, COPILOT)).outcome)
    .filter(({ kind, status }) => ['command', 'agent', 'hook'].includes(kind) && status === 'loaded')
    .map(({ name }) => name);
}

const TWO_HANDLERS = { matcher: '', hooks: [{ command: 'echo a' }, { command: 'echo b' }] };

test.each<[string, FileLiterals, string[]]>([
  ['Put it in quotes', { 'commands/ship.md': command('argument-hint: [a] [b]') }, ['ship']],
  ['Put it in quotes', { 'agents/critic.md': agent('12') }, ['critic']],
  ['Remove the quotes', hooks({ Stop: [hookGroup({ timeout: '10' })] }), ['agentStop']],
  ['Remove `matcher`', hooks({ preToolUse: [hookGroup({}, { matcher: '*' })] }), ['preToolUse']],
  [
    'Remove each empty `matcher`',
    hooks({ PreToolUse: [TWO_HANDLERS], Notification: [hookGroup({ matcher: '' })] }),
    ['preToolUse', 'notification'],
  ],
])('"%s" brings back what Copilot dropped (%#)', async (label, parts, names) => {
  const files = filesOf({ ...own(), ...parts });
  expect(await loadedIn(files)).toEqual([]);
  const fixed = (await afterEachFix(files, COPILOT)).filter((fix) => fix.label === label);
  expect(await Promise.all(fixed.map((fix) => loadedIn(fix.files)))).toContainEqual(names);
});

test.each<[object, FileLiterals, number]>([
  [{ skills: './gone' }, {}, 1],
  [{ mcpServers: '../servers.json' }, {}, 1],
  [{ commands: '../commands' }, {}, 1],
  [{ hooks: './gone.json' }, {}, 1],
  [{ commands: './commands/' }, GREET_SKILL, 0],
  [{ hooks: './gone.json' }, hooks({ Stop: [hookGroup()] }), 0],
])('a path to nothing fails --require only if Copilot loses parts by it: %j (%#)', (fields, files, expected) => {
  const folder = writeFolder({ '.github/plugin/plugin.json': JSON.stringify({ name: 'demo', ...fields }), ...files });
  expect(cli('check', folder, '--require', 'github-copilot', '--fail-on', 'none').status).toBe(expected);
});

async function installsDemo(files: Files) {
  return (await installsIn(files)).rows.some((row) => row.client === COPILOT.client && row.status === 'installs');
}

test.each([
  ['Change to `./plugins/demo`', market([entry('demo', { source: { source: 'local', path: './plugins/demo' } })])],
  ['Remove `pluginRoot`', market([entry()], { metadata: { pluginRoot: './plugins' } })],
  ['Remove `pluginRoot`', market([entry()], { metadata: { pluginRoot: './' } })],
  ['Change to `my-demo`', market([entry('demo', { name: 'my_demo' })])],
  ['Make it an object with this `name`', market([entry('demo', { author: 'Acme' })])],
])('after “%s”, it installs from the marketplace', async (label, text) => {
  const files = filesOf({ [CLAUDE_MARKET]: text, ...listedPlugin() });
  const fixed = (await afterEachFix(files)).find((fix) => fix.label === label);
  expect([await installsDemo(files), fixed && (await installsDemo(fixed.files))]).toEqual([false, true]);
});

test('the marketplace that is built in keeps its name when it is opened from its owner', async () => {
  const files = filesOf({ [CLAUDE_MARKET]: market([entry()], { name: 'awesome-copilot' }), ...listedPlugin() });
  const origins = ['acme', 'github', 'GitHub'].map((origin) => installsDemo({ ...files, origin }));
  expect(await Promise.all(origins)).toEqual([false, true, true]);
});
