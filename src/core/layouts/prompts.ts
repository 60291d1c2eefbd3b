// Commands and agents. Each is a Markdown file, usually with frontmatter.
import { resolvePath } from '../base/files/resolve.ts';
import type { Resolution } from '../base/files/resolve.ts';
import { baseName, joinPath, sortedChildren } from '../base/files/tree.ts';
import type { FileNode, FolderNode } from '../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../base/limits.ts';
import type { Field } from '../base/syntax/field.ts';
import type { TextDocument } from '../base/text/document.ts';
import type { PromptSearch } from '../formats/format.ts';
import { found } from '../load/reading/reader.ts';
import type { PluginReader } from '../load/reading/reader.ts';
import { standsAlone } from '../load/reading/symlinks.ts';
import { Inspection } from '../load/rules/inspection.ts';
import type { Facts } from '../load/rules/inspection.ts';
import { noFrontmatter } from '../load/skills/frontmatter-rules.ts';
import { readFrontmatter } from '../load/skills/frontmatter.ts';
import { normalPath } from './skill-search.ts';

export type PromptKind = 'command' | 'agent';

/** A skill, a command or an agent. */
export interface MarkdownPart {
  facts: Facts;
  /** Left out when it is not UTF-8. The text has no byte-order mark. */
  document?: TextDocument;
  /** Left out when there is no frontmatter that our parser can read. An unquoted `: ` is read past, and is a fact. */
  fields?: ReadonlyMap<string, Field>;
}

export interface PromptSite {
  /** Symlinks are not resolved in it. */
  path: string;
  /** Its path from the folder that was searched, or its own name if the search named the file. */
  inner: string;
  search: PromptSearch;
  /** A file, or a symlink that leaves the plugin. */
  resolution: Resolution;
}

/** The facts are only those of reading the file and its frontmatter. */
export type PromptPart = MarkdownPart & Omit<PromptSite, 'resolution'>;

/** Folder by folder, in the order of the searches. A file is listed once. */
export function searchPrompts(
  root: FolderNode,
  searches: readonly PromptSearch[],
  followsSymlinks: boolean,
): PromptSite[] {
  const sites = new Map<string, PromptSite>();
  let visits = 0;
  function visit(search: PromptSearch, path: string, inner: string, trail: readonly FolderNode[]): void {
    // Symlinks and a manifest's paths can lead to the same folders in very many ways.
    if (++visits > LIMITS.sourceEntries)
      throw new Refusal(`This plugin has too many places to search for commands or agents. ${OUR_LIMIT}`);
    const { depth, fileName = /\.md$/, passesOver } = search;
    const resolution = resolvePath(root, path);
    if (!followsSymlinks && resolution.symlinks.length > 0) return;
    if (resolution.kind === 'folder') {
      if (trail.length >= depth || trail.includes(resolution.node)) return;
      for (const [name] of sortedChildren(resolution.node))
        if (!passesOver?.(name, resolution.node))
          visit(search, joinPath(path, name), joinPath(inner, name), [...trail, resolution.node]);
    } else if (resolution.kind === 'escapes' || (resolution.kind === 'file' && !resolution.node.irregular)) {
      if (fileName.test(baseName(path)) && !sites.has(path))
        sites.set(path, { path, inner: inner || baseName(path), search, resolution });
    }
  }
  for (const search of searches) {
    const path = normalPath(search.path);
    if (path !== undefined) visit(search, path, '', []);
  }
  return [...sites.values()];
}

/** The same for a file and for its copy in a client's folder: `git/ship` for `commands/git/ship.md`. */
function plainNameOf(kind: PromptKind, path: string): string {
  const below = path.split(new RegExp(`(?:^|/)${kind}s/`))[1] ?? baseName(path);
  return below.replace(/(\.(agent|prompt))?\.\w+$/, '');
}

// An unchanged file is parsed once, however many keystrokes follow.
const known = new WeakMap<FileNode, Map<string, MarkdownPart>>();

export async function readPrompt(reader: PluginReader, kind: PromptKind, site: PromptSite): Promise<MarkdownPart> {
  const { path, resolution } = site;
  const inspection = new Inspection('client/support');
  const name = plainNameOf(kind, path);
  if (resolution.kind !== 'file') {
    reader.reportUnsafe(inspection, path, resolution, { path }, '11.3');
    return { facts: inspection.facts({ kind, name }, '11.3', { path }) };
  }
  const key = JSON.stringify([kind, path, resolution.path]);
  const parts = known.get(resolution.node) ?? new Map<string, MarkdownPart>();
  const earlier = parts.get(key);
  if (earlier) return earlier;

  const file = found(path, resolution);
  const document = await reader.readText(inspection, file, '11.3');
  const fields = document && readFrontmatter(inspection, document)?.fields;
  const description = fields?.get('description')?.text?.trim();
  const facts = inspection.facts({ kind, name, description }, '11.3', file.location);
  // That fix writes a skill's fields.
  facts.found = facts.found.map((fact) => (fact.rule === noFrontmatter ? { ...fact, fixes: [] } : fact));
  const part = { facts, document, fields };
  if (standsAlone(document)) known.set(resolution.node, parts.set(key, part));
  return part;
}
