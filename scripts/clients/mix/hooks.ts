// A client may run these, so each one is `echo` or a script that does nothing.
import type { Fields } from '../../../src/content/samples.ts';
import type { FileLiteral } from '../../../src/core/base/files/memory.ts';
import type { Dice } from './dice.ts';
import { jsonText, pathTo } from './part.ts';
import type { Part } from './part.ts';

export type Dialect = 'claude' | 'copilot' | 'cursor';

const SCRIPT = 'scripts/check.sh';
const SCRIPT_TEXT = '#!/bin/sh\nexit 0\n';

const EVENTS: Record<Dialect, readonly string[]> = {
  claude: ['SessionStart', 'PreToolUse', 'PostToolUse', 'UserPromptSubmit', 'Stop'],
  copilot: ['sessionStart', 'sessionEnd', 'preToolUse', 'postToolUse', 'userPromptSubmitted', 'errorOccurred'],
  cursor: ['sessionStart', 'postToolUse', 'beforeShellExecution', 'afterFileEdit', 'stop'],
};
const RARE_EVENTS = [
  'SessionEnd',
  'SubagentStart',
  'SubagentStop',
  'Notification',
  'PreCompact',
  'PermissionRequest',
  'PostToolUseFailure',
  'TaskCompleted',
  'sessionStart',
  'PreCommit',
  'PostToolCall',
] as const;

function handlerOf(dice: Dice, dialect: Dialect): Fields {
  const root = { claude: '${CLAUDE_PLUGIN_ROOT}', copilot: '${PLUGIN_ROOT}', cursor: '${CURSOR_PLUGIN_ROOT}' }[dialect];
  const command = dice.vary('echo checked', 0.5, [
    `"${root}/${SCRIPT}"`,
    `sh "${root}/${SCRIPT}"`,
    `${root}/${SCRIPT}`,
    `./${SCRIPT}`,
  ]);
  const usual = {
    claude: { type: 'command', command },
    copilot: { type: 'command', bash: command, powershell: dice.chance(0.5) ? 'echo checked' : undefined },
    cursor: { command },
  }[dialect];
  const setting = dice.vary<Fields>({}, 0.35, [
    { timeout: 10 },
    { timeout: 5000 },
    { timeoutSec: 10 },
    { async: true },
    { statusMessage: 'Checking' },
    { shell: 'bash' },
    { description: 'Checks the change.' },
    { env: { LEVEL: 'info' } },
  ]);
  const sound = { ...usual, ...setting };
  return dice.vary<Fields>(sound, 0.1, [
    { type: 'prompt', prompt: 'Is the task done?' },
    { type: 'agent', prompt: 'Check that the tests pass.' },
    { ...sound, timeout: '10' },
    { ...sound, timeout: 0.5 },
    { ...sound, type: undefined },
    { ...sound, type: 'shell' },
    { ...sound, command: ['echo', 'checked'] },
    { type: 'command', script: `./${SCRIPT}` },
  ]);
}

function eventsOf(dice: Dice, dialect: Dialect): Fields {
  const entriesOf = (event: string): unknown => {
    const handlers = Array.from({ length: dice.vary(1, 0.2, [2]) }, () => handlerOf(dice, dialect));
    const usual = /tool/i.test(event) ? dice.pick(['Bash', 'Edit|Write', '*', '.*', '', 'mcp__.*']) : undefined;
    const matcher = dice.vary<unknown>(usual, 0.06, ['startup|clear', 'Bash(git *', '*.ts', ['Edit', 'Write']]);
    const groups = [{ matcher, hooks: handlers }];
    return dice.vary<unknown>(dialect === 'claude' ? groups : handlers, 0.07, [handlers, groups, groups[0], []]);
  };
  const events = dice.some(EVENTS[dialect], 3).map((event) => dice.vary(event, 0.2, RARE_EVENTS));
  return Object.fromEntries(events.map((event) => [event, entriesOf(event)]));
}

export function hooksFile(dice: Dice, dialect: Dialect): string {
  const hooks = eventsOf(dice, dialect);
  const file = { version: dialect !== 'claude' && dice.chance(0.85) ? 1 : undefined, hooks };
  const varied = dice.vary<object>(file, 0.3, [
    { description: 'Checks each change.', ...file },
    { description: 'Checks each change.', ...file },
    { $schema: 'https://example.invalid/hooks.json', ...file },
    { ...file, version: 1 },
    { ...file, hooks: Object.entries(hooks).map(([event]) => ({ event, command: 'echo checked' })) },
    hooks,
  ]);
  return jsonText(dice, varied, 0.06);
}

export function hooksOf(dice: Dice, dialect: Dialect): Part {
  const file = (): string => hooksFile(dice, dialect);
  const usual = (): Part['files'] => ({ 'hooks/hooks.json': file() });
  const other = `hooks/${dialect}-hooks.json`;
  const { files, declared } = dice.vary((): Part => ({ files: usual() }), 0.55, [
    () => ({ files: usual(), declared: pathTo(dice, 'hooks/hooks.json') }),
    () => ({ files: { [other]: file() }, declared: pathTo(dice, other) }),
    () => ({ files: { ...usual(), [other]: file() }, declared: pathTo(dice, other) }),
    () => ({ files: { ...usual(), [other]: file() }, declared: ['./hooks/hooks.json', pathTo(dice, other)] }),
    () => ({ files: usual(), declared: dice.pick<unknown>([{}, [], './hooks/']) }),
    () => ({ files: dice.chance(0.3) ? usual() : {}, declared: eventsOf(dice, dialect) }),
    () => ({ files: dice.chance(0.3) ? usual() : {}, declared: { hooks: eventsOf(dice, dialect) } }),
    () => ({ files: { 'hooks.json': file() }, declared: dice.chance(0.5) ? './hooks.json' : undefined }),
    () => ({ files: { [other]: file(), 'hooks/hooks.json': { link: `${dialect}-hooks.json` } } }),
  ])();
  const script = dice.vary<FileLiteral>({ text: SCRIPT_TEXT, executable: true }, 0.15, [SCRIPT_TEXT]);
  return { files: { ...files, ...(dice.chance(0.92) && { [SCRIPT]: script }) }, declared };
}
