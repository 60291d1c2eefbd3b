import { readBytes } from '../files/content.ts';
import { walk } from '../files/tree.ts';
import type { Files, TreeNode } from '../files/tree.ts';
import { LIMITS } from '../limits.ts';
import { spliced } from '../syntax/document.ts';
import { credentialFiles, redactionsIn, repeatsCrosser, searchableText } from './scan.ts';
import { MASK } from './secrets.ts';

/** Masks whole files for showing, and remembers each secret, so as to mask it where it stands with no name too. */
export class Masker {
  readonly credentials = new Set<TreeNode>();
  readonly #secrets: string[] = [];

  /** Reads the files where secrets are usually kept, though they may never be shown. */
  async learn(files: Files): Promise<void> {
    for (const node of credentialFiles(files.root)) this.credentials.add(node);
    for (const [path, node] of walk(files.root)) {
      if (node.kind !== 'file' || !(this.credentials.has(node) || path.endsWith('mcp.json'))) continue;
      const bytes = await readBytes(files, node.content, LIMITS.fileBytes);
      if (bytes) this.mask(searchableText(bytes).text);
    }
  }

  mask(text: string): string {
    const redactions = redactionsIn(text, () => MASK);
    for (const { secrets } of redactions) for (const secret of secrets) this.#secrets.push(secret);
    return spliced(text, redactions);
  }

  /** For text that has been through `mask`, once all of it has. */
  repeats(): (text: string) => string {
    return repeatsCrosser(this.#secrets, () => MASK);
  }
}
