// How long the command line takes from start to exit.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { inTurns, median, printRatio, timed } from './measure.js';
import { plugin, skillName, writeFolder } from './plugins.js';

const ROUNDS = 41;

export async function benchStart(scratch) {
  const folder = writeFolder(join(scratch, 'small'), plugin({ skills: 3, servers: 2 }));
  const commands = [
    ['-e', '0'],
    ['dist/node/cli.js', 'check', folder],
    ['dist/node/main.js', 'check', folder],
    ['node_modules/skills-ref/dist/cli.js', 'validate', join(folder, 'skills', skillName(0))],
  ];
  // A variable such as NODE_EXTRA_CA_CERTS slows every start of Node, and so lowers each ratio.
  for (const [where, env] of Object.entries({ 'this environment': process.env, 'an empty environment': {} })) {
    const runs = commands.map((args) => () => timed(() => execFileSync(process.execPath, args, { env })));
    const [bare, check, compiled, peer] = (await inTurns(ROUNDS, runs)).map(median);
    printRatio(`check on a small plugin, against node -e 0, in ${where}`, check, bare, 'ms', 1.7);
    printRatio('  without its saved bytecode', compiled, bare, 'ms');
    printRatio('  skills-ref validate on one skill', peer, bare, 'ms');
  }
}
