// The lines of the overview's table: one for each entry of the marketplace, and one for each other plugin.
import { pathBelow } from '../../../core/base/files/tree.ts';
import { entryRowsOf, marketHeadline, totalOf } from '../../../core/report/overview/market.ts';
import type { ClientTotal, EntryRow } from '../../../core/report/overview/market.ts';
import { overviewOf } from '../../../core/report/overview/overview.ts';
import type { Aside, PluginRow } from '../../../core/report/overview/overview.ts';
import { folderBelow } from './contents.ts';
import { addressInWords } from './elsewhere.ts';
import { nameOf } from './overview.ts';
import type { Found } from './overview.ts';

export interface Line {
  key: string;
  name: string;
  /** Its folder from the top of the repository, or its address. */
  where: string | undefined;
  /** The heading that it is listed under. The first lines have none. */
  group: Aside | 'unlisted' | 'elsewhere' | undefined;
  hasProblems: boolean;
  entry?: EntryRow;
  /** Left out for an entry without a folder or a manifest. */
  plugin?: PluginRow;
}

interface Market {
  headline: string;
  totals: ClientTotal[];
  entries: EntryRow[];
}

export function marketIn({ listing, plugins, others, top, exercises }: Found): Market | undefined {
  if (!Array.isArray(listing)) return undefined;
  const summaries = new Map([...plugins, ...others].map(({ root, summary }) => [root, summary]));
  const entries = entryRowsOf(listing, (folder) => {
    const summary = summaries.get(folderBelow(top, folder));
    return summary && 'installs' in summary ? summary.installs : undefined;
  }).filter(({ folder }) => folder === undefined || !exercises.includes(folderBelow(top, folder)));
  return { headline: marketHeadline(listing, entries), totals: listing.map((one) => totalOf(one, entries)), entries };
}

function urgencyOf({ entry, hasProblems }: Line): number {
  const fails = entry?.cells.some(({ status, unlisted, isRefused }) => status === 'fails' && !unlisted && !isRefused);
  return [entry?.isFolded !== true && fails, hasProblems, true].indexOf(true);
}

/** `rows` are the plugins that are counted. */
export function linesOf(
  { top, listing }: Found,
  rows: readonly PluginRow[],
  uncounted: readonly PluginRow[],
  entries: readonly EntryRow[] = [],
): Line[] {
  const plugins = new Map([...rows, ...uncounted].map((plugin) => [pathBelow(plugin.root, top), plugin]));
  const counted = new Set(rows);
  const listed = entries.map((entry): Line => {
    const { key, name, folder, address, isFolded } = entry;
    const plugin = folder === undefined ? undefined : plugins.get(folder);
    return {
      key: `entry ${key}`,
      name: name.slice(0, 100),
      where: folder ?? ((address && addressInWords(address)) || undefined),
      group: isFolded ? 'elsewhere' : undefined,
      hasProblems: entry.hasProblems || plugin?.hasFaults === true,
      entry,
      plugin,
    };
  });
  for (const { folder } of entries.flatMap(({ cells }) => cells)) if (folder !== undefined) plugins.delete(folder);
  const rest = Array.from(plugins, ([where, plugin]): Line => {
    const isCounted = counted.has(plugin);
    return {
      key: `plugin ${where}`,
      name: nameOf(plugin.root, plugin.summary),
      where,
      group: Array.isArray(listing) ? 'unlisted' : isCounted ? undefined : plugin.aside,
      hasProblems: isCounted && plugin.hasProblems,
      plugin,
    };
  });
  return [...listed.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)), ...rest];
}

/** The lines whose every folder is checked, in the order that they came, so that none moves under the pointer. */
export function earlyLines(early: Found): Line[] {
  const order = new Map(early.others.map(({ root }, index) => [pathBelow(root, early.top), index]));
  const { rows, uncounted } = overviewOf(early.plugins);
  return linesOf(early, [...rows, ...uncounted], [], marketIn(early)?.entries)
    .map((line) => {
      const folders = line.entry ? line.entry.cells.flatMap(({ folder }) => folder ?? []) : [line.where ?? ''];
      return { line, at: Math.max(-1, ...folders.map((folder) => order.get(folder) ?? Infinity)) };
    })
    .filter(({ at }) => at !== Infinity)
    .toSorted((a, b) => a.at - b.at)
    .map(({ line }) => line);
}
