import type { Files } from '../base/files/tree.ts';
import { skipRefusal } from '../base/limits.ts';
import { inspectEveryLayout } from '../layouts/inspect.ts';
import { marketFoldersOf } from '../layouts/market-files.ts';
import { Parts } from '../layouts/parts.ts';
import { SYNC_RECORD } from '../layouts/sync-record.ts';
import { unpredictedIn } from '../layouts/unpredicted.ts';
import type { PluginFacts } from '../load/load.ts';
import type { CommandFix } from './choices/command-to-skill.ts';
import { KnownComponents, portableComponents } from './components.ts';
import type { Component } from './components.ts';
import { KINDS } from './kinds.ts';
import { marketFaults } from './market-faults.ts';
import { ModelledResult } from './modelled.ts';
import type { LoadOptions } from './options.ts';
import { isModelled } from './profile.ts';
import type { ClientProfile, ModelledClient } from './profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS, RUN_CLIENTS } from './profiles.ts';
import type { Reading } from './readings.ts';
import { declaredResult, profileResult } from './result.ts';
import type { ClientResult } from './result.ts';
import type { ModelRun } from './run/model-run.ts';
import { runClient } from './run/run.ts';

/** One plugin, by the specification and in any client. */
export interface Survey {
  facts: PluginFacts;
  parts: Parts;
  /** Every component that the specification or a client that we ran finds. */
  components: readonly Component[];
  /** What else it holds, by path or field. */
  unpredicted: string[];
  /** The specification, and then each client that we ran. */
  counted: readonly ClientResult[];
  /** What each of those clients found, file by file. */
  runs: readonly ModelRun[];
  /** A modelled client has a reading of its own. */
  resultFor: (client: ClientProfile, reading?: Reading) => Promise<ClientResult>;
}

/** By each command's name. Only in the Agent Plugins format is `skills/` sure to be read. */
async function commandFixesOf(
  facts: PluginFacts,
  parts: Parts,
  runs: readonly ModelRun[],
): Promise<Map<string, CommandFix>> {
  const commands = runs.flatMap(({ found }) => found.command.entries.flatMap(({ prompt }) => prompt ?? []));
  if (facts.subject.format !== 'portable' || commands.length === 0) return new Map();
  const skills = runs.flatMap(({ found }) => found.skill.entries.map((entry) => KINDS.skill.identityOf(entry.facts)));
  return (await import('./choices/command-to-skill.ts')).commandsToSkills(parts, commands, new Set(skills));
}

/** `clients` are those that the counts include. */
export async function surveyPlugin(
  files: Files,
  { draft, entry }: LoadOptions,
  clients: readonly ModelledClient[] = RUN_CLIENTS,
): Promise<Survey> {
  const own = await inspectEveryLayout(files, { draft });
  // The preview of the draft is ours, and changes nothing in a real client.
  const parts = new Parts(own.version?.draft ? await inspectEveryLayout(files, {}) : own);
  const runs = new Map<ModelledClient, ModelRun>();
  for (const client of clients) runs.set(client, await runClient(client, parts, entry));
  const hasMarketplace = marketFoldersOf(files).length > 0;
  const hasCopies = own.subject.format === 'portable' && files.root.children.has(SYNC_RECORD);
  const faults = [
    ...(hasMarketplace ? await marketFaults(files, [...runs.values()], own.found) : []),
    ...(hasCopies ? await (await import('./copies/findings.ts')).copyFaults(parts, [...runs.values()]) : []),
  ];
  const facts = faults.length > 0 ? { ...own, found: [...own.found, ...faults] } : own;
  const portable = portableComponents(facts);
  const asSkills = await commandFixesOf(facts, parts, [...runs.values()]);
  const components = new KnownComponents();
  components.add(portable);
  const spec = profileResult(facts, FULL_CLIENT, 'spec');
  const known = new Map<ModelledClient, ClientResult>();

  async function modelled(client: ModelledClient): Promise<ClientResult> {
    const run = runs.get(client) ?? (await runClient(client, parts, entry));
    const matches = components.match(run);
    if (clients.includes(client)) components.add(matches.keys());
    const result = new ModelledResult(facts, run, portable, matches, asSkills);
    known.set(client, result);
    return result;
  }

  async function resultFor(client: ClientProfile, reading: Reading = 'spec'): Promise<ClientResult> {
    if (isModelled(client)) return known.get(client) ?? modelled(client);
    const result = client === FULL_CLIENT && reading === 'spec' ? spec : profileResult(facts, client, reading);
    if (!client.basis) return result;
    const real: ClientResult[] = [];
    for (const other of NAMED_CLIENTS) if (isModelled(other) && !other.isOutsider) real.push(await resultFor(other));
    return declaredResult(result, spec, real, [...components.all]);
  }

  const counted = [spec];
  for (const client of clients) counted.push(await modelled(client));
  // Past a limit, each client's result is unknown, and says why.
  const unpredicted = (await unpredictedIn(parts).catch(skipRefusal)) ?? [];
  return { facts, parts, unpredicted, components: [...components.all], counted, runs: [...runs.values()], resultFor };
}
