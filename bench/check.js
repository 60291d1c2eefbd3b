// How long `check` takes from start to exit, against `claude plugin validate`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { claudeCode } from './claude-code.js';
import { inTurns, median, printRatio, timed } from './measure.js';
import { marketplace, writeFolder } from './plugins.js';

const ROUNDS = 15;

/** Like the peer, it inherits no environment. It exits with 1, since these plugins are in clients' own formats. */
export function check(...args) {
  assert.equal(spawnSync(process.execPath, ['dist/node/cli.js', 'check', ...args], { env: {} }).status, 1);
}

export async function benchCheck(scratch) {
  const folder = writeFolder(join(scratch, 'marketplace'), marketplace(92));
  const one = join(folder, 'plugins', 'bench-3');
  const rows = [
    { label: 'check --recursive on a marketplace of 92 plugins', args: ['--recursive', folder], target: 1 },
    { label: 'check on one of those plugins', args: [one], target: 0.5 },
  ];
  const peer = await claudeCode();
  try {
    for (const { label, args, target } of rows) {
      const runs = [() => check(...args), ...(peer ? [() => peer.validate(args.at(-1))] : [])];
      const [ours, theirs] = (
        await inTurns(
          ROUNDS,
          runs.map((run) => () => timed(run)),
        )
      ).map(median);
      if (peer) printRatio(`${label}, against claude plugin validate`, ours, theirs, 'ms', target);
      else console.log(`${label}: ${ours.toFixed(1)} ms. To compare it, install Claude Code with npm run clients.`);
    }
  } finally {
    peer?.remove();
  }
}
