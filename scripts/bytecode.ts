// Saves the command line's bytecode for `src/cli/launcher.ts`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import {
  CLAUDE_MARKET,
  CODEX_MARKET,
  entry,
  listedPlugin,
  market,
  under,
} from '../src/content/clients/repositories/samples.ts';
import { FIRST_VISIT_FILES } from '../src/content/first-visit.ts';
import { writeLiterals } from '../src/sources/node/write-literals.ts';

const PROMPT = '---\nname: plan\ndescription: "Plans a release."\nmodel: inherit\n---\n\nPlan it.\n';
const ENTRIES = market([entry('demo'), entry('portable')]);

/** The bytecode has only the functions that ran, so this has what most repositories have. */
const REPOSITORY = {
  [CLAUDE_MARKET]: ENTRIES,
  [CODEX_MARKET]: ENTRIES,
  ...under('plugins/portable', FIRST_VISIT_FILES),
  ...listedPlugin(
    'demo',
    { version: '1.0.0', license: 'MIT', author: { name: 'Acme' } },
    { '.codex-plugin/plugin.json': '{ "name": "demo" }', 'commands/plan.md': PROMPT, 'agents/plan.md': PROMPT },
  ),
};

export function bytecode(): Plugin {
  return {
    name: 'bytecode',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
    },
    writeBundle({ dir }) {
      const folder = mkdtempSync(join(tmpdir(), 'playground-build-'));
      try {
        writeLiterals(REPOSITORY, folder);
        const checkAndSave = "process.on('exit', require('./cli.js').saveBytecode)";
        // Each run adds to the bytecode of the one before. Only the last must find no error.
        const check = (...args: string[]): number | null =>
          spawnSync(process.execPath, ['-e', checkAndSave, 'check', ...args], { cwd: dir }).status;
        check('--recursive', folder);
        check(join(folder, 'plugins/demo'));
        if (check(join(folder, 'plugins/portable')) !== 0)
          throw new Error('The built `check` fails on a sound plugin.');
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}
