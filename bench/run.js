// Prints the figures of docs/performance.md. Arguments choose among the parts.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { benchCheck } from './check.js';
import { benchDrop } from './drop.js';
import { benchLists } from './lists.js';
import { benchOverview } from './overview.js';
import { benchTrips } from './trips.js';
import { benchTyping } from './typing.js';

await build({
  configFile: 'vite.library.config.ts',
  logLevel: 'warn',
  build: { outDir: 'dist/bench', rolldownOptions: { input: { internals: 'bench/internals.js' } } },
});
const { benchGrowth, benchLoad } = await import('./library.js');

const PARTS = {
  trips: benchTrips,
  check: benchCheck,
  load: benchLoad,
  growth: benchGrowth,
  typing: benchTyping,
  overview: benchOverview,
  lists: benchLists,
  drop: benchDrop,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
const scratch = mkdtempSync(join(tmpdir(), 'playground-bench-'));
console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.version}`);
try {
  for (const name of names) await PARTS[name](scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
