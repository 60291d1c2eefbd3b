// The warnings about a folder's own marketplaces, and about a listed plugin that a client refuses.
import { resolvePath } from '../base/files/resolve.ts';
import { baseName } from '../base/files/tree.ts';
import type { Files, FolderNode } from '../base/files/tree.ts';
import { groupBy, lastOfEach } from '../base/group-by.ts';
import { isFinalRefusal } from '../base/limits.ts';
import { memoised } from '../base/memoised.ts';
import { valueOf } from '../base/syntax/json-nodes.ts';
import type { Location } from '../base/text/location.ts';
import { marketplacesIn } from '../formats/manifests.ts';
import { unreadable } from '../layouts/drift/rules.ts';
import { folderBehind, ownMarketFolder } from '../layouts/market-files.ts';
import type { MarketFile } from '../layouts/market-files.ts';
import { pluginsIn } from '../layouts/roots.ts';
import { unlistedIn } from '../layouts/unlisted.ts';
import { changeTo } from '../load/fixes/common-fixes.ts';
import { locateObject } from '../load/reading/json-file.ts';
import { factOf, isFactOf } from '../load/rules/inspection.ts';
import type { Fact, Particulars } from '../load/rules/inspection.ts';
import type { Rule } from '../load/rules/rule.ts';
import { isUncertain } from './decision.ts';
import * as rules from './market-rules.ts';
import { modelOf } from './models/index.ts';
import { MISSING_FOLDER, spotAt } from './models/market-quirks.ts';
import type { RunClient } from './profile.ts';
import { RUN_CLIENTS } from './profiles.ts';
import { cannotInstall } from './rules.ts';
import { verdictOn } from './run/market.ts';
import type { MarketVerdict, Offer } from './run/market.ts';
import type { ModelRun } from './run/model-run.ts';

export interface ClientVerdict {
  client: RunClient;
  /** Left out when the folder has no file that the client reads. */
  verdict: MarketVerdict | undefined;
}

/** For the marketplaces at the top of these files, and each client whose way of reading them we know. */
export async function verdictsIn(files: Files): Promise<ClientVerdict[]> {
  const folder = ownMarketFolder(files);
  const verdicts: ClientVerdict[] = [];
  for (const client of RUN_CLIENTS) {
    const { market } = await modelOf(client);
    if (market) verdicts.push({ client, verdict: await verdictOn(client, market, folder, files.origin) });
  }
  return verdicts;
}

function faultOf<Data extends object>(
  rule: Rule<Data>,
  location: Location,
  data: NoInfer<Data>,
  more?: Particulars,
): Fact {
  return factOf('package/rest', rule, location, data, { restsOn: [{ path: location.path, part: 'whole' }], ...more });
}

const placeKey = ({ path, range }: Location): string => `${path}:${range?.start.line}:${range?.start.column}`;

/** One for each mistake, however many clients stop at it. */
function refusals(verdicts: readonly MarketVerdict[]): Fact[] {
  const notes = verdicts.flatMap(({ decision, offers }) =>
    [{ decision, entry: undefined }, ...offers].flatMap(({ decision: own, entry }) =>
      own.notes.flatMap((note) => (isFactOf(note, cannotInstall) ? { note, name: entry?.name ?? '' } : [])),
    ),
  );
  const mistakes = groupBy(
    notes,
    ({ note: { location, data } }) => `${placeKey(location)} ${data.refusesFile} ${data.trait.about}`,
  );
  return Array.from(mistakes.values(), (alike) => {
    const [{ note, name }] = alike;
    const { location, fixes, data } = note;
    const fault = {
      clients: [...new Set(alike.map((one) => one.note.data.client))],
      trait: data.trait,
      detail: data.detail,
    };
    return data.refusesFile
      ? faultOf(rules.refused, location, fault, { fixes })
      : faultOf(rules.entryFails, location, { ...fault, name }, { fixes });
  });
}

function unreadableFile({ decision: { cause } }: MarketVerdict): Fact[] {
  if (!cause || cause.rule === cannotInstall) return [];
  return [
    faultOf(unreadable, cause.location, { fault: cause }, { fixes: cause.fixes, severity: cause.rule.limit && 'note' }),
  ];
}

const pluginsByName = memoised((top: FolderNode) => groupBy(pluginsIn(top), baseName));

export function missingFolderOf({ root }: Files, { entry, folder, decision }: Offer): Fact | undefined {
  if (folder === undefined || decision.status !== 'loaded' || resolvePath(root, folder).kind === 'folder')
    return undefined;
  const { json, name } = entry;
  const source = valueOf(json.root, 'source') ?? json.root;
  const [meant, other] = [...new Set([name, baseName(folder)])].flatMap(
    (one) => pluginsByName(root).get(one)?.slice(0, 2) ?? [],
  );
  const isClear = meant !== undefined && other === undefined && source.type === 'string';
  const fixes = isClear ? [changeTo(json.document, source, `./${meant}`, false)] : [];
  return faultOf(rules.missingFolder, spotAt(json, source).location, { name, folder }, { fixes });
}

function listIn({ json, path }: MarketFile): Location {
  return json ? locateObject(json.document, valueOf(json.root, 'plugins') ?? json.root) : { path };
}

function unlistedPlugins(files: Files, all: readonly MarketFile[], [first]: readonly MarketFile[]): Fact[] {
  // What a file that cannot be read lists is not known.
  if (!first || all.some(({ json }) => !json)) return [];
  const entries = all.flatMap((file) => file.entries);
  const listed = new Set(entries.flatMap(({ folder }) => folderBehind(files, folder) ?? []));
  // An entry with its name may be for a published copy of it, or has a warning of its own.
  const names = new Set(entries.flatMap(({ name, folder }) => (listed.has(folder ?? '\0') ? [] : name)));
  return unlistedIn(files.root, listed)
    .filter(({ folder, place }) => (place === 'beside' || place === 'apart') && !names.has(baseName(folder)))
    .map(({ folder, place }) =>
      faultOf(rules.unlistedPlugin, listIn(first), { folder }, { severity: place === 'beside' ? undefined : 'note' }),
    );
}

function differingLists(verdicts: readonly ClientVerdict[], taken: readonly MarketFile[]): Fact[] {
  const readable = taken.filter(({ json }) => json);
  return readable.flatMap((file) => {
    const own = new Set(file.entries.map(({ name }) => name));
    const lacks = readable.map(({ path, entries }) => ({
      other: path,
      names: entries.flatMap(({ name }) => (name === '' || own.has(name) ? [] : name)),
    }));
    const [most] = lacks.toSorted((a, b) => b.names.length - a.names.length);
    const clients = verdicts.flatMap(({ client, verdict }) => (verdict?.file === file ? client : []));
    return most?.names[0] === undefined ? [] : faultOf(rules.listsDiffer, listIn(file), { ...most, clients });
  });
}

async function ownFaults(files: Files): Promise<Fact[]> {
  const byClient = await verdictsIn(files);
  const verdicts = byClient.flatMap(({ verdict }) => verdict ?? []);
  const taken = lastOfEach(verdicts, ({ file }) => file.path).map(({ file }) => file);
  const all = await Promise.all([...ownMarketFolder(files).files.values()].map((read) => read()));
  const once = [
    ...verdicts.flatMap(unreadableFile),
    ...verdicts.flatMap(({ offers }) => offers.flatMap((offer) => missingFolderOf(files, offer) ?? [])),
  ];
  const byPlace = new Map(once.map((fault) => [placeKey(fault.location), fault]));
  // The warning of a missing folder also names those who refuse the whole marketplace for it.
  const others = refusals(verdicts).filter((refusal) => {
    const key = placeKey(refusal.location);
    const missing = byPlace.get(key);
    if (!missing || !isFactOf(missing, rules.missingFolder)) return true;
    if (!isFactOf(refusal, rules.refused) || refusal.data.trait !== MISSING_FOLDER) return true;
    byPlace.set(key, { ...missing, data: { ...missing.data, refusers: refusal.data.clients } });
    return false;
  });
  return [...byPlace.values(), ...others, ...unlistedPlugins(files, all, taken), ...differingLists(byClient, taken)];
}

function refusedPlugin({ client, listed, plugin }: ModelRun): Fact[] {
  const { verdict, offers: [offer] = [] } = listed ?? {};
  const { cause } = plugin;
  const isOffered = verdict?.decision.status === 'loaded' && offer?.decision.status === 'loaded';
  if (!isOffered || !cause || isUncertain(plugin)) return [];
  return [
    factOf(
      'package/rest',
      rules.pluginFails,
      cause.location,
      { client, path: verdict.file.path, cause },
      { fixes: cause.fixes },
    ),
  ];
}

/** A mistake that one of the `told` facts already underlines is left out. */
export async function marketFaults(files: Files, runs: readonly ModelRun[], told: readonly Fact[]): Promise<Fact[]> {
  const own = await ownFaults(files).catch((error: unknown) => {
    if (!isFinalRefusal(error)) throw error;
    const location = { path: marketplacesIn(files.root)[0] ?? 'plugin.json' };
    return [factOf('package/rest', unreadable, location, { refusal: error.message }, { severity: 'note' })];
  });
  const underlined = new Set(
    told.flatMap(({ severity, location }) => (severity === 'note' || !location.range ? [] : placeKey(location))),
  );
  const refused = runs.filter(({ plugin: { cause } }) => !cause || !told.includes(cause)).flatMap(refusedPlugin);
  return [...own, ...refused].filter(({ location }) => !underlined.has(placeKey(location)));
}
