// Saves the command line's bytecode for `src/cli/launcher.ts`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { FIRST_VISIT_FILES } from '../src/content/first-visit.ts';
import { writeLiterals } from '../src/sources/node/write-literals.ts';

export function bytecode(): Plugin {
  return {
    name: 'bytecode',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
    },
    writeBundle({ dir }) {
      const plugin = mkdtempSync(join(tmpdir(), 'playground-build-'));
      try {
        writeLiterals(FIRST_VISIT_FILES, plugin);
        const checkAndSave = "process.on('exit', require('./cli.js').saveBytecode)";
        execFileSync(process.execPath, ['-e', checkAndSave, 'check', plugin], { cwd: dir });
      } finally {
        rmSync(plugin, { recursive: true });
      }
    },
  };
}
