import { readBytes, searchableText, sizeOf } from '../../base/files/content.ts';
import { credentialFiles } from '../../base/files/credential-files.ts';
import { walk } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { inLanes } from '../../base/lanes.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { likelySecretsIn } from '../../masking/scan.ts';

const LARGEST_SEARCHED = 2 ** 20;
const MOST_SEARCHED = 32 * 2 ** 20;

/** Gives only places, so that no value leaves the core. */
export async function findSecrets(files: Files): Promise<{ secrets: Location[]; unsearched: number }> {
  const credentials = credentialFiles(files.root);
  let unsearched = 0;
  let room = MOST_SEARCHED;
  // Configuration is near the top, so that is searched first.
  const nodes = [...walk(files.root)]
    .map(([path, node]) => ({ path, node, depth: path.split('/').length }))
    .toSorted((a, b) => a.depth - b.depth);
  const found = await inLanes(nodes, async ({ path, node }): Promise<Location[]> => {
    if (node.kind !== 'file') return [];
    const size = sizeOf(node.content);
    if (size === 0 && !node.omitted) return [];
    const fits = node.omitted !== 'withheld' && size <= Math.min(room, LARGEST_SEARCHED);
    // Room is taken before the read, so that it does not matter which file arrives first. An archive may hold more than it declares.
    if (fits) room -= size;
    const bytes = fits ? await readBytes(files, node.content, LARGEST_SEARCHED) : undefined;
    if (bytes) room -= bytes.length - size;
    if (!bytes || node.omitted) unsearched++;
    const { text, isExact } = searchableText(bytes ?? new Uint8Array());
    const document = new TextDocument({ path }, text);
    const places = likelySecretsIn(path, document.text).map((span) => document.at(span));
    if (isExact && places.length > 0) return places.slice(0, 100);
    return places.length > 0 || (credentials.has(node) && !/\.(example|sample|template)$/.test(path)) ? [{ path }] : [];
  });
  return { secrets: found.flat(), unsearched };
}
