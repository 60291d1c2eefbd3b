// Runs the steps of action.yml as GitHub's runner does.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';

/** `action` is the project's folder. With `isBuilt`, the step that installs and builds is left out. */
export function runAction({ action, workspace, inputs = {}, isBuilt = false }) {
  const { inputs: declared, runs } = parse(readFileSync(join(action, 'action.yml'), 'utf8'));
  for (const name of Object.keys(inputs)) if (!declared[name]) throw new Error(`The action has no input ${name}`);
  const filled = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) }}/g, (_all, name) => inputs[name] ?? declared[name].default);
  const temp = mkdtempSync(join(tmpdir(), 'playground-action-'));
  const [script, summary] = [join(temp, 'step.sh'), join(temp, 'summary.md')];
  const result = { status: 0, stdout: '', stderr: '' };
  try {
    writeFileSync(summary, '');
    for (const step of runs.steps.filter(({ id }) => !isBuilt || id !== 'build')) {
      writeFileSync(script, filled(step.run));
      const { status, stdout, stderr } = spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', script], {
        cwd: workspace,
        encoding: 'utf8',
        env: {
          ...process.env,
          // `npm test --silent` would pass this on.
          npm_config_loglevel: undefined,
          ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, filled(value)])),
          GITHUB_ACTION_PATH: action,
          GITHUB_WORKSPACE: workspace,
          GITHUB_STEP_SUMMARY: summary,
        },
      });
      Object.assign(result, { status, stdout: result.stdout + stdout, stderr: result.stderr + stderr });
      if (status !== 0) break;
    }
    return { ...result, summary: readFileSync(summary, 'utf8') };
  } finally {
    rmSync(temp, { recursive: true });
  }
}
