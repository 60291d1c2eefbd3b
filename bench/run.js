// Prints the figures of docs/performance.md. Arguments choose among the parts: library, typing, lists, drop.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchLibrary } from './library.js';
import { benchPage } from './page.js';

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['library', 'typing', 'lists', 'drop'];
const scratch = mkdtempSync(join(tmpdir(), 'playground-bench-'));
console.log(`${cpus().length} cores, ${cpus()[0]?.model}, Node ${process.version}`);
try {
  if (parts.includes('library')) await benchLibrary(scratch);
  await benchPage(scratch, parts);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
