// One client's files, as each step of `sync` finds them.
import type { Files } from '../../base/files/tree.ts';
import { lastOfEach } from '../../base/group-by.ts';
import { OUR_LIMIT, Refusal } from '../../base/limits.ts';
import { textAt } from '../../base/syntax/json-nodes.ts';
import { isUncertain } from '../../clients/decision.ts';
import { modelOf } from '../../clients/models/index.ts';
import type { RunClient } from '../../clients/profile.ts';
import type { Entry, ModelRun } from '../../clients/run/model-run.ts';
import { runClient } from '../../clients/run/run.ts';
import { BUNDLE } from '../../formats/claude-code.ts';
import type { Format } from '../../formats/format.ts';
import { formatOf, FORMATS } from '../../formats/index.ts';
import { portableServersOf, serverSetOf, serverSetOfEntry } from '../../layouts/drift/server-sets.ts';
import type { PortableServers, ServerSet } from '../../layouts/drift/server-sets.ts';
import { serverGaps } from '../../layouts/drift/servers.ts';
import type { Gap } from '../../layouts/drift/servers.ts';
import { marketplaceEntries } from '../../layouts/marketplaces.ts';
import type { Description } from '../../layouts/marketplaces.ts';
import { Parts } from '../../layouts/parts.ts';
import { readSyncRecord } from '../../layouts/sync-record.ts';
import type { SyncRecord } from '../../layouts/sync-record.ts';
import type { Change } from '../../load/fixes/fix.ts';
import { inspectPlugin } from '../../load/load.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';
import type { Item } from '../item.ts';

export interface SyncOptions {
  /** Where the two disagree, the portable files win. Otherwise the client's side is left as it is. */
  followsPortable: boolean;
  /** It gives no edit that only notes, for later runs, what agrees today. */
  isCheck?: boolean;
}

/** The changes that the guard takes or leaves together. */
export interface Step {
  /** To start a sentence: what is not done if it is left out. */
  undone: string;
  changes: Change[];
  /** No file is out of date without it. */
  isOptional?: boolean;
  /** The servers that it adds, for the record. */
  writes?: { file: string; names: string[] };
  /** What it does, where the names of the files do not say. */
  done?: Item[];
}

export interface Portable {
  parts: Parts;
  manifest: JsonFile;
  servers: PortableServers | undefined;
  /** Left out when it cannot be read. */
  record: SyncRecord | undefined;
}

/** What repeats the portable files for one client: either its own files, or its entries in marketplaces. */
export interface SyncState extends Portable {
  client: RunClient;
  descriptions: Description[];
  sets: ServerSet[];
  gaps: Gap[];
  /** Set for a client that reads no portable file, and so needs these files even if they are not there. */
  needs?: { format: Format; manifest: string; found: ReadonlyMap<string, Entry> };
}

function errorIn(facts: readonly Fact[] = []): Fact | undefined {
  return facts.find(({ severity }) => severity === 'error');
}

function brokenFile(fault: Fact, path: string): Refusal {
  return new Refusal(`${wordingOf(fault).message} Fix or remove ${code(path)} first.`);
}

/** Gives `undefined` for a file that is not there. One that cannot be read is never written over. */
export async function readOwn(parts: Parts, path: string): Promise<JsonFile | undefined> {
  const part = await parts.json(path);
  const fault = errorIn(part?.facts.found);
  if (fault) throw brokenFile(fault, path);
  return part?.json;
}

export async function readPortable(files: Files): Promise<Portable> {
  const facts = await inspectPlugin(files, {});
  const parts = new Parts(facts);
  const fault = errorIn(facts.found) ?? errorIn((await parts.json('mcp.json'))?.facts.found);
  const manifest = (await parts.json('plugin.json'))?.json;
  if (fault || !manifest)
    throw new Refusal(
      `Clients’ own files are generated from \`plugin.json\` and \`mcp.json\`, so fix this error first: ${fault ? wordingOf(fault).message : '`plugin.json` cannot be read.'}`,
    );
  return { parts, manifest, servers: await portableServersOf(parts), record: await readSyncRecord(files) };
}

async function stateOf(portable: Portable, own: Omit<SyncState, keyof Portable | 'gaps'>): Promise<SyncState> {
  const { parts, servers } = portable;
  return { ...portable, ...own, gaps: servers ? await serverGaps(parts, servers, own.sets) : [] };
}

/** Symlinks can lead to one file twice. */
function distinct(descriptions: readonly Description[]): Description[] {
  return lastOfEach(descriptions, ({ json }) => json.document.file);
}

function serversFoundBy({ client, layout, plugin, found }: ModelRun): Map<string, Entry> {
  // The model gave up at a limit. Servers that the client already has would look missing, and be written again.
  if (!layout && isUncertain(plugin))
    throw new Refusal(`${client.label}’s files in this plugin are too large or too many to read. ${OUR_LIMIT}`);
  for (const { path, decision } of found.server.sources) if (decision.cause) throw brokenFile(decision.cause, path);
  return new Map(found.server.entries.map((entry) => [entry.facts.subject.name, entry]));
}

/** The files of the client's own format, and those of any other whose manifest it takes in place of the portable one. */
export async function readOwnFiles(portable: Portable, client: RunClient): Promise<SyncState> {
  const { parts } = portable;
  const run = await runClient(client, parts);
  const format = FORMATS.find(({ model }) => model === client.id);
  const taken = run.layout?.isPortable ? undefined : run.layout?.manifest;
  const manifests: Description[] = [];
  for (const path of [...(format?.manifests ?? []), ...(taken && taken !== 'plugin.json' ? [taken] : [])]) {
    const json = await readOwn(parts, path);
    if (json) manifests.push({ path, json });
  }
  const [manifest] = format?.manifests ?? [];
  const needs = client.isOutsider && format && manifest ? { format, manifest, found: serversFoundBy(run) } : undefined;
  const descriptions = distinct(manifests);
  const sets = await Promise.all(descriptions.map(({ path, json }) => serverSetOf(parts, formatOf(path), json)));
  if (needs && sets.length === 0) sets.push(await serverSetOf(parts, needs.format, undefined));
  for (const { path } of sets.flatMap(({ lists }) => lists))
    if (path !== undefined && !BUNDLE.test(path)) await readOwn(parts, path);
  return stateOf(portable, { client, descriptions, sets, needs });
}

/** The plugin's entries in the marketplace files that the client can read. */
export async function readEntries(portable: Portable, client: RunClient): Promise<SyncState> {
  const { parts, manifest } = portable;
  const places = (await modelOf(client)).market?.places ?? [];
  const entries = await marketplaceEntries(parts.files, textAt(manifest.root, 'name'));
  const descriptions = distinct(entries.filter(({ path }) => places.includes(path.replace(/^(\.\.\/)+/, ''))));
  const sets = await Promise.all(descriptions.map((entry) => serverSetOfEntry(parts, entry)));
  return stateOf(portable, { client, descriptions, sets });
}
