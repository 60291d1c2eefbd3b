// For clients that read only the portable layout, and may refuse a whole plugin because of one server.
import { textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { ServerPart } from '../../layouts/parts.ts';
import type { Facts } from '../../load/rules/inspection.ts';
import type { FactTest } from '../fact-tests.ts';
import type { Installed, Quirk } from './model.ts';

export type Server = Pick<ServerPart, 'facts' | 'name' | 'node'>;

/** The servers in `mcp.json`, or none if the file itself has an error. */
export async function portableServers(plugin: Installed): Promise<Server[]> {
  const file = await plugin.json('mcp.json');
  if (!file || !isSound(file)) return [];
  return file.facts.children.flatMap((facts) => {
    const { name } = facts.subject;
    const node = valueOf(valueOf(file.json?.root, 'mcpServers'), name);
    return node ? { facts, name, node } : [];
  });
}

/** An unknown result is worth reporting only for a part that no error stops. */
export function isSound({ facts }: { facts: Facts }, tolerated?: FactTest): boolean {
  return facts.found.every((fact) => fact.severity !== 'error' || tolerated?.(fact));
}

/** For a client without `sse`. */
export function survives(server: Server, tolerated: FactTest, refusals: readonly Quirk<Server>[]): boolean {
  return (
    textAt(server.node, 'type') !== 'sse' &&
    isSound(server, tolerated) &&
    refusals.every(({ when }) => (when(server) ?? false) === false)
  );
}
