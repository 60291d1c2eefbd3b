// What a link holds of the marketplaces around a plugin. One may list thousands of other plugins.
import { relativePath } from '../../core/base/files/moves.ts';
import type { FileNode, Files } from '../../core/base/files/tree.ts';
import { groupBy } from '../../core/base/group-by.ts';
import { spanOf, valueOf } from '../../core/base/syntax/json-nodes.ts';
import { BOM, spliced } from '../../core/base/text/document.ts';
import type { Position } from '../../core/base/text/location.ts';
import { modelOf } from '../../core/clients/models/index.ts';
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import { verdictOn } from '../../core/clients/run/market.ts';
import type { MarketVerdict } from '../../core/clients/run/market.ts';
import { marketFoldersOf } from '../../core/layouts/market-files.ts';
import type { MarketEntry, MarketFile } from '../../core/layouts/market-files.ts';
import { traitIn } from '../../core/report/finding.ts';

export interface Marketplaces {
  /** Those above the plugin, by their paths from it. One has text if entries are left out of it. */
  above: Map<string, FileNode['content'] | undefined>;
  /** The folders that its entries there name, from the plugin. One may lead through a symlink. */
  listedAs: string[];
  /** A client installs the plugin with copies of what its symlinks lead to. */
  copiesSymlinks: boolean;
}

const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) < 0;

/** The entry that a place is in, or the two that it lies between. */
function entriesAt({ json, entries }: MarketFile, place: Position): MarketEntry[] {
  const list = valueOf(json?.root, 'plugins');
  if (!json || !list) return [];
  const isPast = (offset: number): boolean => !isBefore(place, json.document.position(offset));
  if (!isPast(list.offset + 1) || isPast(spanOf(list).end)) return [];
  const last = entries.findLast((entry) => isPast(entry.json.root.offset));
  if (!last) return [];
  return entries.slice(last.index, last.index + (isPast(spanOf(last.json.root).end) ? 2 : 1));
}

/** By index: the plugin's own, the first for each reason that a client has to refuse the file, and their namesakes. */
function entriesThatMatter(file: MarketFile, ways: readonly string[], verdicts: readonly MarketVerdict[]): Set<number> {
  const reasons = verdicts.flatMap(({ decision: { cause, notes } }) => {
    const alike = groupBy([...(cause ? [cause] : []), ...notes], (note) => traitIn(note)?.trait ?? note.rule);
    return Array.from(alike.values(), ([{ location }]) => location.range?.start ?? []).flat();
  });
  const kept = [
    ...ways.flatMap((way) => file.byFolder.get(way) ?? []),
    ...verdicts.flatMap(({ byFolder }) => ways.flatMap((way) => byFolder.get(way) ?? [])).map(({ entry }) => entry),
    ...reasons.flatMap((place) => entriesAt(file, place)),
  ];
  const names = new Set(kept.map(({ name }) => name).filter(Boolean));
  return new Set([...kept, ...file.entries.filter(({ name }) => names.has(name))].map(({ index }) => index));
}

/** An entry goes with the comma after it, or with the one before it if no later entry stays. */
function withOnly({ json, entries }: MarketFile, kept: ReadonlySet<number>): { text: string } | undefined {
  if (!json || kept.size === entries.length) return undefined;
  const spans = entries.map((entry) => spanOf(entry.json.root));
  const lastKept = entries.findLastIndex(({ index }) => kept.has(index));
  const cuts = spans.flatMap(({ start, end }, index) => {
    if (kept.has(index)) return [];
    return index < lastKept
      ? { start, end: spans[index + 1]?.start ?? end, insert: '' }
      : { start: spans[index - 1]?.end ?? start, end, insert: '' };
  });
  return { text: (json.document.hasBom ? BOM : '') + spliced(json.document.text, cuts) };
}

export async function marketplacesFor(files: Files): Promise<Marketplaces> {
  const result: Marketplaces = { above: new Map(), listedAs: [], copiesSymlinks: false };
  for (const folder of marketFoldersOf(files)) {
    const ways = [folder.way, ...folder.aliases];
    const verdicts: MarketVerdict[] = [];
    for (const client of RUN_CLIENTS) {
      const { market } = await modelOf(client);
      const verdict = market && (await verdictOn(client, market, folder, files.origin));
      if (verdict) verdicts.push(verdict);
      if (market?.copiesSymlinks && ways.some((way) => verdict?.byFolder.has(way))) result.copiesSymlinks = true;
    }
    const all = await Promise.all(folder.way === '' ? [] : Array.from(folder.files.values(), (read) => read()));
    // Symlinks can give one file several names.
    for (const names of groupBy(all, ({ path, json }) => json?.document.file ?? path).values()) {
      const own = verdicts.filter(({ file }) => names.includes(file));
      const kept = entriesThatMatter(names[0], ways, own);
      for (const way of ways)
        if ([...names, ...own].some(({ byFolder }) => byFolder.has(way)))
          result.listedAs.push(`${relativePath(folder.way, '')}/${way}`);
      for (const file of names) result.above.set(file.path, withOnly(file, kept));
    }
  }
  return result;
}
