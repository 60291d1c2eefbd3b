import { carries, defineRule } from '../rules/rule.ts';

const section = '7.2.1/stdio';

export type CommandForm = 'url' | 'absolute' | 'outside' | 'unmarked-path' | 'no-name';

interface MissingPath {
  path: string;
  expected: 'file' | 'folder' | 'either';
  /** It may be a program and its arguments. */
  maySplit?: boolean;
  /** The folder that it is read from, when that is not the plugin root. */
  cwd?: string;
}

export const commandLine = defineRule({
  id: 'server/command-line',
  severity: 'error',
  section,
  title: '`command` is a whole command line',
  data: carries<{ isOnlyPadded: boolean; canSplit: boolean }>(),
});

export const commandPlaceholder = defineRule({
  id: 'server/command-placeholder',
  severity: 'error',
  section,
  title: '`command` starts with a placeholder',
  data: carries<{ better: string }>(),
});

export const commandForm = defineRule({
  id: 'server/command-form',
  severity: 'error',
  section,
  title: '`command` is neither a program name nor a `./` path',
  data: carries<{ command: string; form: CommandForm; better: string | undefined }>(),
});

export const bundledButBare = defineRule({
  id: 'server/bundled-but-bare',
  severity: 'warning',
  section,
  title: 'a bundled program is named without `./`',
  data: carries<{ command: string }>(),
});

export const needsShell = defineRule({
  id: 'server/needs-shell',
  severity: 'note',
  section,
  title: 'the server needs a shell that Windows does not include',
  data: carries<{ shell: string }>(),
});

export const cwdForm = defineRule({
  id: 'server/cwd-form',
  severity: 'error',
  section,
  title: '`cwd` has an invalid prefix',
  data: carries<{ cwd: string; better: string | undefined }>(),
});

export const cwdLeavesData = defineRule({
  id: 'server/cwd-leaves-data',
  severity: 'error',
  section,
  title: '`cwd` leads out of the data folder',
  data: carries<{ cwd: string }>(),
});

export const backslash = defineRule({
  id: 'server/backslash',
  severity: 'warning',
  section,
  title: 'a path has a backslash',
  data: carries<{ path: string }>(),
});

export const missingPath = defineRule({
  id: 'server/missing-path',
  severity: 'warning',
  section,
  title: 'a path does not exist in the plugin',
  missesPath: true,
  data: carries<MissingPath>(),
});

export const notExecutable = defineRule({
  id: 'server/not-executable',
  severity: 'warning',
  section,
  title: 'the program is not executable',
  data: carries<{ command: string }>(),
});

export const reservedEnv = defineRule({
  id: 'server/reserved-env',
  severity: 'error',
  section: '9.2',
  title: '`env` sets a reserved variable',
  data: carries<{ name: string }>(),
});

export const reservedEnvCase = defineRule({
  id: 'server/reserved-env-case',
  severity: 'warning',
  section: '9.1',
  title: 'a variable differs from a reserved one only in case',
  data: carries<{ name: string }>(),
});

export const pathVariable = defineRule({
  id: 'server/path-variable',
  severity: 'note',
  section,
  title: '`PATH` might not be used to find the command',
  data: carries<{ command: string }>(),
});
