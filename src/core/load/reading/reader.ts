import { decodeText, readBytes, sizeOf } from '../../base/files/content.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import type { Resolution } from '../../base/files/resolve.ts';
import { symlinksIn } from '../../base/files/search.ts';
import { baseName, joinPath } from '../../base/files/tree.ts';
import type { FileNode, Files, FolderNode } from '../../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './path-rules.ts';
import { copyFromOutside, LONGEST_SYMLINK_TEXT, replaceWithCopy, symlinkAsText } from './symlinks.ts';
import type { FoundSymlinkText } from './symlinks.ts';

export interface Found<Node> {
  node: Node;
  location: Location;
}

// A manifest is read by the loader and by clients, on every keystroke, and a read may mean unzipping it.
const texts = new WeakMap<FileNode, string>();

/** The loaders' one way to the files: it applies §4.1 and the limits, and reports why a path cannot be used. */
export class PluginReader {
  readonly files: Files;
  readonly named = new Set<string>();
  readonly #reportedSymlinks = new Set<string>();
  readonly #warnedSymlinks = new WeakMap<Inspection, Set<string>>();
  #parsedBytes = 0;

  constructor(files: Files) {
    this.files = files;
  }

  get root(): FolderNode {
    return this.files.root;
  }

  resolve(path: string): Resolution {
    return resolvePath(this.root, path);
  }

  /** For a path that a file's text names. The report does not show these, so they are listed in `named`. */
  resolveNamed(path: string): Resolution {
    return resolvePath(this.root, path, this.named);
  }

  /** Reports a path that escapes or goes through a broken symlink, and says whether it did. */
  reportUnsafe(
    inspection: Inspection,
    path: string,
    resolution: Resolution,
    location: Location,
    section: SectionId,
  ): boolean {
    if (resolution.kind === 'dangles' || resolution.kind === 'loops') {
      inspection.report(rules.brokenSymlink, location, { path, how: resolution.kind }, { section });
      return true;
    }
    if (resolution.kind !== 'escapes') return false;
    const fixes = [copyFromOutside(this.root, resolution.symlinks)];
    inspection.report(rules.escapes, location, { path, symlink: resolution.symlinks[0] }, { fixes });
    for (const symlink of resolution.symlinks) this.#reportedSymlinks.add(symlink);
    return true;
  }

  /** Warns of the first symlink on a way that stays inside, once for each part of the plugin. */
  reportSymlinks(inspection: Inspection, [symlink]: readonly string[], location: Location): void {
    const warned = this.#warnedSymlinks.get(inspection) ?? new Set<string>();
    if (symlink === undefined || warned.has(symlink)) return;
    this.#warnedSymlinks.set(inspection, warned.add(symlink));
    inspection.report(
      rules.throughSymlink,
      location,
      { symlink: symlink },
      { fixes: [replaceWithCopy(this.root, symlink)] },
    );
  }

  /** For a file where a folder is expected. */
  async symlinkAsTextAt(path: string): Promise<FoundSymlinkText | undefined> {
    const file = this.resolve(path);
    const bytes =
      file.kind === 'file' ? await readBytes(this.files, file.node.content, LONGEST_SYMLINK_TEXT) : undefined;
    return file.kind === 'file' && bytes
      ? symlinkAsText(this.root, file.path, decodeText(bytes) ?? '', this.named)
      : undefined;
  }

  /** Looks at a fixed location. A path that is simply not there is no fault, and gives `'missing'`. */
  findFile(inspection: Inspection, path: string, section: SectionId): Found<FileNode> | 'missing' | 'unusable' {
    const resolution = this.resolve(path);
    if (resolution.kind !== 'file' || resolution.node.irregular)
      return this.#refuse(inspection, path, resolution, 'file', section);
    this.reportSymlinks(inspection, resolution.symlinks, { path });
    return found(path, resolution);
  }

  findFolder(inspection: Inspection, path: string, section: SectionId): Found<FolderNode> | 'missing' | 'unusable' {
    const resolution = this.resolve(path);
    if (resolution.kind !== 'folder') return this.#refuse(inspection, path, resolution, 'folder', section);
    this.reportSymlinks(inspection, resolution.symlinks, { path });
    return found(path, resolution);
  }

  #refuse(
    inspection: Inspection,
    path: string,
    resolution: Resolution,
    due: 'file' | 'folder',
    section: SectionId,
  ): 'missing' | 'unusable' {
    if (resolution.kind === 'missing') return 'missing';
    if (!this.reportUnsafe(inspection, path, resolution, { path }, section)) {
      inspection.report(rules.wrongKind, { path }, { path, expected: due }, { section });
    }
    return 'unusable';
  }

  /** Counts files against the limit on parsed text, before any of them is read. */
  reserve(nodes: readonly FileNode[]): void {
    for (const { content } of nodes)
      this.#spend(Math.min(LIMITS.fileBytes, 'text' in content ? content.text.length : sizeOf(content)));
  }

  #spend(bytes: number): void {
    this.#parsedBytes += bytes;
    if (this.#parsedBytes > LIMITS.parsedBytes) {
      throw new Refusal(`This plugin has over ${LIMITS.parsedBytes / 2 ** 20} MiB of text to parse. ${OUR_LIMIT}`);
    }
  }

  async readText(
    inspection: Inspection,
    { node, location }: Found<FileNode>,
    section: SectionId,
  ): Promise<TextDocument | undefined> {
    const name = baseName(location.path);
    if (node.omitted === 'withheld') {
      inspection.report(rules.withheld, location, { name }, { section });
      return undefined;
    }
    const known = texts.get(node);
    const bytes = known === undefined ? await readBytes(this.files, node.content, LIMITS.fileBytes) : undefined;
    const text = known ?? (bytes && decodeText(bytes));
    const isTooLarge = known === undefined && !bytes;
    // An archive can declare little and hold much.
    if (isTooLarge) this.#spend(Math.max(0, LIMITS.fileBytes - sizeOf(node.content)));
    // UTF-16 without a mark decodes as UTF-8, with a NUL beside each letter.
    if (text === undefined || text.slice(0, 2).includes('\0')) {
      inspection.report(isTooLarge ? rules.tooLarge : rules.notUtf8, location, { name }, { section });
      return undefined;
    }
    texts.set(node, text);
    const document = new TextDocument(location, text);
    const symlink = symlinkAsText(this.root, document.file, document.text, this.named);
    if (symlink) {
      inspection.report(rules.symlinkAsText, location, symlink.data, { ...symlink, section });
      return undefined;
    }
    if (document.hasBom) {
      const fix: Fix = {
        label: 'Remove the byte-order mark',
        safe: true,
        changes: () => [{ op: 'drop-bom', document }],
      };
      inspection.report(rules.byteOrderMark, document.at({ start: 0, end: 1 }), {}, { section, fixes: [fix] });
    }
    return document;
  }

  /** §4.1, fifth boundary: the escaping symlinks below a folder that nothing has reported yet. */
  reportOtherSymlinks(inspection: Inspection, folder: FolderNode, prefix: string): void {
    for (const symlink of symlinksIn(folder)) {
      const path = joinPath(prefix, symlink);
      if (this.#reportedSymlinks.has(path) || this.resolve(path).kind !== 'escapes') continue;
      this.#reportedSymlinks.add(path);
      inspection.report(rules.symlinkDenied, { path }, { path }, { fixes: [copyFromOutside(this.root, [path])] });
    }
  }
}

export function found<Node>(path: string, resolution: { path: string; node: Node }): Found<Node> {
  return { node: resolution.node, location: resolution.path === path ? { path } : { path, target: resolution.path } };
}
