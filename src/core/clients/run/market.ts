// What one client makes of a folder's marketplace files, before it installs any plugin.
import type { Files, FolderNode } from '../../base/files/tree.ts';
import { groupBy } from '../../base/group-by.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { formatCount } from '../../base/text/wording.ts';
import { marketFoldersOf } from '../../layouts/market-files.ts';
import type { MarketEntry, MarketFile, MarketFolder } from '../../layouts/market-files.ts';
import type { JsonPart } from '../../layouts/parts.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { noteOf } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import type { EntryQuirk, MarketModel, MarketQuirk } from '../models/market.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import { judgeEntry, quirkNotes } from './judge.ts';

export interface Offer {
  entry: MarketEntry;
  /** Left out for a plugin in another repository. */
  folder: string | undefined;
  /** On the entry alone. */
  decision: LoadDecision;
}

export interface MarketVerdict {
  /** The one that the client takes. */
  file: MarketFile;
  decision: LoadDecision;
  offers: Offer[];
  byFolder: ReadonlyMap<string | undefined, Offer[]>;
}

function notesOn<Part extends JsonPart>(
  client: ClientProfile,
  quirks: readonly MarketQuirk<Part>[],
  part: Part,
  refusesFile: boolean,
): Fact[] {
  const hits = quirks.map(({ when }) => when(part));
  return quirkNotes(client, quirks, hits, part, part.facts.location).map((note) =>
    isFactOf(note, rules.refuses)
      ? noteOf(rules.cannotInstall, note.location, { ...note.data, refusesFile }, note.fixes)
      : note,
  );
}

/** It keeps every refusal, so that an author sees all the mistakes at once. */
function decisionFrom(notes: readonly Fact[]): LoadDecision {
  const refusals = notes.filter(({ rule }) => rule === rules.cannotInstall);
  return refusals[0] ? { status: 'failed', cause: refusals[0], notes: refusals } : { status: 'loaded', notes };
}

function judgeMarket(
  client: ClientProfile,
  market: MarketModel,
  file: MarketFile,
  origin?: string,
  root?: FolderNode,
): MarketVerdict {
  const { json, entries } = file;
  const folderOf = market.folderOf ?? ((entry: MarketEntry) => entry.folder);
  function notesOnEntry(entry: MarketEntry, refusesFile: boolean): Fact[] {
    const isAsked = (quirk: EntryQuirk<never>): boolean => refusesFile === (quirk.refusesFile ?? false);
    return [
      ...notesOn(client, market.entry.filter(isAsked), entry, refusesFile),
      ...(root
        ? notesOn(
            client,
            market.entryFiles?.filter(isAsked) ?? [],
            { ...entry, folder: folderOf(entry), root },
            refusesFile,
          )
        : []),
    ];
  }
  const reading = judgeEntry(client, { tolerates: market.tolerates }, file);
  const notes = [
    ...(json ? notesOn(client, market.file, { ...file, json, origin }, true) : []),
    ...entries.flatMap((entry) => notesOnEntry(entry, true)),
  ];
  // A plugin that is checked alone needs only its own entries judged.
  const offers = entries.map((entry): Offer => {
    let decision: LoadDecision | undefined;
    return {
      entry,
      folder: folderOf(entry),
      get decision() {
        return (decision ??= decisionFrom(notesOnEntry(entry, false)));
      },
    };
  });
  // An entry that the client cannot use still says which plugin its author meant.
  const meant = (offer: Offer): string | undefined =>
    offer.folder === offer.entry.folder || offer.decision.status === 'loaded' ? offer.folder : offer.entry.folder;
  const decision = reading.status === 'loaded' ? decisionFrom(notes) : reading;
  return { file, decision, offers, byFolder: groupBy(offers, meant) };
}

// Every plugin of a repository asks about the same file.
const verdicts = new WeakMap<MarketFile, Map<string, { root?: FolderNode; verdict: MarketVerdict }>>();

/** Gives `undefined` if the folder has no file that the client reads. */
export async function verdictOn(
  client: ClientProfile,
  market: MarketModel,
  { files, root }: MarketFolder,
  origin: string | undefined,
): Promise<MarketVerdict | undefined> {
  const file = await market.places.flatMap((place) => files.get(place) ?? [])[0]?.();
  if (!file) return undefined;
  if (file.entries.length > LIMITS.marketplaceEntries)
    throw new Refusal(`A marketplace lists over ${formatCount(LIMITS.marketplaceEntries)} plugins. ${OUR_LIMIT}`);
  const seen = market.entryFiles && root;
  const known = verdicts.get(file) ?? new Map<string, { root?: FolderNode; verdict: MarketVerdict }>();
  const key = `${client.id} ${origin}`;
  const last = known.get(key);
  const verdict = last && last.root === seen ? last.verdict : judgeMarket(client, market, file, origin, seen);
  verdicts.set(file, known.set(key, { root: seen, verdict }));
  return verdict;
}

/** Where one plugin stands in the marketplace that a client takes. */
export interface Listed {
  /** Left out when the repository has marketplaces, and none for this client. */
  verdict?: MarketVerdict;
  /** Its entries there, the one that it is installed as first. */
  offers: Offer[];
}

/** The outermost marketplace that lists it counts. Gives `undefined` when there is none around it for any client. */
export async function listedIn(
  client: ClientProfile,
  market: MarketModel,
  files: Files,
  entryName: () => Promise<string>,
): Promise<Listed | undefined> {
  let unlisted: Listed | undefined;
  for (const folder of marketFoldersOf(files)) {
    const verdict = await verdictOn(client, market, folder, files.origin);
    const offers = [folder.way, ...folder.aliases].flatMap((way) => verdict?.byFolder.get(way) ?? []);
    if (!unlisted?.verdict) unlisted = { verdict, offers: [] };
    if (offers.length === 0) continue;
    const name = offers.length > 1 ? await entryName() : undefined;
    const rank = ({ entry, decision }: Offer): number =>
      2 * Number(entry.name === name) + Number(decision.status === 'loaded');
    return { verdict, offers: offers.toSorted((a, b) => rank(b) - rank(a)) };
  }
  return unlisted;
}
