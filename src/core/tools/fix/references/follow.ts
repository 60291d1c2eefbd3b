// Whatever moves a path also updates what points at it.
import { readBytes, searchableText } from '../../../base/files/content.ts';
import { applyEdits } from '../../../base/files/edits.ts';
import type { Edit } from '../../../base/files/edits.ts';
import { holdsInstalledPackages } from '../../../base/files/installed.ts';
import { isTransfer, movedPath, rebased } from '../../../base/files/moves.ts';
import type { Transfer } from '../../../base/files/moves.ts';
import { resolvePath } from '../../../base/files/resolve.ts';
import { pathSearch } from '../../../base/files/search.ts';
import { isWithin, nodeAt, parentPath, walk } from '../../../base/files/tree.ts';
import type { Content, FileNode, Files, FolderNode, SymlinkNode } from '../../../base/files/tree.ts';
import { LIMITS } from '../../../base/limits.ts';
import { code } from '../../../base/masking/quoting.ts';
import { blanked, BOM, spliced } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';
import { configFilesOf } from '../../../layouts/config-files.ts';
import { repairOf, targetOf } from './reference.ts';
import type { Relocation } from './reference.ts';
import { isForAgents, mentions, pathsInCode, pathsInConfig, pathsInMarkdown } from './written.ts';
import type { Written } from './written.ts';

/** A reference that cannot follow. */
export interface Stuck {
  /** The path whose move breaks it. */
  moved: string;
  /** The file that holds it, at its place before the move. */
  file: string;
  /** Backticks mark code. */
  why: string;
}

export interface Followed {
  /** The edits that were given, and then those that the references need. */
  edits: Edit[];
  /** The files and symlinks that those change. */
  updated: string[];
  stuck: Stuck[];
}

/** Lets a caller who tries several moves read each file once. */
export type TextCache = WeakMap<Content, ReturnType<typeof searchableText> | undefined>;

const MARKDOWN = /\.md[xc]?$/i;
const NOT_SEARCHED =
  /^(licen[cs]e|notice|changelog|authors)(\.txt)?$|\.(png|jpe?g|gif|webp|avif|ico|svg|pdf|zip|gz|jar|wasm|woff2?|ttf|otf|mp[34]|mov|exe|dll|so|dylib|pyc|map|lock|log)$/i;
/** A plugin inside this one has manifests and server files too. The rest of the path is its folder. */
const NESTED_CONFIG =
  /(^|\/)((\.github\/plugin|\.[^/]+|hooks)\/)?(\.?(plugin|mcp|hooks|marketplace)|gemini-extension)\.json$/;

const searchedIn = pathSearch((name, node) => node.kind === 'file' && !NOT_SEARCHED.test(name), holdsInstalledPackages);

interface Leaf<Node> {
  node: Node;
  path: string;
  /** Where it was. */
  origin: string;
  copy: Transfer | undefined;
}

function leavesOf(after: FolderNode, transfers: readonly Transfer[]): Leaf<FileNode | SymlinkNode>[] {
  const hasMoves = transfers.some(({ op }) => op === 'move');
  return [...walk(after)].flatMap(([path, node]) => {
    const copy = transfers.find(({ op, to }) => op === 'copy' && isWithin(path, to));
    if (node.kind === 'folder' || !(hasMoves || copy)) return [];
    return { node, path, copy, origin: transfers.reduceRight((now, { from, to }) => rebased(now, to, from), path) };
  });
}

export async function followMoves(
  files: Files,
  given: readonly Edit[],
  cache: TextCache = new WeakMap(),
): Promise<Followed> {
  const transfers = given.filter(isTransfer);
  const result: Followed = { edits: [...given], updated: [], stuck: [] };
  if (transfers.length === 0) return result;
  const before = files.root;
  let after = applyEdits(before, given);
  const leaves = leavesOf(after, transfers);
  const moves = transfers.filter(({ op, from }) => op === 'move' && nodeAt(before, from));
  const configs = await configFilesOf(files);

  function relocationOf({ copy }: Leaf<unknown>): Relocation {
    const placeOf = (path: string): string => movedPath(copy ? rebased(path, copy.from, copy.to) : path, given);
    return { before, after, placeOf, isCopy: copy !== undefined };
  }

  function getStuck({ origin }: Leaf<unknown>, entry: string, why: string): void {
    const culprit =
      transfers.find(({ from }) => isWithin(entry, from)) ??
      transfers.find(({ from }) => isWithin(origin, from)) ??
      transfers.find(({ from }) => isWithin(from, entry));
    const moved = culprit?.from ?? transfers[0]?.from ?? '';
    if (!result.stuck.some((other) => other.moved === moved && other.file === origin))
      result.stuck.push({ moved, file: origin, why: `${code(origin)} ${why}.` });
  }

  function update(edits: (Edit & { path: string })[]): void {
    for (const edit of edits) {
      result.edits.push(edit);
      result.updated.push(edit.path);
    }
    after = applyEdits(after, edits);
  }

  function retargeted(leaf: Leaf<FileNode | SymlinkNode>): (Edit & { path: string })[] {
    const { node, path, origin } = leaf;
    if (node.kind !== 'link') return [];
    const repair = repairOf({ path: node.target, base: parentPath(origin) }, parentPath(path), relocationOf(leaf));
    if (repair && repair.path === undefined)
      getStuck(leaf, repair.entry, `is a symlink to ${code(repair.entry)}, which would be gone`);
    return repair?.path === undefined ? [] : [{ op: 'put', path, entry: { kind: 'link', target: repair.path } }];
  }

  function pathsIn({ origin, path }: Leaf<unknown>, text: string): Written[] {
    if (MARKDOWN.test(path)) return pathsInMarkdown(before, origin, text);
    if (configs.has(origin)) return pathsInConfig(before, '', text);
    return NESTED_CONFIG.test(origin)
      ? pathsInConfig(before, origin.replace(NESTED_CONFIG, ''), text)
      : pathsInCode(origin, text);
  }

  function rewritten(leaf: Leaf<unknown>, text: string, isExact: boolean): string {
    const relocation = relocationOf(leaf);
    const written = pathsIn(leaf, text);
    const splices: (Span & { insert: string })[] = [];
    for (const reference of written) {
      const { start, end, path, spell } = reference;
      const base = reference.movesWithFile ? parentPath(leaf.path) : relocation.placeOf(reference.base);
      const repair = repairOf(reference, base, relocation);
      const folder = reference.holdsSkills ? targetOf(before, reference)?.entry : undefined;
      const leaving = moves.find(
        ({ from }) =>
          folder !== undefined &&
          isWithin(from, folder) &&
          !isWithin(relocation.placeOf(from), relocation.placeOf(folder)),
      );
      const insert = repair?.path !== undefined && isExact ? spell?.(repair.path) : undefined;
      if (leaving) getStuck(leaf, leaving.from, `tells a client to look for skills in ${code(path)}`);
      else if (insert !== undefined) splices.push({ start, end, insert });
      else if (repair) getStuck(leaf, repair.entry, `uses the path ${code(path)}`);
    }
    const isProse = isExact && MARKDOWN.test(leaf.path);
    if (isProse && !isForAgents(leaf.origin)) return spliced(text, splices);
    const unread = blanked(
      text,
      written.filter((reference) => targetOf(before, reference)),
    );
    // In prose, a path with `/` that was not followed leads somewhere else.
    const rest = isProse ? unread.replaceAll('/', ' ') : unread;
    for (const { from } of moves)
      if (!(isProse && parentPath(from) === '') && mentions(rest, from)) getStuck(leaf, from, `mentions ${code(from)}`);
    return spliced(text, splices);
  }

  // A path that leads through a symlink is still right once that symlink is. So the shortest ways are mended first.
  const hops = leaves.map(({ node, origin }) =>
    node.kind === 'link' ? resolvePath(before, origin).symlinks.length : 0,
  );
  for (const count of [...new Set(hops)].toSorted((a, b) => a - b))
    update(leaves.filter((_leaf, index) => hops[index] === count).flatMap(retargeted));
  const searched = new Set(searchedIn(after));
  const writes: (Edit & { path: string })[] = [];
  for (const leaf of leaves) {
    const { node, path } = leaf;
    if (node.kind !== 'file' || !searched.has(path)) continue;
    if (!cache.has(node.content)) {
      const bytes = await readBytes(files, node.content, LIMITS.fileBytes);
      cache.set(node.content, bytes && searchableText(bytes));
    }
    const { text: saved = '', isExact = true } = cache.get(node.content) ?? {};
    const mark = saved.startsWith(BOM) ? BOM : '';
    const text = mark + rewritten(leaf, saved.slice(mark.length), isExact);
    if (text !== saved) writes.push({ op: 'write', path, content: { text } });
  }
  update(writes);
  return result;
}
