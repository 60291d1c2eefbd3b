// Searches a text for the name of a path, in any spelling: with `\`, as a Python module, or as an argument of a join.
import { relativePath } from '../../../base/files/moves.ts';
import { baseName, isWithin, parentPath } from '../../../base/files/tree.ts';
import type { TreeNode } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { readMarkdown } from '../../../base/syntax/markdown.ts';
import { MARKDOWN } from '../references/holders.ts';
import { spelledAt } from '../references/written.ts';
import type { Hit } from './mention.ts';

/** A word that leads to a path which is moved, or else deleted. */
interface Name {
  word: string;
  /** A program adds the rest: an extension, or the file that a folder is run by. */
  isShort: boolean;
  moved: string;
  /** What has the name: that path, a file in it, or its folder. */
  from: string;
  to?: string;
  node: TreeNode;
}

interface Departure extends Name {
  /** The widest folder of the plugin in which nothing else has its name. */
  home: string | undefined;
}

interface Searched {
  file: string;
  /** Without what is already accounted for. */
  text: string;
  whole: string;
}

const SCRIPT_EXTENSION = /(?<=.)\.(py|[cm]?[jt]sx?|sh|bash|zsh|ps1|cmd|bat|rb|pl|php|lua|r)$/i;
const ENTRY_FILE = /^(index\.[cm]?[jt]sx?|__(main|init)__\.py)$/;
const TEXT_OR_DATA = /\.(md[xc]?|txt|json|ya?ml|html|toml|csv|xml)$/i;
const SEPARATOR = String.raw`\\?/|\\{1,2}|\.|["'] ?[,/] ?["']`;
const FOLDER_BEFORE = new RegExp(String.raw`(?<![\p{L}\p{N}_$<{-])([\p{L}\p{N}_-]+)(${SEPARATOR})$`, 'u');
const CHILD_AFTER = new RegExp(String.raw`^(?:${SEPARATOR})([\p{L}\p{N}_-]+)`, 'u');
/** `./`, `../`, or a variable or a placeholder and then a separator. A lone `/` starts a command or an absolute path. */
const UNKNOWN_FOLDER_BEFORE = /(?:[.)}>%*]["']?|\$\w+"?)[/\\]+$/;
const USED_AS_PATH = /(?:\b(?:cd|pushd|import|from|source|node|python3?|bash|sh)|\s-[a-zA-Z])[ \t]+\.*$|PATH=$/;
const NAMED_AS = /^(?:[/\\]| (?:skill|folder|directory|file|script|command|agent)\b)/;
const LOOK_AROUND = 200;

const stemOf = (name: string): string => name.replace(SCRIPT_EXTENSION, '');
const escaped = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
/** A hidden folder's dot reads as a separator, and a name with a blank is known by its last word. */
const lastWordOf = (name: string): string => /[\p{L}\p{N}_-]*$/u.exec(name)?.[0] ?? '';

export function namesOf(from: string, to: string | undefined, node: TreeNode): Name[] {
  const [word, folder] = [baseName(from), parentPath(from)];
  const name: Name = { word, isShort: false, moved: from, from, to, node };
  const names = [name];
  if (node.kind === 'folder') return names;
  if (stemOf(word) !== word) names.push({ ...name, word: stemOf(word), isShort: true });
  if (ENTRY_FILE.test(word) && folder !== '')
    names.push({ word: baseName(folder), isShort: true, moved: from, from: folder, node });
  return names;
}

function hasChild(node: TreeNode, word: string | undefined): boolean {
  if (node.kind !== 'folder' || node.unreadable || word === undefined) return false;
  return node.children.has(word) || [...node.children.keys()].some((name) => name.startsWith(`${word}.`));
}

/** The text that takes the place of the name, and of as many folders before it as change. */
function replacementFor({ from, to, isShort }: Departure, before: string): { back: number; path?: string } {
  if (to === undefined) return { back: 0 };
  const steps = relativePath(parentPath(from), to).split('/');
  const climbs = steps.lastIndexOf('..') + 1;
  const left = climbs === 0 ? '' : `${parentPath(from).split('/').slice(-climbs).join('/')}/`;
  const path = steps.slice(climbs).join('/');
  // A module's name has no `/`.
  if (!before.endsWith(left) || path === '' || (isShort && path.includes('/') && !before.endsWith('/')))
    return { back: 0 };
  return { back: left.length, path: isShort ? stemOf(path) : path };
}

/** Tells code from sentences. Markdown is parsed only if that is asked. */
function codeTest(file: string, text: string, words: RegExp): (offset: number) => boolean {
  let marks: Uint8Array | undefined;
  return (offset) => {
    if (!MARKDOWN.test(file)) return true;
    if (!marks) {
      const {
        code,
        blocks,
        unreadFrom = text.length,
      } = readMarkdown(text, { isWanted: (piece) => piece.search(words) >= 0 });
      marks = new Uint8Array(text.length);
      // Frontmatter has settings and commands, and what was not parsed may be code.
      for (const { start, end } of [
        { start: 0, end: blocks[0]?.start },
        ...code,
        { start: unreadFrom, end: undefined },
      ])
        marks.fill(1, start, end);
    }
    return marks[offset] === 1;
  };
}

/** Makes the search for the paths that leave one plugin. */
export function nameSearch(departures: readonly Departure[]): (searched: Searched) => Hit[] {
  const byWord = groupBy(departures, ({ word }) => word);
  const words = [...byWord.keys()].toSorted((a, b) => b.length - a.length).map(escaped);
  // After `\n` in a string, a word starts.
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}_-](?<!\\[nt]))(${words.join('|')})(?![\p{L}\p{N}_-])`, 'gu');

  return ({ file, text, whole }) => {
    const isCode = codeTest(file, whole, pattern);
    const named = new Map<string, boolean>();
    /** Whether the name alone could lead there from this file. */
    function isInReach(folder: string): boolean {
      if (!named.has(folder))
        named.set(
          folder,
          isWithin(file, folder) || new RegExp(`(?<![\\w-])${escaped(baseName(folder))}(?![\\w-])`).test(whole),
        );
      return named.get(folder) === true;
    }

    function kindOf(
      { word, isShort, from, to, node, home }: Departure,
      start: number,
      before: string,
      after: string,
    ): Hit['kind'] | undefined {
      const isUnique = home !== undefined && isWithin(file, home);
      // `fill.md` is not `fill.py`. But `import fill` may go on to `fill.main()`, and `a.ts` is imported as `a.js`.
      const extension = /^\.\w+/.exec(after)?.[0] ?? '';
      if ((isShort || node.kind === 'folder') && TEXT_OR_DATA.test(extension)) return undefined;
      const [, folder, separator = ''] = FOLDER_BEFORE.exec(before) ?? [];
      const isInUrl = /\bhttps?:\/\/[^\s"'<>)\]]*$/.test(before);
      // A URL may lead to this very repository, and breaks only once the change is published.
      if (folder !== undefined && folder === lastWordOf(parentPath(from))) return isInUrl ? 'word' : 'path';
      if (isInUrl) return undefined;
      const isBelowAnother = folder !== undefined && /[/\\.]/.test(separator) && !separator.includes(' ');
      const isNear = isInReach(parentPath(from));
      if (!isBelowAnother) {
        if (hasChild(node, CHILD_AFTER.exec(after)?.[1]) && (isNear || isUnique)) return 'path';
        const isQuoted = /["']$/.test(before) && /^["']/.test(after);
        const isArgument = (isQuoted || /^[/\\]/.test(after) || USED_AS_PATH.test(before)) && isCode(start);
        // Outside a script, a skill's name mostly stands for the skill itself, a keyword, or a folder that it writes to.
        const isPath =
          hasChild(node, 'SKILL.md') && TEXT_OR_DATA.test(file)
            ? /\bcd $/.test(before)
            : isArgument || UNKNOWN_FOLDER_BEFORE.test(before);
        if (isNear && isPath) return 'path';
        const isFileName = !isShort && node.kind !== 'folder' && word.includes('.');
        if (isFileName && (isNear || isUnique)) return 'path';
      }
      const keepsName = to !== undefined && baseName(to) === baseName(from);
      if (keepsName || !(isNear || isUnique)) return undefined;
      // "Say hello" does not mention a folder named `hello`. "The hello skill" and `/hello` do.
      const isOrdinary = /^\p{L}+$/u.test(word) && !/[/\\:@$*"']$/.test(before) && !NAMED_AS.test(after);
      return isCode(start) || !(isShort || isOrdinary) ? 'word' : undefined;
    }

    return [...whole.matchAll(pattern)].flatMap(({ 1: word = '', index: start }) => {
      const end = start + word.length;
      const next = whole.slice(end, end + 3);
      return (byWord.get(word) ?? []).flatMap((departure): Hit[] => {
        if (departure.isShort && /^[/\\][\w.]/.test(next)) return [];
        // A path that is accounted for, such as `./app`, may still lead to `app.js` or `app/index.js`.
        const seen = departure.isShort && !/^\.\w/.test(next) ? whole : text;
        const before = seen.slice(Math.max(0, start - LOOK_AROUND), start);
        const kind =
          seen.startsWith(word, start) && kindOf(departure, start, before, seen.slice(end, end + LOOK_AROUND));
        if (!kind) return [];
        const { back, path } = replacementFor(departure, before);
        const span = { start: start - back, end };
        const isNew = path !== undefined && path !== whole.slice(span.start, end);
        return [{ ...span, moved: departure.moved, kind, insert: isNew ? spelledAt(whole, span, path) : undefined }];
      });
    });
  };
}
