// In any case: loading explains what is wrong with a `skill.md`.
const LONE_FILE = /^((plugin|\.?mcp|hooks|gemini-extension)\.json|skill\.md)$/i;

/** The name that one of a plugin's own files has inside the plugin. Gives `undefined` for any other file. */
export function loneFileName(given: string): string | undefined {
  // A browser numbers a second download of the same name.
  const name = given.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
  return LONE_FILE.test(name) ? name : undefined;
}
