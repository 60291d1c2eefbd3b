import { readBytes, sizeOf } from '../../core/files/content.ts';
import type { FileNode, Files, TreeNode } from '../../core/files/tree.ts';
import { LIMITS } from '../../core/limits.ts';
import { Masker } from '../../core/secrets/masker.ts';
import { crossedOut, searchableText } from '../../core/secrets/scan.ts';
import { withoutBody } from './depths.ts';

export function withheld(node: FileNode): FileNode {
  // An empty file has nothing to withhold.
  const isEmpty = sizeOf(node.content) === 0;
  return { ...node, content: { text: '' }, omitted: isEmpty ? node.omitted : 'withheld' };
}

interface Read {
  bytes: Uint8Array;
  text: string;
  isExact: boolean;
  /** Set once the file has been searched. */
  crossedOut?: string;
}

/** Reads each file once for all depths, and gives it as a link may carry it. */
export class Contents {
  readonly masker = new Masker(crossedOut);
  readonly #files: Files;
  readonly #read = new Map<FileNode, Read | undefined>();

  constructor(files: Files) {
    this.#files = files;
  }

  async #get(node: FileNode): Promise<Read | undefined> {
    if (!this.#read.has(node)) {
      const bytes = await readBytes(this.#files, node.content, LIMITS.linkBytes);
      this.#read.set(node, bytes && { bytes, ...searchableText(bytes) });
    }
    return this.#read.get(node);
  }

  async learnSecrets(nodes: readonly [string, TreeNode][]): Promise<void> {
    for (const [path, node] of nodes) {
      const read = node.kind === 'file' ? await this.#get(node) : undefined;
      if (read) read.crossedOut ??= this.masker.mask(path, read.text);
    }
  }

  /** Unless `withSecrets`, the file must have been through `learnSecrets`. */
  async carry(
    node: FileNode,
    how: { cutsBody: boolean; withSecrets: boolean },
  ): Promise<{ file: FileNode; hadSecret: boolean }> {
    const read = await this.#get(node);
    if (!read) return { file: withheld(node), hadSecret: false };
    if (!how.withSecrets && this.masker.credentials.has(node))
      return { file: withheld(node), hadSecret: read.bytes.length > 0 };
    // A file that fails for its size would load without its body.
    const cut = (text: string): string =>
      how.cutsBody && read.isExact && read.bytes.length <= LIMITS.fileBytes ? withoutBody(text) : text;
    const whole = cut(read.text);
    const text = how.withSecrets ? whole : this.masker.maskRepeats(cut(read.crossedOut ?? ''));
    const hadSecret = text !== whole;
    if (!read.isExact)
      return { file: hadSecret ? withheld(node) : { ...node, content: { bytes: read.bytes } }, hadSecret };
    return { file: { ...node, content: { text }, omitted: text === read.text ? node.omitted : 'partial' }, hadSecret };
  }
}
