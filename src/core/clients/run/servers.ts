import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { JsonPart, Parts } from '../../layouts/parts.ts';
import { normalPath } from '../../layouts/skill-search.ts';
import { transportNote } from '../apply.ts';
import type { ClientLayout, Opened, ServerReading } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import { below, LOADS, noteOf, stoppedBy } from '../ruling.ts';
import { judgeFile } from './judge.ts';
import type { Entry, Loaded, Source } from './loading.ts';

function wrappedServers(top: JsonNode, isInline: boolean): JsonNode | undefined {
  return isInline ? top : valueOf(top, 'mcpServers');
}

type ServerEntry = Required<Entry>;

function withoutRepeats(client: ClientProfile, { sameServer: trait }: ServerReading, entries: ServerEntry[]): Entry[] {
  const firstNames = new Map<string, string>();
  return entries.map((entry) => {
    const { facts, ruling, declared } = entry;
    const key = ruling.status === 'loaded' ? trait?.keyOf(declared.node) : undefined;
    if (!trait || key === undefined) return entry;
    const detail = firstNames.get(key);
    if (detail !== undefined)
      return { ...entry, ruling: stoppedBy(noteOf(rules.refuses, facts.location, { client, trait, detail })) };
    firstNames.set(key, facts.subject.name);
    return entry;
  });
}

export async function loadServers(
  client: ClientProfile,
  layout: ClientLayout,
  opened: Opened,
  parts: Parts,
  manifest: JsonPart | undefined,
): Promise<Loaded> {
  const { plugin } = opened;
  const { serversIn = wrappedServers, file: fileJudge, judge, lastWins } = layout.servers;
  const written = await layout.servers.sources(opened);
  const sources: Source[] = [];
  const entries = new Map<string, ServerEntry>();
  for (const source of new Set(written.flatMap((one) => (typeof one === 'string' ? (normalPath(one) ?? []) : one)))) {
    const isInline = typeof source !== 'string';
    const file = isInline ? manifest : await plugin.json(source);
    if (!file) continue;
    const holder = isInline ? LOADS : await judgeFile(client, fileJudge, { ...file, plugin });
    sources.push({ path: file.path, ruling: holder });
    if (!file.json) continue;
    for (const member of membersOf(serversIn(isInline ? source : file.json.root, isInline)).values()) {
      const earlier = entries.get(member.name)?.ruling.status;
      if (earlier === 'loaded' && !lastWins) continue;
      const server = await parts.server(file.json.document, member);
      const own = await judgeFile(client, judge, { ...server, ...opened });
      const lack = !layout.why && own.status === 'loaded' ? transportNote(client, server.facts) : undefined;
      const ruling = below(holder, lack ? { status: 'ignored', notes: [lack] } : own);
      if (!earlier || ruling.status === 'loaded')
        entries.set(member.name, { facts: server.facts, ruling, declared: server });
    }
  }
  return { sources, entries: withoutRepeats(client, layout.servers, [...entries.values()]) };
}
