import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { validate } from 'skills-ref';
import { benchCommandGrowth } from './growth.js';
import { JOBS } from './jobs.js';
import { inTurns, median, printRatio, timed } from './measure.js';
import { changedFiles, plugin, skillName, writeFolder } from './plugins.js';

const timeOf =
  ([job, ...folders]) =>
  () =>
    timed(() => JOBS[job](...folders));
const memoryOf = (job) => () =>
  Number(execFileSync(process.execPath, ['bench/memory.js', ...job], { encoding: 'utf8' }));

const folderOf = (scratch, counts) =>
  writeFolder(join(scratch, Object.entries(counts).flat().join('-')), plugin(counts));

export async function benchLoad(scratch) {
  const folder = folderOf(scratch, { skills: 1000 });
  const skills = Array.from({ length: 1000 }, (_item, index) => join(folder, 'skills', skillName(index)));
  const validating = () =>
    timed(async () => {
      for (const skill of skills) assert.deepEqual(await validate(skill), []);
    });
  const [ours, peer] = (await inTurns(21, [timeOf(['load', folder]), validating])).map(median);
  printRatio('1,000 skills for every client that we run, against skills-ref', ours, peer, 'ms', 0.5);
}

export async function benchGrowth(scratch) {
  const load = (counts) => ['load', folderOf(scratch, counts)];
  const patch = (count) => [
    'patch',
    ...changedFiles(count).map((files, side) => writeFolder(join(scratch, `patch-${count}-${side}`), files)),
  ];
  const pairs = {
    '10,000 skills against 1,000': [load({ skills: 10_000 }), load({ skills: 1000 })],
    '5,000 servers against 500': [load({ servers: 5000 }), load({ servers: 500 })],
    'A patch of 10,000 files against 1,000': [patch(10_000), patch(1000)],
  };
  for (const [label, jobs] of Object.entries(pairs)) {
    printRatio(`${label}, time`, ...(await inTurns(7, jobs.map(timeOf))).map(median), 'ms', 12);
    printRatio(`${label}, memory`, ...(await inTurns(3, jobs.map(memoryOf))).map(median), 'MB', 12);
  }
  benchCommandGrowth(scratch);
}
