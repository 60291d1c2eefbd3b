// Limits on what one job reads from clients' own files. A manifest can point to any number of files, each of them
// large, so the limits are on the total.
import { sizeOf } from '../base/files/content.ts';
import { resolvePath } from '../base/files/resolve.ts';
import type { Files } from '../base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../base/limits.ts';
import { textOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { formatCount } from '../base/text/wording.ts';
import { marketplacesIn } from '../formats/manifests.ts';
import { readJsonAt } from '../load/reading/json-file.ts';

const MiB = 2 ** 20;

const LAYOUT_LIMITS = { files: 200, values: 10_000, strings: 1_000_000, text: 16 * MiB } as const;

type Measure = keyof typeof LAYOUT_LIMITS;

const IN_WORDS: Record<Measure, string> = {
  files: `are spread over more than ${LAYOUT_LIMITS.files} JSON files`,
  values: `contain over ${formatCount(LAYOUT_LIMITS.values)} values`,
  strings: `contain strings of over ${formatCount(LAYOUT_LIMITS.strings)} characters in all`,
  text: `contain over ${LAYOUT_LIMITS.text / MiB} MiB of text`,
};

/** Each method throws a `Refusal` when a limit is passed. */
export class LayoutBudget {
  readonly #left: Record<Measure, number> = { ...LAYOUT_LIMITS };

  spend(measure: Measure, amount: number): void {
    this.#left[measure] -= amount;
    if (this.#left[measure] < 0)
      throw new Refusal(`This plugin’s manifests, servers, hooks and commands ${IN_WORDS[measure]}. ${OUR_LIMIT}`);
  }

  addValues(node: JsonNode | undefined): void {
    if (!node) return;
    const [key, value] = node.type === 'property' ? (node.children ?? []) : [undefined, node];
    this.spend('values', 1);
    // Every client's model searches each string several times.
    this.spend('strings', (textOf(key)?.length ?? 0) + (textOf(value)?.length ?? 0));
    for (const child of value?.children ?? []) this.addValues(child);
  }

  /**
   * The specification's own two files have only the limits of loading. A marketplace may list thousands of other
   * plugins, so its values are not counted here: the caller adds the entries that it uses.
   */
  addFile(files: Files, path: string, top: JsonNode | undefined): void {
    const file = resolvePath(files.root, path);
    if (file.kind !== 'file' || path === 'plugin.json' || path === 'mcp.json') return;
    this.spend('files', 1);
    // A file that is too large is not parsed at all.
    const size = sizeOf(file.node.content);
    this.spend('text', size > LIMITS.fileBytes ? 0 : size);
    if (!marketplacesIn(files.root).includes(path)) this.addValues(top);
  }

  /** `readJsonAt`, with the file counted. */
  async read(files: Files, path: string): ReturnType<typeof readJsonAt> {
    const result = await readJsonAt(files, path);
    this.addFile(files, path, result.json?.root);
    return result;
  }
}
