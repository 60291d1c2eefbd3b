// One Markdown file's text, with its marked links made current.
import { dirname } from 'node:path';
import { Refusal } from '../../core/base/limits.ts';
import { BOM, spliced, TextDocument } from '../../core/base/text/document.ts';
import type { Span } from '../../core/base/text/document.ts';
import { currentAddress } from './address.ts';
import type { Document } from './documents.ts';
import { readMarkedPlugin, readMarker } from './marked-plugin.ts';
import { MARKER, markersIn } from './markers.ts';

export const MOST_MARKERS = 500;

/** What became of the marker on a line. */
type Outcome = { line: number } & ({ fault: string } | { folder: string; isStale: boolean; notes: string[] });

const NO_MARKER = `The file has no marker. Markers inside code do not count. Put \`<!-- ${MARKER} FOLDER -->\` on the line before a link.`;
const TOO_INTRICATE = 'The Markdown from this line on would take too long to parse. Split the file into smaller files.';
const NO_LINK =
  'No playground link or iframe follows this marker. To start a new link, write the playground’s URL with # at the end, as in [Try it](https://example.com/playground/#).';

export async function rewrite(
  { path, location, text: saved }: Document,
  { base, bounds }: { base?: string; bounds: string },
): Promise<{ text: string; outcomes: Outcome[] }> {
  const document = new TextDocument({ path }, saved);
  const { markers, unreadFrom } = markersIn(document.text, /\.mdx$/i.test(location));
  const lineOf = (offset: number): number => document.position(offset).line;
  const surplus = markers[MOST_MARKERS];
  if (surplus) {
    const fault = `A file may have at most ${MOST_MARKERS} markers. Split it into smaller files.`;
    return { text: saved, outcomes: [{ line: lineOf(surplus.start), fault }] };
  }
  if (unreadFrom !== undefined) return { text: saved, outcomes: [{ line: lineOf(unreadFrom), fault: TOO_INTRICATE }] };
  if (markers.length === 0) return { text: saved, outcomes: [{ line: 1, fault: NO_MARKER }] };

  const outcomes: Outcome[] = [];
  const splices: (Span & { insert: string })[] = [];
  for (const { start, words, address: place } of markers) {
    const line = lineOf(start);
    try {
      const { folder, flags } = readMarker(words);
      if (!place) throw new Refusal(NO_LINK);
      const plugin = await readMarkedPlugin(folder, { from: dirname(location), bounds, root: flags.root });
      const written = document.text.slice(place.start, place.end);
      const { address, notes } = await currentAddress(written, place.isAttribute, plugin, { base, ...flags });
      splices.push({ ...place, insert: address });
      outcomes.push({ line, folder, isStale: address !== written, notes });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.push({ line, fault: error.message });
    }
  }
  return { text: (document.hasBom ? BOM : '') + spliced(document.text, splices), outcomes };
}
