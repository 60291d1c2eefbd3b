import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tryCommands } from '../../../../src/content/clients/commands.ts';
import { writeFolder } from '../../../support/disk.ts';

/** Like the real ones, it keeps the first copy that it installs in its home. */
const CLIENT = {
  text: `#!/bin/sh
home="\${CODEX_HOME:-\${COPILOT_HOME:-$HOME}}"
case "$1 $2" in
  "plugin marketplace") [ -e "$home/copy" ] || cp -R "$4/plugin" "$home/copy" ;;
  "mcp list") cat "$home/copy/version" ;;
esac
`,
  executable: true,
};

test.each(['codex', 'github-copilot'] as const)('a second try in %s has the new copy, and leaves nothing', (client) => {
  const top = writeFolder({ 'bin/codex': CLIENT, 'bin/copilot': CLIENT, 'home/': '', 'my plugin/': '' });
  const [cwd, HOME] = [join(top, 'my plugin'), join(top, 'home')];
  const env = { HOME, PATH: `${join(top, 'bin')}:${process.env.PATH}` };
  for (const version of ['old', 'new']) {
    writeFileSync(join(cwd, 'version'), version);
    expect(spawnSync('sh', ['-c', tryCommands(client, 'demo')], { cwd, env, encoding: 'utf8' }).stdout).toBe(version);
  }
  expect([readdirSync(HOME), readdirSync(cwd)]).toEqual([[], ['version']]);
});

test('a name that a shell would not take as it is stays out of the commands', () => {
  expect(tryCommands('codex', "a'; touch b")).not.toContain('touch');
});
