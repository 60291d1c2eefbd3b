/** Splits a command line at its spaces. Gives `undefined` when it has shell syntax, which only a shell could honour. */
export function splitCommandLine(line: string): string[] | undefined {
  const withoutPlaceholders = line.replaceAll(/\$\{\w{1,100}\}/g, 'x');
  if (/[|&;<>()$`\\"'*?#\n]|(^|\s)~|^\s*\w+=/.test(withoutPlaceholders)) return undefined;
  return line.trim().split(/\s+/);
}
