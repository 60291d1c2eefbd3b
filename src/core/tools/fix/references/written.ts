// What is certainly a reference: a Markdown link, a path after a variable, and a path in a client's JSON.
import { nearest } from '../../../base/files/moves.ts';
import { baseName, joinPath, nodeAt, parentPath } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { itemsOf, membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { parseJson } from '../../../base/syntax/json.ts';
import type { Markdown } from '../../../base/syntax/markdown.ts';
import { percentDecoded } from '../../../base/syntax/url.ts';
import type { Span } from '../../../base/text/document.ts';
import { MARKETPLACE_FILE } from '../../../formats/common.ts';
import type { Format } from '../../../formats/format.ts';
import { COMMAND_KEYS } from '../../../formats/index.ts';
import { ROOT_VARIABLE, SKILL_VARIABLE } from '../../../formats/variables.ts';
import { folderOf as folderOfEntry } from '../../../layouts/market-files.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { launchOf } from '../../../load/mcp/script.ts';
import { ANCHORED, mayStartInProject, readersOf } from './readers.ts';
import { targetOf } from './reference.ts';
import type { Reference } from './reference.ts';

export interface Written extends Reference, Span {
  /** It is read from the folder of its own file, wherever that file goes. */
  movesWithFile: boolean;
  /** Gives the text for another path, or nothing if that path cannot be written here. */
  spell: (path: string) => string | undefined;
  /** A client looks for skills in this folder. */
  holdsSkills?: boolean;
  /** It may be read from the user's project instead, so it changes only if it is ticked. */
  isDoubtful?: boolean;
}

/** Where a file is. */
export interface FileContext {
  file: string;
  plugin: string;
  /** The top of the repository. */
  top: string;
}

const FROM_ROOT = String.raw`${ROOT_VARIABLE}\\?"?(?:/|\$\{/\})`;
const FROM_SKILL = `${SKILL_VARIABLE}"?/`;
const ANY_VARIABLE = new RegExp(`${ROOT_VARIABLE}|${SKILL_VARIABLE}`);
const PATH_TOKEN = new RegExp(
  String.raw`(?:(?<root>${FROM_ROOT})|(?<skill>${FROM_SKILL}))?(?<path>[^\s"'\`=,;:|&<>()[\]{}$\\]{1,500})`,
  'g',
);
const WHOLE_VALUE = new RegExp(String.raw`^(?:--?[\w-]{1,100}=)?(?<root>${FROM_ROOT})?(?<path>[^"\\]{1,500})$`);

/** A quote that opens a word of a command. After `-c`, a `:`, a `,` or a bracket, it may hold a whole command. */
const OPEN_QUOTE = /(?:^|[\n`=]|[^\s:,-](?<! -c) )\\?(["'])[^\s"']*$/;
const LONGEST_WORD = 500;

/** A path as it can be written among other words, as in a shell command. There a blank or a bracket needs quotes. */
export function spelledAt(text: string, { start, end }: Span, path: string): string | undefined {
  const quote = OPEN_QUOTE.exec(text.slice(Math.max(0, start - LONGEST_WORD), start))?.[1];
  const isQuoted = quote !== undefined && quote === /^[^\s"']*(["'])/.exec(text.slice(end, end + LONGEST_WORD))?.[1];
  return (isQuoted ? /[^\S ]|["'`$\\]/ : /[\s"'`;|&<>()$\\]/).test(path) ? undefined : path;
}

function encoded(path: string, marks: RegExp): string {
  return path.replaceAll(marks, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function tokensIn(text: string): (Span & { path: string; from?: 'root' | 'skill' })[] {
  return Array.from(text.matchAll(PATH_TOKEN), ({ 0: token, groups = {}, index }) => {
    const { root, skill, path: written = '' } = groups;
    // The end of a sentence, Markdown's stars, or the `@` that imports a file.
    const [, lead = '', path = ''] = /^(\*{0,3}@?)(.*?)(?:(?<=[^./])[.!?*]{1,4})?$/.exec(written) ?? [];
    const start = index + token.length - written.length + lead.length;
    return { start, end: start + path.length, path, from: root ? 'root' : skill ? 'skill' : undefined };
  });
}

export function linksIn(
  root: FolderNode,
  { file, plugin, top }: FileContext,
  text: string,
  { links }: Markdown,
): Written[] {
  return links.flatMap(({ start, end, address, form }) => {
    const [, lead = '', written = ''] = /^(\/?)((?:&#|[^#?])*)/.exec(text.slice(start, end)) ?? [];
    if (written === '' || /^[a-z][\w+.-]*:/i.test(written)) return [];
    const path = percentDecoded(address.slice(lead.length).replace(/[#?].*/s, ''));
    // A code host reads a leading `/` as the top of the repository, which the plugin may once have been.
    const base = lead
      ? [top, '', plugin].find((one) => targetOf(root, { path, base: one })?.isWhole)
      : parentPath(file);
    const spell = (to: string): string => encoded(to, form === 'angled' ? /[<>#?%]/g : /[ "'<>()#?%]/g);
    const span = { start: start + lead.length, end: start + lead.length + written.length };
    return base === undefined ? [] : { ...span, path, base, movesWithFile: lead === '', spell };
  });
}

/** A path that the plugin does not have may be an example of someone else's. */
export function pathsAfterVariables(root: FolderNode, { file, plugin }: FileContext, text: string): Written[] {
  if (!ANY_VARIABLE.test(text)) return [];
  const skills = { has: (folder: string): boolean => nodeAt(root, joinPath(folder, 'SKILL.md')) !== undefined };
  const skill = nearest(skills, parentPath(file)) ?? parentPath(file);
  return tokensIn(text).flatMap(({ from, ...token }) => {
    const base = from === 'root' ? plugin : skill;
    const target = from && targetOf(root, { path: token.path, base });
    const movesWithFile = from === 'skill' && skill === parentPath(file);
    return target && (target.isWhole || target.rest.includes('*'))
      ? { ...token, base, movesWithFile, spell: (path: string) => spelledAt(text, token, path) }
      : [];
  });
}

/** Under any other key, a lone word such as `build` is more likely a name or a subcommand than a path. */
const PATH_KEY =
  /^(cwd|skills|commands|agents|hooks|rules|mcpServers|lspServers|outputStyles|apps|source|pluginRoot|path|[A-Z_]*(PATH|_DIR))$/;

interface Context {
  key: string;
  /** The folder that a relative path starts from, if that is known and in the plugin. */
  base: string | undefined;
  /** Its place says that it is a path, even if it is a lone word. */
  isPath?: boolean;
  isHook?: boolean;
  /** It belongs to a command that may start in the user's project. */
  isDoubtful?: boolean;
}

/** `top` is the folder of the plugin that the file belongs to. */
export function pathsInConfig(root: FolderNode, top: string, file: string, text: string): Written[] {
  const json = parseJson(text).root;
  if (!json) return [];
  const readers = readersOf(root, top, file);
  const pathsFrom = (base: string, node: JsonNode, without?: JsonNode): Written[] =>
    pathsInJson(root, base, readers, text, node, without);
  const entries = baseName(file) === MARKETPLACE_FILE ? valueOf(json, 'plugins') : undefined;
  const pluginRoot = textAt(valueOf(json, 'metadata'), 'pluginRoot');

  /** Its source starts at the marketplace, and its other paths at the plugin. One from elsewhere names nothing here. */
  function pathsInEntry(entry: JsonNode, marketplace: JsonNode): Written[] {
    const [folder, source] = [folderOfEntry(entry, marketplace), valueOf(entry, 'source')];
    if (folder === undefined || !source) return [];
    const isShort = pluginRoot !== undefined && !/^[./]/.test(textOf(source) ?? textAt(source, 'path') ?? '');
    const base = isShort ? (normalPath(joinPath(top, pluginRoot)) ?? top) : top;
    // A source that starts with a dot is not read from `pluginRoot`.
    const outOfRoot = (to: string): string =>
      isShort && to.startsWith('.') ? `./${normalPath(`${pluginRoot}/${to}`)}` : to;
    return [
      ...pathsFrom(base, source).map((one) => ({ ...one, spell: (to: string) => one.spell(outOfRoot(to)) })),
      ...pathsFrom(folder === '' ? top : joinPath(top, folder), entry, source),
    ];
  }
  return [...pathsFrom(top, json, entries), ...itemsOf(entries).flatMap((entry) => pathsInEntry(entry, json))];
}

/** In `json`, but not in its part `without`. */
function pathsInJson(
  root: FolderNode,
  top: string,
  readers: readonly Format[],
  text: string,
  json: JsonNode,
  without: JsonNode | undefined,
): Written[] {
  const found: Written[] = [];

  function inString(node: JsonNode, { key, base: own, isPath = PATH_KEY.test(key), isDoubtful }: Context): void {
    const offset = node.offset + 1;
    const source = text.slice(offset, node.offset + node.length - 1);
    const { root: variable, path: whole = '' } = WHOLE_VALUE.exec(source)?.groups ?? {};
    const isOnePath = targetOf(root, { path: whole, base: (variable ? top : own) ?? top })?.isWhole;
    const tokens = isOnePath
      ? [{ start: source.length - whole.length, end: source.length, path: whole, from: variable && 'root' }]
      : tokensIn(source);
    // In a sentence or in shell text, nothing tells which folder a relative path starts from.
    const isWords = !isOnePath && /\s/.test(source);
    for (const { start, end, path, from } of tokens) {
      const base = from ? top : isWords ? undefined : own;
      const isFileName = isOnePath && key !== 'command' && key !== 'name' && /.\.\w+$/.test(path);
      // `data/uploads` may as well be a place in some store, unless the plugin has all of it.
      const hasFolder = path.includes('/') && (isOnePath || key === 'args' || /^\.\.?\//.test(path));
      if (base === undefined || !(from || isPath || isFileName || hasFolder)) continue;
      const span = { start: offset + start, end: offset + end };
      const spell = (to: string): string | undefined =>
        isOnePath && key !== 'command' ? JSON.stringify(to).slice(1, -1) : spelledAt(source, { start, end }, to);
      found.push({
        ...span,
        path,
        base,
        movesWithFile: false,
        spell,
        holdsSkills: key === 'skills',
        isDoubtful: isDoubtful && !from,
      });
    }
  }

  function folderOf(written: string, from: string | undefined): string | undefined {
    const path = `${written}/.`.replace(new RegExp(`^${FROM_ROOT}`), './');
    const base = path === `${written}/.` ? from : top;
    const target = base === undefined ? undefined : targetOf(root, { path, base });
    return target?.isWhole ? target.entry : undefined;
  }

  function inArguments(nodes: readonly JsonNode[], command: string, { base: cwd, isDoubtful }: Context): void {
    const args = nodes.map((node) => textOf(node) ?? '');
    const { folder, target } = launchOf(command, args);
    for (const [index, node] of nodes.entries()) {
      if (node.type !== 'string' || (index === target?.index && target.isModule)) continue;
      const isInFolder = folder && index !== folder.index;
      const base = isInFolder ? folderOf(folder.path, cwd) : cwd;
      // `deno task` and `uv run lint` name no file, so only Node's target can be a lone word.
      const isPath = index === folder?.index || (index === target?.index && command === 'node');
      const isInContainer = /^(docker|podman)$/.test(command) && !args[index]?.startsWith('./');
      inString(node, {
        key: 'args',
        base: isInContainer ? undefined : base,
        isPath,
        isDoubtful: isDoubtful && !(isInFolder && ANCHORED.test(folder.path)),
      });
    }
  }

  function visit(node: JsonNode, context: Context, outer: string | undefined): void {
    if (node === without) return;
    if (node.type === 'string') return inString(node, context);
    const written = textAt(node, 'cwd');
    const cwd = written === undefined ? outer : folderOf(written, top);
    const isHook = context.isHook === true || context.key === 'hooks';
    const isDoubtful = COMMAND_KEYS.some((key) => valueOf(node, key))
      ? readers.some((format) => mayStartInProject(format, written, isHook))
      : context.isDoubtful;
    for (const item of itemsOf(node)) visit(item, context, cwd);
    for (const { name, value } of membersOf(node).values()) {
      const inner = { key: name, base: context.key === 'env' || name === 'args' ? cwd : top, isHook, isDoubtful };
      if (name === 'args' && value.type === 'array') inArguments(itemsOf(value), textAt(node, 'command') ?? '', inner);
      else visit(value, inner, cwd);
    }
  }

  visit(json, { key: textOf(json.parent?.children?.[0]) ?? '', base: top }, top);
  return found;
}
