import { readBytes, searchableText } from '../../../base/files/content.ts';
import type { Content, Files } from '../../../base/files/tree.ts';
import { nodeAt } from '../../../base/files/tree.ts';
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

  /** Each item with the text of the file at its path. A file that is too large to search counts as empty. */
  async read<Item extends { path: string }>(files: Files, items: readonly Item[]): Promise<(Item & Text)[]> {
    const found = items.flatMap((item) => {
      const node = nodeAt(files.root, item.path);
      return node?.kind === 'file' ? { item, content: node.content } : [];
    });
    const unread = new Set(found.map(({ content }) => content).filter((content) => !this.#texts.has(content)));
    const read = async (content: Content): Promise<void> => {
      const bytes = await readBytes(files, content, LIMITS.fileBytes);
      this.#texts.set(content, bytes && searchableText(bytes));
    };
    await inLanes([...unread], read, this.onProgress);
    return found.map(({ item, content }) => ({ ...item, text: '', isExact: true, ...this.#texts.get(content) }));
  }
}
