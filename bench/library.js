import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from 'skills-ref';
import { parse } from 'yaml';
import { loadPlugin } from '../dist/library/index.js';
import { readDirectory } from '../dist/library/node.js';
import { inTurns, median, printRatio, timed } from './measure.js';
import { plugin, skillName, writeFolder } from './plugins.js';

const ROUNDS = 11;

/** Each call lists the folder again, and shares nothing with an earlier one. */
const loading = (folder) => () =>
  timed(async () => assert.ok((await loadPlugin(await readDirectory(folder))).conforms));
const memoryFor = (folder) => () =>
  Number(execFileSync(process.execPath, ['bench/load-once.js', folder], { encoding: 'utf8' }));

export async function benchLibrary(scratch) {
  const folderOf = (counts) => writeFolder(join(scratch, Object.entries(counts).flat().join('-')), plugin(counts));
  const thousand = folderOf({ skills: 1000 });
  const reference = () =>
    timed(async () => {
      for (let index = 0; index < 1000; index++)
        assert.deepEqual(await validate(join(thousand, 'skills', skillName(index))), []);
    });
  // The reference mostly waits for the disk, which varies by machine. This shows what that leaves within reach.
  const bare = () =>
    timed(() => {
      for (let index = 0; index < 1000; index++)
        parse(readFileSync(join(thousand, 'skills', skillName(index), 'SKILL.md'), 'utf8').split('---')[1]);
    });
  const [ours, theirs, floor] = (await inTurns(ROUNDS, [loading(thousand), reference, bare])).map(median);
  printRatio('1,000 skills, against skills-ref', ours, theirs, 'ms', 0.33);
  console.log(
    `  only reading the files and parsing their YAML: ${(floor / theirs).toFixed(2)}× (${floor.toFixed(1)} ms)`,
  );

  const pairs = {
    '10,000 skills against 1,000': [folderOf({ skills: 10_000 }), thousand],
    '5,000 servers against 500': [folderOf({ servers: 5000 }), folderOf({ servers: 500 })],
  };
  for (const [label, folders] of Object.entries(pairs)) {
    printRatio(`${label}, time`, ...(await inTurns(ROUNDS, folders.map(loading))).map(median), 'ms', 12);
    printRatio(`${label}, memory`, ...(await inTurns(3, folders.map(memoryFor))).map(median), 'MB', 12);
  }
}
