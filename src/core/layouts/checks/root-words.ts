// What a hook's command does with the plugin's root variable. Where its shell text is beyond us, nothing is claimed.
import { programIn } from '../../base/syntax/launchers.ts';
import { readShell, SHELL_TOKEN, unquoted } from '../../base/syntax/shell.ts';
import type { Span } from '../../base/text/document.ts';
import { ROOT_NAME, ROOT_VARIABLE, withPlainPlaceholders } from '../../formats/variables.ts';
import { launchOf } from '../../load/mcp/script.ts';

/** As it is written, with its quotes. */
export interface Word extends Span {
  text: string;
}

/** No person writes a longer command, and the patterns would be slow on one. */
const LONGEST_READ = 20_000;
/** A lone quote, a comment, a here-document, or a substitution whose own quotes or spaces would be misread. */
const BEYOND_US = /^["']$|^#|`|\$\((?![^()"']*\))/;

/** The words up to the first that cannot be read with certainty, and the text that they are in. */
export function wordsOf(command: string): { words: Word[]; text: string } {
  const words: Word[] = [];
  if (command.length > LONGEST_READ) return { words, text: '' };
  for (const { 0: text, groups, index: start } of command.matchAll(SHELL_TOKEN)) {
    if (BEYOND_US.test(text) || command.startsWith('<<', start)) return { words, text: command.slice(0, start) };
    if (groups?.word !== undefined) words.push({ text, start, end: start + text.length });
  }
  return { words, text: command };
}

// Quoted text and escapes are matched so that they are passed over.
const EXPANSION = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|(?<variable>\$\{(?:[^{}]|\{[^{}]*\})*\}|\$\w+)/g;
/** With a default, only one that means the same in quotes. */
const IS_ROOT = new RegExp(String.raw`^\$(?:${ROOT_NAME}|\{${ROOT_NAME}(?::?-[\w\${}:./-]*)?\})$`);

/** Each word that a space in the root's path would split, with its first variable and what to put in quotes. */
export function unquotedRootsIn(words: readonly Word[]): { word: Word; variable: string; toQuote: Span[] }[] {
  let isInTest = false;
  return words.flatMap((word, index) => {
    const { text, start } = word;
    if (text === '[[' || text === ']]') isInTest = text === '[[';
    // A shell splits nothing in these places.
    if (isInTest || /^\w+=/.test(text) || words[index - 1]?.text === 'case') return [];
    const roots = [...text.matchAll(EXPANSION)].filter(({ groups }) => IS_ROOT.test(groups?.variable ?? ''));
    if (!roots[0]) return [];
    // Quotes around a wildcard, another variable or other quotes would change their meaning.
    const rest = roots.reduce((left, [root]) => left.replace(root, ''), text);
    const spans = roots.map(({ 0: root, index: at }) => ({ start: start + at, end: start + at + root.length }));
    return {
      word,
      variable: roots[0][0],
      toQuote: /^[\p{L}\p{N}_./:=@+,-]*$/u.test(withPlainPlaceholders(rest)) ? [word] : spans,
    };
  });
}

const FROM_ROOT = new RegExp(`^${ROOT_VARIABLE}(?=/|$)`);
const SETS_ROOT = new RegExp(`${ROOT_NAME}=`);

/** From the top of the plugin, if the word is a root variable and then a plain path. */
function pathIn(word: string): string | undefined {
  const plain = withPlainPlaceholders(word);
  const path = plain.replace(FROM_ROOT, '');
  return FROM_ROOT.test(plain) && !/[$*?[{%]/.test(path) ? path.slice(1) : undefined;
}

export interface Script {
  /** Without its quotes. */
  word: string;
  path: string;
  /** It is started itself, and not by an interpreter. */
  isProgram: boolean;
}

/** The plugin's files that one program and its arguments run. */
export function scriptsOf([program = '', ...args]: readonly string[]): Script[] {
  if (program === 'env') return scriptsOf(args.filter((arg) => !/^\w+=/.test(arg)));
  const { target } = /^(source|\.)$/.test(program)
    ? { target: { index: 0, isModule: false } }
    : launchOf(programIn(program), args);
  const run = target && !target.isModule ? args.slice(target.index, target.index + 1) : [];
  return [program, ...run].flatMap((word, index) => {
    const path = pathIn(word);
    return path === undefined ? [] : { word, path, isProgram: index === 0 };
  });
}

/** An earlier command that names the file, or a folder above it, may test for it, build it or make it executable. */
export function scriptsInShell(text: string): Script[] {
  const named = new Set<string>();
  const isNamed = (path: string): boolean => [...named].some((one) => one === '' || `${path}/`.startsWith(`${one}/`));
  return (SETS_ROOT.test(text) ? [] : readShell(text).commands).flatMap(({ words, lead }) => {
    const scripts = /[<>]$/.test(lead) ? [] : scriptsOf(words).filter(({ path }) => !isNamed(path));
    for (const path of words.flatMap((word) => pathIn(word) ?? [])) named.add(path.replace(/\/$/, ''));
    return scripts;
  });
}

export function wordFor({ word }: Script, words: readonly Word[]): Word | undefined {
  return words.find(({ text }) => unquoted(text) === word);
}
