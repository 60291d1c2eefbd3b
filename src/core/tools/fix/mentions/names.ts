// Searches a text for the name of a path, in any spelling: with `\`, as a Python module, or as an argument of a join.
import { relativePath } from '../../../base/files/moves.ts';
import { baseName, isWithin, parentPath } from '../../../base/files/tree.ts';
import type { TreeNode } from '../../../base/files/tree.ts';
import { groupBy } from '../../../base/group-by.ts';
import { readMarkdown } from '../../../base/syntax/markdown.ts';
import { MARKDOWN } from '../references/holders.ts';
import { asOneWord } from '../references/written.ts';
import type { Hit } from './mention.ts';

/** A path that is moved, or else deleted. */
interface Departure {
  from: string;
  to: string | undefined;
  node: TreeNode;
  /** Nothing else in the plugin has its name. */
  isUnique: boolean;
}

interface Searched {
  file: string;
  /** Without what is already accounted for. */
  text: string;
  whole: string;
}

const SCRIPT_EXTENSION = /(?<=.)\.(py|[cm]?[jt]sx?|sh|bash|zsh|ps1|cmd|bat|rb|pl|php|lua|r)$/i;
const TEXT_OR_DATA = /\.(md[xc]?|txt|json|ya?ml|html|toml|csv|xml)$/i;
const SEPARATOR = String.raw`\\?/|\\{1,2}|\.|["'] ?[,/] ?["']`;
const FOLDER_BEFORE = new RegExp(String.raw`(?<![\p{L}\p{N}_$<{-])([\p{L}\p{N}_-]+)(${SEPARATOR})$`, 'u');
const CHILD_AFTER = new RegExp(String.raw`^(?:${SEPARATOR})([\p{L}\p{N}_-]+)`, 'u');
/** `./`, `../`, or a variable or a placeholder and then a separator. A lone `/` starts a command or an absolute path. */
const UNKNOWN_FOLDER_BEFORE = /(?:[.)}>%*]["']?|\$\w+"?)[/\\]+$/;
const USED_AS_PATH = /(?:\b(?:cd|pushd|import|from|source|node|python3?|bash|sh)|\s-[a-zA-Z])[ \t]+\.?$|PATH=$/;
const NAMED_AS = /^(?:[/\\]| (?:skill|folder|directory|file|script|command|agent)\b)/;
const LOOK_AROUND = 200;

const stemOf = (name: string): string => name.replace(SCRIPT_EXTENSION, '');
const escaped = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
/** A hidden folder's dot reads as a separator, and a name with a blank is known by its last word. */
const lastWordOf = (name: string): string => /[\p{L}\p{N}_-]*$/u.exec(name)?.[0] ?? '';

function hasChild(node: TreeNode, word: string | undefined): boolean {
  if (node.kind !== 'folder' || node.unreadable || word === undefined) return false;
  return node.children.has(word) || [...node.children.keys()].some((name) => name.startsWith(`${word}.`));
}

/** The text that takes the place of the name, and of as many folders before it as change. */
function replacementFor({ from, to }: Departure, word: string, before: string): { back: number; insert?: string } {
  if (to === undefined) return { back: 0 };
  const steps = relativePath(parentPath(from), to).split('/');
  const climbs = steps.lastIndexOf('..') + 1;
  const left = climbs === 0 ? '' : `${parentPath(from).split('/').slice(-climbs).join('/')}/`;
  const path = steps.slice(climbs).join('/');
  const isStem = word !== baseName(from);
  // A module's name has no `/`.
  if (!before.endsWith(left) || path === '' || (isStem && path.includes('/') && !before.endsWith('/')))
    return { back: 0 };
  return { back: left.length, insert: asOneWord(isStem ? stemOf(path) : path) };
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
  const byWord = groupBy(
    departures.flatMap((departure) => {
      const name = baseName(departure.from);
      const words = departure.node.kind === 'folder' ? [name] : new Set([name, stemOf(name)]);
      return Array.from(words, (word) => ({ word, departure }));
    }),
    ({ word }) => word,
  );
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
      { from, to, node, isUnique }: Departure,
      word: string,
      start: number,
      before: string,
      after: string,
    ): Hit['kind'] | undefined {
      const isStem = word !== baseName(from);
      // `fill.md` is not `fill.py`. But `import fill` may go on to `fill.main()`, and `a.ts` is imported as `a.js`.
      const extension = /^\.\w+/.exec(after)?.[0] ?? '';
      if ((isStem || node.kind === 'folder') && TEXT_OR_DATA.test(extension)) return undefined;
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
        const isFileName = !isStem && node.kind !== 'folder' && word.includes('.');
        if (isFileName && (isNear || isUnique)) return 'path';
      }
      const keepsName = to !== undefined && baseName(to) === baseName(from);
      if (keepsName || !(isNear || isUnique)) return undefined;
      // "Say hello" does not mention a folder named `hello`. "The hello skill" and `/hello` do.
      const isOrdinary = /^\p{L}+$/u.test(word) && !/[/\\:@$*"']$/.test(before) && !NAMED_AS.test(after);
      return isCode(start) || !(isStem || isOrdinary) ? 'word' : undefined;
    }

    return [...text.matchAll(pattern)].flatMap(({ 1: word = '', index: start }) => {
      const end = start + word.length;
      const before = text.slice(Math.max(0, start - LOOK_AROUND), start);
      const after = text.slice(end, end + LOOK_AROUND);
      return (byWord.get(word) ?? []).flatMap(({ departure }): Hit[] => {
        const kind = kindOf(departure, word, start, before, after);
        if (!kind) return [];
        const { back, insert } = replacementFor(departure, word, before);
        const isSame = insert === text.slice(start - back, end);
        return [{ start: start - back, end, moved: departure.from, kind, insert: isSame ? undefined : insert }];
      });
    });
  };
}
