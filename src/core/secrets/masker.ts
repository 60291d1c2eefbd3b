import { readBytes } from '../files/content.ts';
import { walk } from '../files/tree.ts';
import type { Files, TreeNode } from '../files/tree.ts';
import { LIMITS } from '../limits.ts';
import { spliced } from '../syntax/document.ts';
import { credentialFiles, redactionsIn, searchableText } from './scan.ts';
import type { Cover } from './scan.ts';

const SHORTEST_REPEAT = 12;
const MOST_REPEATS = 500;

/** Covers the secrets in whole files, and remembers each, so as to cover it where it stands with no name too. */
export class Masker {
  readonly credentials = new Set<TreeNode>();
  readonly #cover: Cover;
  readonly #telling = new Set<string>();

  constructor(cover: Cover) {
    this.#cover = cover;
  }

  /** Reads the files where secrets are usually kept, though they may never be shown. */
  async learn(files: Files): Promise<void> {
    for (const node of credentialFiles(files.root)) this.credentials.add(node);
    for (const [path, node] of walk(files.root)) {
      if (node.kind !== 'file' || !(this.credentials.has(node) || path.endsWith('mcp.json'))) continue;
      const bytes = await readBytes(files, node.content, LIMITS.fileBytes);
      if (bytes) this.mask(path, searchableText(bytes).text);
    }
  }

  mask(path: string, text: string): string {
    const redactions = redactionsIn(path, text, this.#cover);
    for (const secret of redactions.flatMap(({ secrets }) => secrets)) {
      // A short one could be any word.
      if (secret.length >= SHORTEST_REPEAT && /\d/.test(secret) && this.#telling.size < MOST_REPEATS)
        this.#telling.add(secret);
    }
    return spliced(text, redactions);
  }

  /** For text that has been through `mask`, once all of it has. */
  maskRepeats(text: string): string {
    return [...this.#telling].reduce((rest, secret) => rest.replaceAll(secret, this.#cover), text);
  }
}
