// What each client that we ran installs from a repository's marketplace. It is plain data.
import type { Files } from '../base/files/tree.ts';
import { unique } from '../base/group-by.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../base/limits.ts';
import { memoised } from '../base/memoised.ts';
import { textAt, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import { isUncertain } from '../clients/decision.ts';
import type { LoadDecision } from '../clients/decision.ts';
import { byKind } from '../clients/kinds.ts';
import type { ByKind } from '../clients/kinds.ts';
import { missingFolderOf, verdictsIn } from '../clients/market-faults.ts';
import type { ClientResult } from '../clients/result.ts';
import { unknown } from '../clients/rules.ts';
import { surveyPlugin } from '../clients/survey.ts';
import type { Survey } from '../clients/survey.ts';
import { folderBehind } from '../layouts/market-files.ts';
import type { MarketEntry } from '../layouts/market-files.ts';
import type { Fact } from '../load/rules/inspection.ts';
import { countOf } from './counts.ts';
import { traitIn } from './finding.ts';
import { wordingOf } from './messages/index.ts';
import { NOT_CHECKED } from './obstacle.ts';
import type { Obstacle } from './obstacle.ts';
import type { ClientCount, Location } from './types.ts';

export interface ListedEntry {
  name: string;
  location: Location;
  /** Its folder, behind any symlink, if that exists. */
  folder?: string;
  /** For a plugin in another repository: its source's text fields, such as `repo`, `url`, `path` and `ref`. They are not masked. */
  address?: Record<string, string>;
  obstacle?: Obstacle;
}

export interface ClientListing {
  client: string;
  /** The file that it takes. Left out when there is none. */
  path?: string;
  /** What that file calls the marketplace. */
  name?: string;
  /** Why it refuses that file. */
  obstacle?: Obstacle;
  entries: ListedEntry[];
}

/** What a client makes of one entry, once it has the entry's folder. */
export interface EntryResult {
  client: string;
  name: string;
  obstacle?: Obstacle;
  count: ClientCount;
  /** The names of what loads, by kind. */
  loads: ByKind<string[]>;
}

export interface InstallRow extends Partial<Obstacle> {
  client: string;
  name: string;
  status: 'installs' | 'fails' | 'elsewhere';
  /** Set if it fails only because the client's marketplace has no such entry, or the client has no marketplace here. */
  unlisted?: true;
  /** From the top of the repository. */
  folder?: string;
  count?: ClientCount;
  loads: ByKind<string[]>;
}

function obstacleFrom(fact: Fact): Obstacle {
  return { reason: wordingOf(fact).message, about: traitIn(fact)?.trait.about ?? fact.rule.title };
}

function obstacleOf(decision: LoadDecision): Obstacle | undefined {
  const doubt = isUncertain(decision) && decision.notes.find(({ rule }) => rule === unknown);
  if (doubt) return { ...obstacleFrom(doubt), uncertain: true };
  return decision.cause && obstacleFrom(decision.cause);
}

function addressOf({ json }: MarketEntry): Record<string, string> {
  const source = valueOf(json.root, 'source');
  const fields = ['source', 'repo', 'url', 'path', 'ref', 'sha', 'package'].flatMap((field) => {
    const text = textAt(source, field) ?? (field === 'url' ? textOf(source) : undefined);
    return text === undefined ? [] : [[field, text] as const];
  });
  return Object.fromEntries(fields);
}

/** It reads only the marketplace files at the top of `files`. Throws a `Refusal` if one is past a limit. */
export async function listingOf(files: Files): Promise<ClientListing[]> {
  return (await verdictsIn(files)).map(({ client, verdict }) => ({
    client: client.id,
    path: verdict?.file.path,
    name: textAt(verdict?.file.json?.root, 'name'),
    obstacle: verdict && obstacleOf(verdict.decision),
    entries: (verdict?.offers ?? []).map((offer): ListedEntry => {
      const { entry, decision } = offer;
      const written = decision.status === 'loaded' ? offer.folder : entry.folder;
      const missing = missingFolderOf(files, offer);
      return {
        name: entry.name,
        location: entry.facts.location,
        folder: folderBehind(files, written),
        address: written === undefined ? addressOf(entry) : undefined,
        obstacle: missing ? { ...obstacleFrom(missing), about: 'no such folder' } : obstacleOf(decision),
      };
    }),
  }));
}

const TOO_MANY_ENTRIES = `Too many entries of the marketplace share one folder for each to be checked. ${OUR_LIMIT}`;

interface ResultByEntry {
  survey: Survey;
  result: ClientResult;
  name: string;
}

function resultOf({ survey, result, name }: ResultByEntry): EntryResult {
  const rows = result.tree(survey.components).children.flatMap(({ children }) => children);
  const loaded = rows.filter(
    ({ facts, decision }) => decision.status === 'loaded' && !isUncertain(decision) && !('isCopy' in facts.subject),
  );
  return {
    client: result.client.id,
    name,
    obstacle: obstacleOf(result.plugin),
    count: countOf(result, survey),
    loads: byKind((kind) => loaded.flatMap(({ facts: { subject } }) => (subject.kind === kind ? subject.name : []))),
  };
}

/** Each further entry for a folder has all its components, and its marketplace, checked again. */
function hasTooManyEntries({ counted, components }: Survey): boolean {
  return counted.some(({ listed: { offers = [], verdict } = {} }) => {
    const further = unique(offers, ({ entry }) => entry.name).length - 1;
    return further * (components.length + (verdict?.offers.length ?? 0)) > LIMITS.repeatedChecks;
  });
}

/**
 * For every entry that names the surveyed folder. One that the survey did not install it as takes a survey of its own.
 * Throws a `Refusal` if those are too many.
 */
export const resultsByEntry = memoised(async (survey: Survey): Promise<readonly ResultByEntry[]> => {
  if (hasTooManyEntries(survey)) throw new Refusal(TOO_MANY_ENTRIES);
  const { files } = survey.parts;
  const others = new Map<string, Survey>();
  const results: ResultByEntry[] = [];
  for (const [column, result] of survey.counted.entries()) {
    for (const [index, { entry }] of (result.listed?.offers ?? []).entries()) {
      const { name } = entry;
      const own = index === 0 ? survey : (others.get(name) ?? (await surveyPlugin(files, { entry: name })));
      if (index > 0) others.set(name, own);
      results.push({ survey: own, result: own.counted[column] ?? result, name });
    }
  }
  return results;
});

export async function installsAt(survey: Survey): Promise<EntryResult[]> {
  if (!hasTooManyEntries(survey)) return (await resultsByEntry(survey)).map(resultOf);
  const obstacle = { ...NOT_CHECKED, reason: TOO_MANY_ENTRIES };
  return survey.counted.flatMap((result) => {
    const [first, ...others] = (result.listed?.offers ?? []).map(({ entry }) => entry.name);
    if (first === undefined) return [];
    const own = resultOf({ survey, result, name: first });
    return [own, ...others.map((name) => ({ ...own, name, obstacle }))];
  });
}
