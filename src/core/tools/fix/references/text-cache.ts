import { readBytes, searchableText } from '../../../base/files/content.ts';
import type { Content, Files } from '../../../base/files/tree.ts';
import { inLanes } from '../../../base/lanes.ts';
import { LIMITS } from '../../../base/limits.ts';

export type OnStage = (stage: string, done: number, total: number) => void;

/** The reading of one piece of work: many files together, each of them once, with progress. */
export class Reading {
  readonly #texts = new WeakMap<Content, ReturnType<typeof searchableText> | undefined>();
  readonly #onStage: OnStage | undefined;

  constructor(onStage?: OnStage) {
    this.#onStage = onStage;
  }

  async each<Item>(stage: string, items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    await inLanes(items, work, (done, total) => this.#onStage?.(stage, done, total));
  }

  read(files: Files, contents: readonly Content[]): Promise<void> {
    const unread = [...new Set(contents)].filter((content) => !this.#texts.has(content));
    return this.each('Searching', unread, async (content) => {
      const bytes = await readBytes(files, content, LIMITS.fileBytes);
      this.#texts.set(content, bytes && searchableText(bytes));
    });
  }

  /** Of content that has been read. Gives `undefined` if it is too large to search. */
  textOf(content: Content): ReturnType<typeof searchableText> | undefined {
    return this.#texts.get(content);
  }
}
