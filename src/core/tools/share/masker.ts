import { readBytes, searchableText } from '../../base/files/content.ts';
import { credentialFiles } from '../../base/files/credential-files.ts';
import { walk } from '../../base/files/tree.ts';
import type { Files, TreeNode } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import { configFilesOf } from '../../layouts/config-files.ts';
import { merged } from '../../masking/likely.ts';
import { likelySecretsIn, privateSpansIn } from '../../masking/scan.ts';
import type { Secret } from '../../masking/secret.ts';
import { randomSpans } from '../../masking/words.ts';

/** The owner sees their own values, but for likely secrets. Others get only what is plainly harmless. */
export type Audience = 'owner' | 'others';

const MOST_REPEATS = 500;

/** Finds what to mask in a plugin's files. It remembers each secret, to find it where it appears with no name too. */
export class Masker {
  /** Files that are never shown or sent. */
  readonly credentials = new Set<TreeNode>();
  readonly #audience: Audience;
  readonly #settingsFiles = new Set<string>();
  /** Paths are sent anyway, and a masked one would no longer lead to its file. */
  readonly #partsOfPaths = new Set<string>();
  readonly #repeats = new Map<string, Secret>();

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
    for (const [path, role] of configs) if (role !== 'manifest') this.#settingsFiles.add(path);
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
        : privateSpansIn(path, text, this.#settingsFiles.has(path), this.#isPublic);
    for (const secret of secrets) this.#remember(text.slice(secret.start, secret.end), secret);
    return secrets;
  }

  #remember(value: string, secret: Secret): void {
    // Anything shorter or plainer could be an ordinary word or path elsewhere.
    const isTelling = /^[^\s"'/]{8,200}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
    if (!isTelling || this.#repeats.size >= MOST_REPEATS || value.split(/[\W_]+/).every(this.#isPublic)) return;
    // Where a doubtful token names a commit or a page, it is meant to stay. Elsewhere it is found by its shape.
    const isFollowed = this.#audience === 'owner' || secret.isLikely || randomSpans(value, this.#isPublic).length === 0;
    if (isFollowed && !this.#repeats.get(value)?.isLikely) this.#repeats.set(value, secret);
  }

  /** In order, and without overlap. */
  withRepeats(text: string, found: readonly Secret[]): Secret[] {
    const secrets = [...found];
    for (const [value, { isLikely }] of this.#repeats) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
        secrets.push({ start, end: start + value.length, ...(isLikely && { isLikely }) });
    }
    return merged(secrets);
  }
}
