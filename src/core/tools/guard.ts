// The check that edits make no plugin of a source work less well.
import { applyEdits } from '../base/files/edits.ts';
import type { Edit } from '../base/files/edits.ts';
import { placesAfter, upFrom } from '../base/files/moves.ts';
import { isWithin, joinPath, nodeAt, pathBelow } from '../base/files/tree.ts';
import type { Files } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import { inLanes } from '../base/lanes.ts';
import type { OnProgress } from '../base/lanes.ts';
import { isFinalRefusal } from '../base/limits.ts';
import { isSameData } from '../base/same.ts';
import { modelOf } from '../clients/models/index.ts';
import { RUN_CLIENTS } from '../clients/profiles.ts';
import { listedIn } from '../clients/run/market.ts';
import { isOnlyMarketplace, pluginsIn } from '../layouts/roots.ts';
import { filesAt, folderAt, symlinkEndsIn } from '../layouts/source.ts';
import { sourceOf } from '../load/fixes/json-changes.ts';
import { lossInWords } from '../report/effect-words.ts';
import { effectBetween, plainEffect, receivedOf } from '../report/effect.ts';
import type { Effect, ExplainedEffect, PlaceOf } from '../report/effect.ts';
import { conditionOf } from '../report/received.ts';
import type { Received } from '../report/received.ts';

export interface PluginEffect<Row = Effect> {
  /** Its folder before the edits. */
  root: string;
  /** Empty if it has none. */
  name: string;
  effects: Row[];
}

export function placesInPlugin(root: string, placeOf: PlaceOf): PlaceOf {
  return (path) => pathBelow(placeOf(joinPath(root, path)), placeOf(root));
}

/** For each client: whether it takes the marketplace, and what that says of this plugin. */
async function listingsOf(files: Files): Promise<unknown[]> {
  const listings: unknown[] = [];
  for (const client of RUN_CLIENTS) {
    const { market } = await modelOf(client);
    const { verdict, offers = [] } =
      (market && (await listedIn(client, market, files, () => Promise.resolve('')))) ?? {};
    const decisions = [verdict ?? [], offers].flat().map(({ decision }) => conditionOf(decision));
    listings.push([
      verdict?.file.path,
      decisions,
      offers.map(({ entry: { json } }) => sourceOf(json.document, json.root)),
    ]);
  }
  return listings;
}

/** A change to one entry of a marketplace seldom concerns its other plugins, and those may be many. */
async function isUntouched(before: Files, after: Files): Promise<boolean> {
  if (!isSameData({ ...before, marketplacesAbove: [] }, { ...after, marketplacesAbove: [] })) return false;
  if (isSameData(before.marketplacesAbove, after.marketplacesAbove)) return true;
  try {
    return isSameData(await listingsOf(before), await listingsOf(after));
  } catch (error) {
    if (isFinalRefusal(error)) return false;
    throw error;
  }
}

/** Of these plugins, those that edits for the one at `root` may concern. An edit outside it, as to a marketplace, may concern any. */
export function pluginsConcerned(
  { root: top }: Files,
  plugins: readonly string[],
  root: string,
  edits: readonly Edit[],
): readonly string[] {
  const paths = edits.flatMap((edit) => ('from' in edit ? [edit.from, edit.to] : edit.path));
  if (!paths.every((path) => isWithin(path, root))) return plugins;
  // The plugins inside it and around it share its files, and so do those with a symlink to them.
  const shares = (path: string): boolean => isWithin(path, root) || isWithin(root, path);
  const symlinks = symlinkEndsIn(top);
  const linked = new Set(symlinks.flatMap(({ path, end }) => (shares(end) ? [...upFrom(path)] : [])));
  // A symlink to a folder with such a symlink leads there too. The loop also visits what it adds.
  const byEnd = groupBy(symlinks, ({ end }) => end);
  for (const folder of linked)
    for (const above of (byEnd.get(folder) ?? []).flatMap(({ path }) => [...upFrom(path)])) linked.add(above);
  return plugins.filter((one) => shares(one) || linked.has(one));
}

/** Judges any number of changes to one source. Their paths start at its top. */
export class Guard {
  readonly source: Files;
  readonly #roots: readonly string[];
  readonly #before = new Map<string, Received[]>();

  /** It watches `roots`, which need no manifest, and every other plugin of the source. */
  constructor(source: Files, roots: readonly string[]) {
    const isPlugin = (root: string): boolean => {
      const folder = folderAt(source.root, root);
      return !isOnlyMarketplace(folder) || pluginsIn(folder).size === 0;
    };
    this.source = source;
    this.#roots = [...new Set([...roots.filter(isPlugin), ...pluginsIn(source.root)])];
  }

  /** For each plugin whose files, or whose place in a marketplace, the edits change. */
  async explain(
    edits: readonly Edit[],
    { only = this.#roots, onProgress }: { only?: readonly string[]; onProgress?: OnProgress } = {},
  ): Promise<PluginEffect<ExplainedEffect>[]> {
    const changed = { ...this.source, root: applyEdits(this.source.root, edits) };
    const placeOf = placesAfter(edits);
    const touched: { root: string; before: Files; after: Files | false }[] = [];
    for (const root of only) {
      const before = filesAt(this.source, root);
      const after = nodeAt(changed.root, placeOf(root))?.kind === 'folder' && filesAt(changed, placeOf(root));
      if (!after || !(await isUntouched(before, after))) touched.push({ root, before, after });
    }
    return inLanes(
      touched,
      async ({ root, before, after }) => {
        const old = this.#before.get(root) ?? (await receivedOf(before));
        this.#before.set(root, old);
        const next = after ? await receivedOf(after) : [];
        const name = [...next, ...old].find(({ plugin }) => plugin.name)?.plugin.name ?? '';
        return { root, name, effects: effectBetween(old, next, placesInPlugin(root, placeOf)) };
      },
      onProgress,
    );
  }

  /** The first loss, in a sentence or two. */
  async harmOf(edits: readonly Edit[], only?: readonly string[]): Promise<string | undefined> {
    return lossInWords((await this.explain(edits, { only })).flatMap(({ effects }) => effects));
  }
}

export function plainEffects({ effects, ...rest }: PluginEffect<ExplainedEffect>): PluginEffect {
  return { ...rest, effects: effects.map(plainEffect) };
}

export async function effectsOfEdits(
  source: Files,
  edits: readonly Edit[],
  roots: readonly string[],
  onProgress?: OnProgress,
): Promise<PluginEffect[]> {
  return (await new Guard(source, roots).explain(edits, { onProgress })).map(plainEffects);
}

/** The steps that do no harm together, found by halves. `onHarm` is told of each other one. */
export async function harmless<Step>(
  steps: readonly Step[],
  harmOf: (steps: readonly Step[]) => Promise<string | undefined>,
  onHarm: (step: Step, harm: string) => void,
  kept: readonly Step[] = [],
): Promise<readonly Step[]> {
  const [first, second] = steps;
  const harm = first === undefined ? undefined : await harmOf([...kept, ...steps]);
  if (first === undefined || harm === undefined) return [...kept, ...steps];
  if (second === undefined) {
    onHarm(first, harm);
    return kept;
  }
  const half = steps.length >> 1;
  return harmless(steps.slice(half), harmOf, onHarm, await harmless(steps.slice(0, half), harmOf, onHarm, kept));
}
