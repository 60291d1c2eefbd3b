import { readBytes, sizeOf } from '../../core/files/content.ts';
import type { FileNode, Files, TreeNode } from '../../core/files/tree.ts';
import { LIMITS } from '../../core/limits.ts';
import { credentialFiles, redactionsIn, repeatsCrosser, searchableText } from '../../core/secrets/scan.ts';
import { spliced } from '../../core/syntax/document.ts';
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
  readonly credentials: ReadonlySet<TreeNode>;
  readonly #files: Files;
  readonly #read = new Map<FileNode, Read | undefined>();
  readonly #secrets: string[] = [];
  #crossRepeats = repeatsCrosser([]);

  constructor(files: Files) {
    this.#files = files;
    this.credentials = credentialFiles(files.root);
  }

  async #get(node: FileNode): Promise<Read | undefined> {
    if (!this.#read.has(node)) {
      const bytes = await readBytes(this.#files, node.content, LIMITS.linkBytes);
      this.#read.set(node, bytes && { bytes, ...searchableText(bytes) });
    }
    return this.#read.get(node);
  }

  async learnSecrets(nodes: readonly [string, TreeNode][]): Promise<void> {
    for (const [, node] of nodes) {
      const read = node.kind === 'file' ? await this.#get(node) : undefined;
      if (!read || read.crossedOut !== undefined) continue;
      const redactions = redactionsIn(read.text);
      read.crossedOut = spliced(read.text, redactions);
      for (const { secrets } of redactions) for (const secret of secrets) this.#secrets.push(secret);
    }
    this.#crossRepeats = repeatsCrosser(this.#secrets);
  }

  /** Unless `withSecrets`, the file must have been through `learnSecrets`. */
  async carry(
    node: FileNode,
    how: { cutsBody: boolean; withSecrets: boolean },
  ): Promise<{ file: FileNode; hadSecret: boolean }> {
    const read = await this.#get(node);
    if (!read) return { file: withheld(node), hadSecret: false };
    if (!how.withSecrets && this.credentials.has(node))
      return { file: withheld(node), hadSecret: read.bytes.length > 0 };
    // A file that fails for its size would load without its body.
    const cut = (text: string): string =>
      how.cutsBody && read.isExact && read.bytes.length <= LIMITS.fileBytes ? withoutBody(text) : text;
    const whole = cut(read.text);
    const text = how.withSecrets ? whole : this.#crossRepeats(cut(read.crossedOut ?? ''));
    const hadSecret = text !== whole;
    if (!read.isExact)
      return { file: hadSecret ? withheld(node) : { ...node, content: { bytes: read.bytes } }, hadSecret };
    return { file: { ...node, content: { text }, omitted: text === read.text ? node.omitted : 'partial' }, hadSecret };
  }
}
