import { readBytes, searchableText, sizeOf } from '../../core/base/files/content.ts';
import type { FileNode, Files } from '../../core/base/files/tree.ts';
import { LIMITS } from '../../core/base/limits.ts';
import { spliced } from '../../core/base/text/document.ts';
import type { Span } from '../../core/base/text/document.ts';
import { crossedOut } from '../../core/masking/cross-out.ts';
import type { Secret } from '../../core/masking/secret.ts';
import type { Masker } from '../../core/tools/share/masker.ts';
import { isOnGitHub } from '../archive.ts';
import type { ShareChoices } from './choice.ts';
import { partOf } from './depths.ts';
import type { Extent } from './depths.ts';
import { valuesIn } from './masked-values.ts';
import type { Occurrence } from './masked-values.ts';
import { standInBody } from './stand-ins.ts';

export function withheld(node: FileNode): FileNode {
  // An empty file has nothing to withhold.
  const isEmpty = sizeOf(node.content) === 0;
  return { ...node, content: { text: '' }, omitted: isEmpty ? node.omitted : 'withheld' };
}

/** In place of a file that is not UTF-8 and must be masked. It fails to load for the same reason. */
const NOT_TEXT = Uint8Array.of(0xff);

interface Read {
  bytes: Uint8Array;
  text: string;
  isExact: boolean;
  secrets: Secret[];
}

export interface Carried {
  file: FileNode;
  /** All that the masker found, whether or not the sender put it back. */
  values: Occurrence[];
  /** Some of its lines are left out. */
  isCut: boolean;
}

/** Reads each file once for all depths, and gives it as a link may carry it. */
export class Contents {
  readonly #files: Files;
  readonly #masker: Masker;
  readonly #published: readonly string[];
  readonly #read = new Map<string, Read | undefined>();
  readonly #serials = new Map<string, number>();

  /** A value that stands in one of the `published` texts is not masked. */
  constructor(files: Files, masker: Masker, published: readonly string[] = []) {
    this.#files = files;
    this.#masker = masker;
    this.#published = published;
  }

  /** `aliases` are other paths that lead to the file. What any of them calls for is masked. */
  async read(path: string, node: FileNode, aliases: readonly string[] = []): Promise<void> {
    if (this.#read.has(path)) return;
    const bytes = await readBytes(this.#files, node.content, LIMITS.linkBytes);
    const searchable = bytes && searchableText(bytes);
    this.#read.set(
      path,
      bytes &&
        searchable && {
          bytes,
          ...searchable,
          secrets: [path, ...aliases].flatMap((name) => this.#masker.find(name, searchable.text)),
        },
    );
  }

  /**
   * Every file of the link must have been read first, and one that was not is withheld.
   * With `judgedLines`, a body that is left out gets a stand-in.
   */
  carry(
    path: string,
    node: FileNode,
    part: Extent,
    unmasked: ShareChoices['unmasked'] = [],
    judgedLines?: readonly number[],
  ): Carried {
    const read = this.#read.get(path);
    if (!read) return { file: withheld(node), values: [], isCut: false };
    if (part === 'public') return { file: whole(node, read), values: [], isCut: false };
    // A file that fails for its size would load without its body.
    const text =
      read.bytes.length > LIMITS.fileBytes || (!read.isExact && part !== 'first-line')
        ? read.text
        : partOf(read.text, part, judgedLines !== undefined);
    const isPublished = 'key' in node.content && isOnGitHub(node.content);
    const all = isPublished ? [] : this.#masker.withRepeats(read.text, read.secrets);
    const body = part === 'frontmatter' && judgedLines ? standInBody(read.text, text.length, judgedLines, all) : '';
    if (body === undefined) return this.carry(path, node, 'whole', unmasked);
    const secrets = all.filter(({ start }) => start < text.length);
    const standInFor = ({ start, end, warns = false }: Secret): Span & { insert: string } => {
      const value = text.slice(start, end);
      return { start, end, insert: crossedOut(value, this.#serialOf(value), warns) };
    };
    const values = valuesIn(text, secrets).filter(
      ({ value, parts }) =>
        parts.map(standInFor).some(({ start, end, insert }) => insert !== text.slice(start, end)) &&
        !this.#published.some((other) => hasWord(other, value)),
    );
    const kept = new Set(unmasked === 'all' ? values.map(({ value }) => value) : unmasked);
    const masks = values.flatMap(({ value, parts }) => (kept.has(value) ? [] : parts.map(standInFor)));
    const isCut = text + body !== read.text;
    const masked = spliced(text, masks) + body;
    if (masked === read.text) return { file: whole(node, read), values, isCut };
    if (!read.isExact && part === 'added') return { file: withheld(node), values, isCut };
    const content = read.isExact || isCut ? { text: masked } : { bytes: NOT_TEXT };
    return { file: { ...node, content, omitted: 'partial' }, values, isCut };
  }

  #serialOf(value: string): number {
    const serial = this.#serials.get(value) ?? this.#serials.size;
    this.#serials.set(value, serial);
    return serial;
  }
}

/** A PIN that happens to be a part of some hash is not published. */
function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!/[a-z\d]/i.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  return false;
}

function whole(node: FileNode, { isExact, text, bytes }: Read): FileNode {
  return { ...node, content: isExact ? { text } : { bytes } };
}
