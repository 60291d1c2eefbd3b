// Where files write paths: in Markdown, in a client's JSON, and in anything else.
import { relativePath } from '../../../base/files/moves.ts';
import { baseName, parentPath } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { parseJson } from '../../../base/syntax/json.ts';
import { percentDecoded } from '../../../base/syntax/url.ts';
import { blanked } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';
import { launchOf } from '../../../load/mcp/script.ts';
import { targetOf } from './reference.ts';
import type { Reference } from './reference.ts';

export interface Written extends Reference, Span {
  /** It is read from the folder of its own file, wherever that file goes. */
  movesWithFile: boolean;
  /** Gives the text for another path. Left out, or gives nothing, where it is not ours to change. */
  spell?: (path: string) => string | undefined;
  /** A client looks for skills in this folder. */
  holdsSkills?: boolean;
}

/** Where a file is. */
interface Place {
  file: string;
  plugin: string;
  /** The top of the repository. */
  top: string;
}

const ROOT_VARIABLE = String.raw`\$\{?(?:\w{0,30}PLUGIN_ROOT|extensionPath)(?::-[^{}]{0,100})?\}?\\?"?(?:/|\$\{/\})`;
const SKILL_VARIABLE = String.raw`(?:\$\{?\w{0,30}SKILL_DIR\}?|\{baseDir\})"?/`;
const PATH_TOKEN = new RegExp(
  String.raw`(?:(?<root>${ROOT_VARIABLE})|(?<skill>${SKILL_VARIABLE}))?(?<path>[^\s"'\`=,;:|&<>()[\]{}$\\]{1,500})`,
  'g',
);
const WHOLE_VALUE = new RegExp(String.raw`^(?:--?[\w-]{1,100}=)?(?<root>${ROOT_VARIABLE})?(?<path>[^"\\]{1,500})$`);
const LINK =
  /(?:\]\( {0,3}|^ {0,3}\[[^\]\r\n]{1,200}\]: {0,3})(?:<(?<spaced>[^<>\r\n]{1,500})>|(?<plain>[^()\s<>]{1,500}))|\b(?:src|href)=["'](?<quoted>[^"'\r\n]{1,500})/dgm;

const asItIs = (path: string): string => path;

/** Among other words, as in a shell command, a blank or a bracket would need quotes. */
const asOneWord = (path: string): string | undefined => (/[\s"'`;|&<>()$]/.test(path) ? undefined : path);

function encoded(path: string): string {
  return path.replaceAll(/[ ()#%]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

function markdownLinksIn(root: FolderNode, { file, plugin, top }: Place, text: string): Written[] {
  return [...text.matchAll(LINK)].flatMap(({ groups = {}, indices }) => {
    const { spaced, plain, quoted } = groups;
    const [start = 0] = indices?.groups?.spaced ?? indices?.groups?.plain ?? indices?.groups?.quoted ?? [];
    const [, lead = '', address = ''] = /^(\/?)([^#?]*)/.exec(spaced ?? plain ?? quoted ?? '') ?? [];
    if (address === '' || /^[a-z][\w+.-]*:/i.test(address)) return [];
    const path = percentDecoded(address);
    // A code host reads a leading `/` as the top of the repository, which the plugin may once have been.
    const bases = lead === '' ? [] : [top, '', plugin];
    return {
      start: start + lead.length,
      end: start + lead.length + address.length,
      path,
      base: lead === '' ? parentPath(file) : (bases.find((base) => targetOf(root, { path, base })?.isWhole) ?? top),
      movesWithFile: lead === '',
      spell: spaced === undefined ? encoded : asItIs,
    };
  });
}

function tokensIn(text: string): (Span & { path: string; from?: 'root' | 'skill' })[] {
  return Array.from(text.matchAll(PATH_TOKEN), ({ 0: token, groups = {}, index }) => {
    const { root, skill, path: written = '' } = groups;
    // The end of a sentence, Markdown's stars, or the `@` that imports a file.
    const [, lead = '', path = ''] = /^(\*{0,3}@?)(.*?)(?:(?<=[^./])[.!?*]{1,4})?$/.exec(written) ?? [];
    const start = index + token.length - written.length + lead.length;
    return { start, end: start + path.length, path, from: root ? 'root' : skill ? 'skill' : undefined };
  });
}

/** An agent follows the paths in these files' sentences and commands too. Other Markdown may tell of the past. */
export function isForAgents(file: string, plugin: string): boolean {
  return /^(skills?|commands|agents)\/|(^|\/)(skill|claude|agents|gemini)\.md$/i.test(relativePath(plugin, file));
}

export function pathsInMarkdown(root: FolderNode, place: Place, text: string): Written[] {
  const { file, plugin, top } = place;
  const folder = parentPath(file);
  const links = markdownLinksIn(root, place, text);
  if (!isForAgents(file, plugin)) return links;
  const named = tokensIn(blanked(text, links)).flatMap(({ from, ...token }): Written[] => {
    const hasFolder = /[^/]\/./.test(token.path);
    if (!from && !hasFolder && (!/^[\w-]+\.\w+$/.test(token.path) || /^skill\.md$/i.test(token.path))) return [];
    const bases = from === 'root' ? [plugin] : from === 'skill' || !hasFolder ? [folder] : [folder, plugin, top];
    const index = bases.findIndex((base) => {
      const target = targetOf(root, { path: token.path, base });
      // Words with a slash between them, as in `skills/tools`, are no path.
      return target && (target.isWhole || from !== undefined || token.path.slice(0, -target.rest.length).includes('/'));
    });
    const base = bases[index];
    return base === undefined
      ? []
      : [{ ...token, base, movesWithFile: from !== 'root' && index === 0, spell: asOneWord }];
  });
  return [...links, ...named];
}

/** Under any other key, a lone word such as `build` is more likely a name or a subcommand than a path. */
const PATH_KEY =
  /^(cwd|skills|commands|agents|hooks|rules|mcpServers|lspServers|outputStyles|apps|source|path|[A-Z_]*(PATH|_DIR))$/;
const CONTAINER = /^(docker|podman)$/;

interface Context {
  key: string;
  /** The folder that a relative path starts from, if that is in the plugin. */
  base: string | undefined;
  /** Its place says that it is a path, even if it is a lone word. */
  isPath?: boolean;
  /** A relative path may be one inside a container. */
  isUnsure?: boolean;
}

/** `top` is the folder of the plugin that the file belongs to. */
export function pathsInConfig(root: FolderNode, top: string, text: string): Written[] {
  const found: Written[] = [];

  function inString(node: JsonNode, { key, base: own, isPath = PATH_KEY.test(key), isUnsure }: Context): void {
    const offset = node.offset + 1;
    const source = text.slice(offset, node.offset + node.length - 1);
    const { root: variable, path: whole = '' } = WHOLE_VALUE.exec(source)?.groups ?? {};
    const isOnePath = targetOf(root, { path: whole, base: (variable ? top : own) ?? top })?.isWhole;
    const tokens = isOnePath
      ? [{ start: source.length - whole.length, end: source.length, path: whole, from: variable && 'root' }]
      : tokensIn(source);
    const spell =
      isOnePath && key !== 'command' ? (path: string): string => JSON.stringify(path).slice(1, -1) : asOneWord;
    for (const { start, end, path, from } of tokens) {
      const base = from ? top : own;
      const isLoneName = isPath || (isOnePath && key !== 'command' && key !== 'name' && /.\.\w+$/.test(path));
      if (base === undefined || !(from || path.includes('/') || isLoneName)) continue;
      // `data/uploads` may as well be a place in some store, unless the plugin has all of it.
      const isSure =
        Boolean(from) ||
        path.startsWith('./') ||
        (!isUnsure && (isPath || key === 'args' || targetOf(root, { path, base })?.isWhole));
      found.push({
        start: offset + start,
        end: offset + end,
        path,
        base,
        movesWithFile: false,
        spell: isSure ? spell : undefined,
        holdsSkills: key === 'skills',
      });
    }
  }

  function folderOf(written: string, from: string | undefined): string | undefined {
    const path = `${written}/.`.replace(new RegExp(`^${ROOT_VARIABLE}`), './');
    const base = path === `${written}/.` ? from : top;
    const target = base === undefined ? undefined : targetOf(root, { path, base });
    return target?.isWhole ? target.entry : undefined;
  }

  function inArguments(nodes: readonly JsonNode[], command: string, cwd: string | undefined): void {
    const args = nodes.map((node) => textOf(node) ?? '');
    const { folder, target } = launchOf(command, args);
    for (const [index, node] of nodes.entries()) {
      if (node.type !== 'string') continue;
      const base = folder && index !== folder.index ? folderOf(folder.path, cwd) : cwd;
      if (index === target?.index && target.isModule) {
        const span = { start: node.offset, end: node.offset + node.length };
        if (base !== undefined) found.push(...modulePaths(args[index] ?? '', { ...span, base, movesWithFile: false }));
      } else {
        // `deno task` and `uv run lint` name no file, so only Node's target can be a lone word.
        const isPath = index === folder?.index || (index === target?.index && command === 'node');
        inString(node, { key: 'args', base, isPath, isUnsure: CONTAINER.test(command) });
      }
    }
  }

  function visit(node: JsonNode, context: Context, outer: string | undefined): void {
    if (node.type === 'string') return inString(node, context);
    const written = textOf(valueOf(node, 'cwd'));
    const cwd = written === undefined ? outer : folderOf(written, top);
    for (const item of itemsOf(node)) visit(item, context, cwd);
    for (const { name, value } of membersOf(node).values()) {
      if (name === 'args' && value.type === 'array')
        inArguments(itemsOf(value), textOf(valueOf(node, 'command')) ?? '', cwd);
      else visit(value, { key: name, base: context.key === 'env' || name === 'args' ? cwd : top }, cwd);
    }
  }

  const json = parseJson(text).root;
  if (json) visit(json, { key: '', base: top }, top);
  return found;
}

/** A Python module is a folder or a file. */
function modulePaths(module: string, place: Omit<Written, 'path'>): Written[] {
  return ['', '.py'].map((extension) => ({ ...place, path: module.replaceAll('.', '/') + extension }));
}

/** In code, only those that plainly start from its own folder. They are the author's to change. */
export function pathsInCode(file: string, text: string): Written[] {
  const placeOf = (start: number, { length }: string): Omit<Written, 'path'> => ({
    start,
    end: start + length,
    base: parentPath(file),
    movesWithFile: true,
  });
  const isPython = file.endsWith('.py') || /^#!.*python/.test(text);
  const imports = isPython ? [...text.matchAll(/^[ \t]{0,40}(?:from \.?|import )(\w[\w.]{0,200})/gm)] : [];
  return [
    ...Array.from(text.matchAll(/(?<![\w.])\.\.?\/[\w./@-]{1,500}/g), ({ 0: path, index }) => ({
      ...placeOf(index, path),
      path,
    })),
    ...imports.flatMap(({ 0: line, 1: module = '', index }) => modulePaths(module, placeOf(index, line))),
  ];
}

/** Whether a text names a path in any spelling: with `\`, as a Python module, or as the arguments of a join. */
export function mentions(text: string, path: string): boolean {
  const name = baseName(path);
  if (!text.includes(name)) return false;
  const [folder, own] = [baseName(parentPath(path)), name].map((part) =>
    part.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
  );
  const between = String.raw`(?:\\?/|\\{1,2}|\.|["'] ?[,/] ?["'])`;
  const pattern = folder
    ? `${folder}${between}${own}(?![\\w-])`
    : name.includes('.')
      ? `${own}(?![\\w-])`
      : `${own}[/\\\\]`;
  return new RegExp(String.raw`(?<![\w-])${pattern}`).test(text.replaceAll(/\bhttps?:\/\/[^\s"']+/g, ''));
}
