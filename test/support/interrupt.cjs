// Loaded into the command line with `--require`. At one of its changes to the disk, it is killed, or waits for a command.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');

const { calls, at, command, signal = 'SIGKILL', clockAheadMs = 0 } = JSON.parse(process.env.INTERRUPT);
let count = 0;

function step(name) {
  if ((calls && !calls.includes(name)) || count++ !== at) return;
  if (!command) return void process.kill(process.pid, signal);
  const { status, stderr } = spawnSync(command[0], command.slice(1), { encoding: 'utf8' });
  console.error(`Meanwhile: ${status} ${stderr}`);
}

for (const name of ['mkdir', 'symlink', 'chmod', 'rename', 'rm', 'rmdir', 'unlink']) {
  const real = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => (step(name), real(...args));
}

const { writeFileSync } = fs;
fs.writeFileSync = (path, data, options) => {
  const bytes = Buffer.from(data);
  step('write');
  writeFileSync(path, bytes.subarray(0, bytes.length >> 1), options);
  step('write');
  writeFileSync(path, bytes, { flag: 'r+' });
};

const { now } = Date;
Date.now = () => now() + clockAheadMs;
