import { code } from '../../base/masking/quoting.ts';
import type { Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { changeTo, removeField } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';
import type { TextValue } from './entry.ts';

const section = '7.2.1/stdio';

export const commandLine = defineRule({
  id: 'server/command-line',
  severity: 'error',
  section,
  title: '`command` is a whole command line',
  // The line is not quoted: it may hold a secret in a form that is not recognised.
  describe: (fix: Fix | undefined, isOnlyPadded: boolean) => ({
    message: '`command` holds white space. It must be one program, and no shell splits it.',
    hint: isOnlyPadded
      ? 'Remove the spaces around it.'
      : fix
        ? 'Keep the program there, and move the rest to `args`.'
        : 'Keep the program there, with the rest in `args`. Shell syntax needs a script of its own.',
    fixes: [fix],
  }),
});

export const commandPlaceholder = defineRule({
  id: 'server/command-placeholder',
  severity: 'error',
  section,
  title: '`command` starts with a placeholder',
  describe: (document: TextDocument, { node }: TextValue, better: string) => ({
    message: 'Placeholders are not expanded in `command`.',
    hint: `Use ${code(better)}, which is read from the plugin root.`,
    fixes: [changeTo(document, node, better)],
  }),
});

export const commandForm = defineRule({
  id: 'server/command-form',
  severity: 'error',
  section,
  title: '`command` is neither a bare name nor a `./` path',
  describe: (wording: Wording) => wording,
});

export function describeCommandForm(
  document: TextDocument,
  { node, text }: TextValue,
  fault: string,
  better: string | undefined,
): Wording {
  return {
    message: text === '' ? '`command` is empty.' : `The command ${code(text)} ${fault}.`,
    hint:
      better === undefined
        ? 'Use a bare name such as `node`, or a file of the plugin such as `./bin/server`.'
        : `Use ${code(better)}.`,
    fixes: [better === undefined ? undefined : changeTo(document, node, better)],
  };
}

export const bundledButBare = defineRule({
  id: 'server/bundled-but-bare',
  severity: 'warning',
  section,
  title: 'a bundled program is named without `./`',
  describe: (document: TextDocument, { node, text }: TextValue) => ({
    message: `A bare ${code(text)} is looked for on the user’s machine, not in the plugin, which has a file of that name.`,
    hint: `To run the plugin’s own, use ${code(`./${text}`)}.`,
    fixes: [changeTo(document, node, `./${text}`, false)],
  }),
});

export const cwdForm = defineRule({
  id: 'server/cwd-form',
  severity: 'error',
  section,
  title: '`cwd` does not start in an allowed way',
  describe: (document: TextDocument, { node, text }: TextValue, better: string | undefined) => ({
    message: `\`cwd\` is ${code(text)}, and must start with \`./\`, \`\${PLUGIN_ROOT}\` or \`\${PLUGIN_DATA}\`.`,
    hint: better === undefined ? 'Choose a folder in one of those places, or leave `cwd` out.' : `Use ${code(better)}.`,
    fixes: [better === undefined ? undefined : changeTo(document, node, better)],
  }),
});

export const cwdLeavesData = defineRule({
  id: 'server/cwd-leaves-data',
  severity: 'error',
  section,
  title: '`cwd` leads out of the data folder',
  describe: (text: string) => ({
    message: `${code(text)} leads outside the plugin’s data folder.`,
    hint: 'Use a path that stays inside `${PLUGIN_DATA}`.',
  }),
});

export const backslash = defineRule({
  id: 'server/backslash',
  severity: 'warning',
  section,
  title: 'a path has a backslash',
  describe: (document: TextDocument, { node, text }: TextValue) => ({
    message: `${code(text)} has a backslash, which separates folders only on Windows.`,
    hint: 'Use `/`, which works everywhere.',
    fixes: [changeTo(document, node, text.replaceAll('\\', '/'))],
  }),
});

interface MissingPath {
  fix: Fix | undefined;
  /** It may be a program and its arguments. */
  maySplit?: boolean;
  /** The folder that it is read from, when that is not the plugin root. */
  cwd?: string;
}

export const missingPath = defineRule({
  id: 'server/missing-path',
  severity: 'warning',
  section,
  title: 'a path names nothing in the plugin',
  missesPath: true,
  describe: (text: string, due: 'file' | 'folder' | 'file or folder', { fix, maySplit, cwd }: MissingPath) => ({
    message: `The plugin has no ${due} ${code(text)}${cwd === undefined ? '' : ` in the working folder ${code(cwd)}`}, so this will not start unless a build step makes it.`,
    hint: maySplit
      ? 'If that is a program and its arguments, move the arguments to `args`.'
      : 'Add it, or correct the path. Names match in exact case.',
    fixes: [fix],
  }),
});

export const notExecutable = defineRule({
  id: 'server/not-executable',
  severity: 'warning',
  section,
  title: 'the program is not executable',
  describe: (text: string, fix: Fix) => ({
    message: `${code(text)} lacks the executable bit, so it will not start on macOS or Linux.`,
    hint: 'Set it with `chmod +x`, or run the file through its interpreter.',
    fixes: [fix],
  }),
});

export const reservedEnv = defineRule({
  id: 'server/reserved-env',
  severity: 'error',
  section: '9.2',
  title: '`env` sets a reserved variable',
  describe: (document: TextDocument, member: Member) => ({
    message: `\`env\` may not set ${code(member.name)}.`,
    hint: 'Remove it. The client sets it for every server.',
    fixes: [removeField(document, member)],
  }),
});

export const reservedEnvCase = defineRule({
  id: 'server/reserved-env-case',
  severity: 'warning',
  section: '9.1',
  title: 'a variable differs from a reserved one only in case',
  describe: (name: string) => ({
    message: `On Windows ${code(name)} is the same variable as ${code(name.toUpperCase())}, and the client overwrites it.`,
    hint: 'Give it another name.',
  }),
});

export const pathVariable = defineRule({
  id: 'server/path-variable',
  severity: 'note',
  section,
  title: '`PATH` may not be used to find the command',
  describe: (command: string) => ({
    message: `A client need not use this \`PATH\` to find ${code(command)}, and a plugin may not rely on it.`,
    hint: 'For a program in the plugin, use a `./` command.',
  }),
});
