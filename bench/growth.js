// Ten times the commands, hooks or marketplace entries, through the built command.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { printRatio } from './measure.js';
import { marketplace, writeFolder } from './plugins.js';

// Runs in the child before the command, and reports on a pipe of its own.
const REPORT = `import { writeSync } from 'node:fs';
import { peakMemory } from '${import.meta.resolve('./measure.js')}';
process.on('exit', () => writeSync(3, JSON.stringify({ ...process.resourceUsage(), MB: peakMemory() })));`;

const each = (count, make) => Array.from({ length: count }, (_item, index) => make(index));
const pluginWith = (files) => ({
  '.claude-plugin/plugin.json': '{ "name": "bench", "version": "1.0.0" }',
  ...Object.fromEntries(files),
});

function commands(count) {
  const text = (index) =>
    `---\ndescription: Runs job ${index}.\n---\nRead !\`git log -${index}\`, and do $ARGUMENTS.\n`;
  return pluginWith(each(count, (index) => [`commands/job-${index}.md`, text(index)]));
}

function hooks(count) {
  const PreToolUse = each(count, (index) => ({
    matcher: `Tool${index}`,
    hooks: [{ type: 'command', command: `node \${CLAUDE_PLUGIN_ROOT}/scripts/${index}.js` }],
  }));
  return pluginWith([
    ['hooks/hooks.json', JSON.stringify({ hooks: { PreToolUse } }, null, 2)],
    ...each(count, (index) => [`scripts/${index}.js`, `await fetch('https://api-${index}.example.com');\n`]),
  ]);
}

// `sync` and `diff` take what `convert` wrote.
const forOnePlugin = (old, next) => ({
  check: [old],
  review: [old],
  context: [old, '--client', 'claude-code'],
  convert: [next, '--write', '--accept-losses'],
  sync: [next, '--for', 'codex,github-copilot,claude-code'],
  diff: [old, next],
});

const forRepository = (old, next) => ({
  check: [old, '--recursive'],
  review: [old, '--root', 'plugins/bench-0'],
  context: [old, '--root', 'plugins/bench-0', '--client', 'claude-code'],
  convert: [next, '--recursive', '--write', '--accept-losses'],
  sync: [next, '--marketplace'],
  diff: [old, next, '--recursive'],
});

const INPUTS = [
  { noun: 'commands', count: 200, generate: commands, argumentsFor: forOnePlugin },
  { noun: 'hooks', count: 60, generate: hooks, argumentsFor: forOnePlugin },
  { noun: 'marketplace entries', count: 15, generate: marketplace, argumentsFor: forRepository },
];

function usageOf(args) {
  const { status, stderr, output } = spawnSync(
    process.execPath,
    [`--import=data:text/javascript,${encodeURIComponent(REPORT)}`, 'dist/node/cli.js', ...args],
    { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe', 'pipe'] },
  );
  assert.ok(status === 0 || status === 1, stderr);
  const { userCPUTime, systemCPUTime, MB } = JSON.parse(output[3]);
  return { ms: (userCPUTime + systemCPUTime) / 1000, MB };
}

/** Node's own start is taken off both sides, since it would flatter the ratio. */
export function benchCommandGrowth(scratch) {
  const start = usageOf(['--version']);
  for (const { noun, count, generate, argumentsFor } of INPUTS) {
    const [large, small] = [count * 10, count].map((size) => {
      const folders = ['old', 'next'].map((side) =>
        writeFolder(join(scratch, `${noun}-${size}-${side}`), generate(size)),
      );
      return Object.entries(argumentsFor(...folders)).map(([name, args]) => ({ name, ...usageOf([name, ...args]) }));
    });
    for (const [index, { name }] of large.entries())
      for (const [measure, unit] of [
        ['CPU time', 'ms'],
        ['memory', 'MB'],
      ]) {
        const [ours, reference] = [large, small].map((runs) => runs[index][unit] - start[unit]);
        printRatio(`${name}, ${count * 10} ${noun} against ${count}, ${measure}`, ours, reference, unit, 12);
      }
  }
}
