// The words of shell text, each with its role.
import { BEFORE_PROGRAM, SHELL_TOKEN } from '../base/syntax/shell.ts';
import { suggestsSecret } from './names.ts';
import { looksLikePassword } from './passwords.ts';
import { blank, cut, piecesOf } from './pieces.ts';
import type { Piece } from './pieces.ts';
import { labelsOfArguments } from './roles.ts';
import type { Label } from './roles.ts';

interface ShellWord {
  word: Piece;
  label: Label | 'program';
}

interface Command {
  words: Piece[];
  /** Where its output goes. */
  output: 'user' | 'file' | 'program';
}

const SUBSTITUTION = /\$\([^()]*\)/g;
const VARIABLE = /\$(?:env:\w+|[a-z_]+\b|[\d@*#?!](?!\w))/g;
/** Brackets, comparisons, and options that are only punctuation. */
const SYNTAX = /^[\0{}[\]!=+\\#]{1,4}$/;
const SEARCHES = /^(jq|[ef]?grep|rg)$/;
const PRINTS = /^(echo|printf|write-(host|output|warning|error))$/i;

/** Several words, with a flag, an operator or a program's path among them. A passphrase has none. */
export function looksLikeShell(text: string): boolean {
  return /\s/.test(text) && /(^|\s)--?[A-Za-z]|\s(&&|\|\|?|@)\s|^"?(\.{0,2}|~|\0+|\$\{?\w+\}?)"?\/\S+\s/.test(text);
}

/** Quotes are dealt with, so that none is masked. */
function unquoted({ text, at }: Piece): Piece {
  const inside = /^(["'])(.*)\1$/s.test(text) ? cut({ text, at }, 1, text.length - 1) : { text, at };
  return { ...inside, text: inside.text.replaceAll(/\\\r?\n|\\?["']/g, blank) };
}

function commandsIn(piece: Piece): Command[] {
  let command: Command = { words: [], output: 'user' };
  const commands = [command];
  for (const { 0: token, groups, index } of piece.text.matchAll(SHELL_TOKEN)) {
    const around = piece.text.slice(Math.max(0, index - 1), index + 3);
    if (groups?.word !== undefined) command.words.push(unquoted({ text: token, at: piece.at + index }));
    else if (token === '>' && !/>&2/.test(around)) command.output = 'file';
    else if (/[\n;|&()`]/.test(token) && !around.startsWith('>&')) {
      if (token === '|' && !around.includes('||')) command.output = 'program';
      commands.push((command = { words: [], output: 'user' }));
    }
  }
  return commands;
}

function labelled({ words: all, output }: Command): ShellWord[] {
  const words = all.filter(({ text }) => !SYNTAX.test(text));
  const start = words.findIndex(({ text }) => !BEFORE_PROGRAM.test(text));
  const [program = '', ...args] = start < 0 ? [] : words.slice(start).map(({ text }) => text);
  const labels = labelsOfArguments(program, args);
  const file = args.at(-1) ?? '';
  function labelOf({ text }: Piece, label: Label = { key: '', role: 'unknown' }): Label {
    const prints = PRINTS.test(program);
    if (label.role !== 'unknown' || text.startsWith('-')) return label;
    // As in `echo PASSWORD | sudo -S`.
    const isKept = output === 'file' && text !== file && suggestsSecret(file);
    if (prints && (output === 'program' || isKept) && /^[^\s%]+$/.test(text)) return { key: program, role: 'secret' };
    const isText = (prints && output === 'user') || SEARCHES.test(program);
    return isText && !looksLikePassword(text) ? { ...label, role: 'public' } : label;
  }
  return words.map((word, index): ShellWord => {
    const isProgram = index === start && !/^-|\s/.test(word.text);
    return { word, label: isProgram ? 'program' : labelOf(word, labels[index - start - 1]) };
  });
}

export function shellWordsIn(piece: Piece): ShellWord[] {
  const inner = piecesOf(piece, SUBSTITUTION).flatMap((one) => shellWordsIn(cut(one, 2, one.text.length - 1)));
  const text = piece.text.replaceAll(SUBSTITUTION, blank).replaceAll(VARIABLE, blank);
  return [...inner, ...commandsIn({ text, at: piece.at }).flatMap(labelled)];
}
