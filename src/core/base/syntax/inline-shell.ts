// Shell text inside a prompt.
import type { Span } from '../text/document.ts';

/** Claude Code's two forms: a code span or a fenced block that is marked with `!`. */
const IN_MARKDOWN = /```!([^]*?)(?:```|$)|(?<!\S)!`([^`]+)`/g;

type InlineShell = Span & { command: string };

function inMarkdown(text: string): InlineShell[] {
  return Array.from(text.matchAll(IN_MARKDOWN), ({ 0: whole, 1: block, 2: span, index }) => ({
    start: index,
    end: index + whole.length,
    command: block ?? span ?? '',
  }));
}

/** Gemini CLI's `!{…}`, which may hold braces of its own. */
function* inToml(text: string): Generator<InlineShell> {
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/!?\{|\}/g)) {
    if (depth === 0) start = index;
    if (depth === 0 && mark !== '!{') continue;
    depth += mark === '}' ? -1 : 1;
    if (depth === 0) yield { start, end: index + 1, command: text.slice(start + 2, index) };
  }
  if (depth > 0) yield { start, end: text.length, command: text.slice(start + 2) };
}

/** Shell text that runs before the model sees the prompt. */
export function inlineShellIn(text: string, isToml: boolean): InlineShell[] {
  return [...(isToml ? inToml(text) : inMarkdown(text))]
    .map((shell) => ({ ...shell, command: shell.command.trim() }))
    .filter(({ command }) => command !== '');
}
