import { fetchAhead, readBytes, searchableText, sizeOf } from '../../base/files/content.ts';
import { credentialFiles } from '../../base/files/credential-files.ts';
import { walk } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { likelySecretsIn } from '../../masking/scan.ts';

const LARGEST_SEARCHED = 2 ** 20;
const MOST_SEARCHED = 32 * 2 ** 20;
const FETCHED_TOGETHER = 64;

/** Gives only places, so that no value leaves the core. */
export async function findSecrets(files: Files): Promise<{ secrets: Location[]; unsearched: number }> {
  const secrets: Location[] = [];
  const credentials = credentialFiles(files.root);
  let unsearched = 0;
  let room = MOST_SEARCHED;
  // Configuration is near the top, so that is searched first.
  const nodes = [...walk(files.root)]
    .map(([path, node]) => ({ path, node, depth: path.split('/').length }))
    .toSorted((a, b) => a.depth - b.depth);
  for (const [index, { path, node }] of nodes.entries()) {
    if (index % FETCHED_TOGETHER === 0) {
      const next = nodes.slice(index, index + FETCHED_TOGETHER).map((one) => one.node);
      await fetchAhead(files, next, Math.min(room, LARGEST_SEARCHED));
    }
    if (node.kind !== 'file' || (sizeOf(node.content) === 0 && !node.omitted)) continue;
    const bytes =
      node.omitted === 'withheld' ? undefined : await readBytes(files, node.content, Math.min(room, LARGEST_SEARCHED));
    room -= bytes?.length ?? 0;
    if (!bytes || node.omitted) unsearched++;
    const { text, isExact } = searchableText(bytes ?? new Uint8Array());
    const document = new TextDocument({ path }, text);
    const places = likelySecretsIn(path, document.text).map((span) => document.at(span));
    if (isExact && places.length > 0) secrets.push(...places.slice(0, 100));
    else if (places.length > 0 || (credentials.has(node) && !/\.(example|sample|template)$/.test(path)))
      secrets.push({ path });
  }
  return { secrets, unsearched };
}
