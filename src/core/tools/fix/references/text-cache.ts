import { readBytes, searchableText } from '../../../base/files/content.ts';
import type { Content, Files } from '../../../base/files/tree.ts';
import type { OnProgress } from '../../../base/lanes.ts';
import { inLanes } from '../../../base/lanes.ts';
import { LIMITS } from '../../../base/limits.ts';

type Text = ReturnType<typeof searchableText>;

/** The text of the files that are searched for references, so that many rounds of fixes read each file once. */
export class TextCache {
  readonly #texts = new WeakMap<Content, Text | undefined>();
  readonly onProgress: OnProgress | undefined;

  constructor(onProgress?: OnProgress) {
    this.onProgress = onProgress;
  }

  /** In the order of `contents`, with `undefined` for a file that is too large to search. */
  async read(files: Files, contents: readonly Content[]): Promise<(Text | undefined)[]> {
    const unread = [...new Set(contents)].filter((content) => !this.#texts.has(content));
    const read = async (content: Content): Promise<void> => {
      const bytes = await readBytes(files, content, LIMITS.fileBytes);
      this.#texts.set(content, bytes && searchableText(bytes));
    };
    await inLanes(unread, read, this.onProgress);
    return contents.map((content) => this.#texts.get(content));
  }
}
