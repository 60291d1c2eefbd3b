import { readServerLists } from '../../layouts/servers.ts';
import { normalPath } from '../../layouts/skill-search.ts';
import { needsShell } from '../../load/mcp/stdio-rules.ts';
import { transportNote } from '../apply.ts';
import { below, ignoredFor, LOADS, noteOf, stoppedBy, withNote } from '../decision.ts';
import { factsOf } from '../fact-tests.ts';
import type { ServerReader } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import type { Installation } from './install.ts';
import { judgeFile } from './judge.ts';
import type { Entry, Found, Source } from './model-run.ts';

type ServerEntry = Entry & Required<Pick<Entry, 'declared'>>;

function withoutRepeats(client: ClientProfile, { sameServer: trait }: ServerReader, entries: ServerEntry[]): Entry[] {
  const firstNames = new Map<string, string>();
  return entries.map((entry) => {
    const { facts, decision, declared } = entry;
    const key = decision.status === 'loaded' ? trait?.keyOf(declared.node) : undefined;
    if (!trait || key === undefined) return entry;
    const detail = firstNames.get(key);
    if (detail !== undefined)
      return { ...entry, decision: stoppedBy(noteOf(rules.refuses, facts.location, { client, trait, detail })) };
    firstNames.set(key, facts.subject.name);
    return entry;
  });
}

export async function loadServers({ client, layout, opened, parts, manifest }: Installation): Promise<Found> {
  const { plugin } = opened;
  const { file: fileJudge, judge, order, isSound, spoils, where } = layout.servers;
  // A client passes over a path that is written to leave the plugin.
  const written = (await layout.servers.sources(opened)).filter(
    (one) => typeof one !== 'string' || normalPath(one) !== undefined,
  );
  const lists = await readServerLists(plugin, manifest?.json, written, layout.servers, isSound);
  const sources: Source[] = [];
  const entries = new Map<string, ServerEntry>();
  for (const { path, file = path === undefined ? manifest : undefined, members } of lists) {
    if (!file) continue;
    const holder = path === undefined ? LOADS : await judgeFile(client, fileJudge, { ...file, plugin });
    sources.push({ path: file.path, decision: holder });
    if (!file.json) continue;
    for (const member of members) {
      const earlier = entries.get(member.name);
      const isLoaded = earlier?.decision.status === 'loaded';
      if (isLoaded && order !== 'last-wins') continue;
      const server = await parts.server(file.json.document, member);
      const own = await judgeFile(client, judge, { ...server, ...opened });
      const lack = layout.isPortable && own.status === 'loaded' ? transportNote(client, server.facts) : undefined;
      // The report has the specification's findings only for `mcp.json`, and this one holds in any file.
      const shell = own.status === 'loaded' && file.path !== 'mcp.json' && server.facts.found.find(factsOf(needsShell));
      const decision = below(holder, lack ? ignoredFor(lack) : shell ? withNote(own, shell) : own);
      if (earlier && decision.status !== 'loaded' && !spoils?.(member.value, earlier.declared.node)) continue;
      // One that failed keeps no place in the order, which decides between servers that are the same.
      if (!isLoaded) entries.delete(member.name);
      entries.set(member.name, { facts: server.facts, decision, declared: server });
    }
  }
  return {
    sources,
    entries: withoutRepeats(client, layout.servers, [...entries.values()]),
    where,
  };
}
