// Enough of a shell's grammar to find the commands in its text. Only one plain command counts as understood.

export const SHELL_TOKEN = /(?<word>(?:'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|\$\{[^{}]*\}|[^\s'"\\|&;()<>`])+)|[^\t ]/g;
const QUOTED = /'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])/g;
/** Words that may come before a program. */
export const BEFORE_PROGRAM = /^(\w+=|(if|then|elif|else|while|until|do|exec|!|\{)$)/;

export interface ShellCommand {
  /** Without their quotes. */
  words: string[];
  /** The operators between it and the command before, such as `|` or `<(`. */
  lead: string;
}

export function unquoted(word: string): string {
  return word.replaceAll(
    QUOTED,
    (_all, single?: string, double?: string, escaped?: string) => single ?? double ?? escaped ?? '',
  );
}

export function readShell(written: string): { commands: ShellCommand[]; isPlain: boolean } {
  const text = written.replaceAll(/\\\r?\n/g, '').trim();
  let current: ShellCommand = { words: [], lead: '' };
  const commands = [current];
  for (const { 0: token, groups } of text.matchAll(SHELL_TOKEN)) {
    if (groups?.word === undefined) {
      if (current.words.length > 0) commands.push((current = { words: [], lead: '' }));
      current.lead += token;
      continue;
    }
    if (current.words.length > 0 || !BEFORE_PROGRAM.test(token)) current.words.push(unquoted(token));
    // A substitution in quotes is part of its word.
    for (const [, inner = ''] of token.matchAll(/\$\(([^()]*)\)/g))
      for (const command of readShell(`(${inner}`).commands) commands.push(command);
  }
  const isPlain = !/\$\(|`/.test(text) && commands.every(({ lead }) => lead === '');
  return { commands: commands.filter(({ words }) => words.length > 0), isPlain };
}
