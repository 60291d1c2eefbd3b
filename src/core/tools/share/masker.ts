import { readBytes, searchableText } from '../../base/files/content.ts';
import { credentialFiles } from '../../base/files/credential-files.ts';
import { walk } from '../../base/files/tree.ts';
import type { Files, TreeNode } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import { merged } from '../../base/masking/likely.ts';
import { likelySecretsIn, privateSpansIn } from '../../base/masking/scan.ts';
import type { Secret } from '../../base/masking/scan.ts';
import { randomSpans } from '../../base/masking/words.ts';
import { configFilesOf } from '../../layouts/config-files.ts';

/** The owner sees their own values, but for likely secrets. Others get only what is plainly harmless. */
export type Audience = 'owner' | 'others';

const MOST_REPEATS = 500;

/** Finds what to mask in a plugin's files. It remembers each secret, to find it where it appears with no name too. */
export class Masker {
  /** Files that are never shown or sent. */
  readonly credentials = new Set<TreeNode>();
  readonly #audience: Audience;
  readonly #serverFiles = new Set<string>();
  /** Paths are sent anyway, and a masked one would no longer lead to its file. */
  readonly #partsOfPaths = new Set<string>();
  readonly #repeats = new Set<string>();

  private constructor(audience: Audience) {
    this.#audience = audience;
  }

  /** Reads the files where secrets are usually kept, though they may never be shown. */
  static async of(plugins: readonly Files[], audience: Audience): Promise<Masker> {
    const masker = new Masker(audience);
    for (const files of plugins) await masker.#survey(files);
    return masker;
  }

  async #survey(files: Files): Promise<void> {
    const configs = await configFilesOf(files);
    const nodes = [...walk(files.root)];
    for (const [path, role] of configs) if (role === 'servers') this.#serverFiles.add(path);
    for (const node of credentialFiles(files.root)) this.credentials.add(node);
    for (const [path] of nodes) for (const part of path.split(/[^\p{L}\p{M}\p{N}]+/u)) this.#partsOfPaths.add(part);
    for (const [path, node] of nodes) {
      if (node.kind !== 'file' || !(this.credentials.has(node) || configs.has(path))) continue;
      const bytes = await readBytes(files, node.content, LIMITS.fileBytes);
      if (bytes) this.find(path, searchableText(bytes).text);
    }
  }

  /** A run of `x` is masked already. */
  readonly #isPublic = (part: string): boolean => this.#partsOfPaths.has(part) || /^x+\d{0,4}$/i.test(part);

  /** What the file shows by itself. Give every file to this before any goes to `withRepeats`. */
  find(path: string, text: string): Secret[] {
    const secrets =
      this.#audience === 'owner'
        ? likelySecretsIn(path, text)
        : privateSpansIn(path, text, this.#serverFiles.has(path), this.#isPublic);
    for (const { start, end } of secrets) this.#remember(text.slice(start, end));
    return secrets;
  }

  #remember(secret: string): void {
    // Anything shorter or plainer could be an ordinary word or path elsewhere.
    const isTelling = /^[^\s"'/]{8,200}$/.test(secret) && /\d/.test(secret) && /[a-z]/i.test(secret);
    if (!isTelling || this.#repeats.size >= MOST_REPEATS || secret.split(/[\W_]+/).every(this.#isPublic)) return;
    // A random one is found wherever it appears. As a commit of a package, it is meant to stay.
    if (this.#audience === 'owner' || randomSpans(secret, this.#isPublic).length === 0) this.#repeats.add(secret);
  }

  /** In order, and without overlap. */
  withRepeats(text: string, found: readonly Secret[]): Secret[] {
    const secrets = [...found];
    for (const secret of this.#repeats) {
      for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length))
        secrets.push({ start, end: start + secret.length });
    }
    return merged(secrets);
  }
}
