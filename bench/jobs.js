// Each call lists its folders again, and shares nothing with an earlier one.
import assert from 'node:assert/strict';
import { loadPlugin, readDirectory, writePatch } from '../dist/bench/internals.js';

const MOVES = [{ op: 'move', from: 'old', to: 'new' }];

export const JOBS = {
  load: async (folder) => assert.ok((await loadPlugin(await readDirectory(folder))).conforms),
  patch: async (before, after) =>
    assert.ok((await writePatch(await readDirectory(before), await readDirectory(after), MOVES)).changes.length > 0),
};
