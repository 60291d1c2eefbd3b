import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { JsonPart, Parts } from '../../layouts/parts.ts';
import { normalPath } from '../../layouts/skill-search.ts';
import { transportNote } from '../apply.ts';
import type { ClientLayout, Opened } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import { below, LOADS } from '../ruling.ts';
import { judgeEntry, judgeFile } from './judge.ts';
import type { Entry, Loaded, Source } from './loading.ts';

function wrappedServers(top: JsonNode, isInline: boolean): JsonNode | undefined {
  return isInline ? top : valueOf(top, 'mcpServers');
}

export async function loadServers(
  client: ClientProfile,
  layout: ClientLayout,
  opened: Opened,
  parts: Parts,
  manifest: JsonPart | undefined,
): Promise<Loaded> {
  const { plugin } = opened;
  const { serversIn = wrappedServers, file: fileJudge, judge } = layout.servers;
  const written = await layout.servers.sources(opened);
  const sources: Source[] = [];
  const entries = new Map<string, Entry>();
  for (const source of new Set(written.flatMap((one) => (typeof one === 'string' ? (normalPath(one) ?? []) : one)))) {
    const isInline = typeof source !== 'string';
    const file = isInline ? manifest : await plugin.json(source);
    if (!file) continue;
    const holder = isInline ? LOADS : await judgeFile(client, fileJudge, { ...file, plugin });
    sources.push({ path: file.path, ruling: holder });
    if (!file.json) continue;
    for (const member of membersOf(serversIn(isInline ? source : file.json.root, isInline)).values()) {
      const earlier = entries.get(member.name)?.ruling.status;
      if (earlier === 'loaded') continue;
      const server = await parts.server(file.json.document, member);
      const own = judgeEntry(client, judge, { ...server, plugin });
      const lack = !layout.why && own.status === 'loaded' ? transportNote(client, server.facts) : undefined;
      const ruling = below(holder, lack ? { status: 'ignored', notes: [lack] } : own);
      if (!earlier || ruling.status === 'loaded') entries.set(member.name, { facts: server.facts, ruling });
    }
  }
  return { sources, entries: [...entries.values()] };
}
