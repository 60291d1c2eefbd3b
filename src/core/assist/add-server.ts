import type { Edit } from '../files/edits.ts';
import type { Files } from '../files/tree.ts';
import { editsOf } from '../fixes/fix.ts';
import { indentUnit, insertInto, memberSource } from '../fixes/json-changes.ts';
import { Refusal } from '../limits.ts';
import { code } from '../rules/quoting.ts';
import type { Transport } from '../spec/clients.ts';
import { schemaId } from '../spec/identifiers.ts';
import { membersOf, valueOf } from '../syntax/json-nodes.ts';
import { readJsonAt } from '../syntax/read-json.ts';
import { jsonFileText, serverTemplate } from './templates.ts';

/** Adds a sound server to `mcp.json`, and makes the file if there is none. */
export async function addServer(files: Files, name: string, transport: Transport, version: string): Promise<Edit[]> {
  const server = serverTemplate(transport);
  const json = await readJsonAt(files, 'mcp.json');
  if (json === undefined) {
    const text = jsonFileText({ $schema: schemaId('mcp', version), mcpServers: { [name]: server } });
    return [{ op: 'write', path: 'mcp.json', content: { text } }];
  }
  const servers = typeof json === 'string' ? undefined : valueOf(json.root, 'mcpServers');
  if (typeof json === 'string' || servers?.type !== 'object')
    throw new Refusal('Repair `mcp.json` first: it has no readable `mcpServers`.');
  if (membersOf(servers).has(name)) throw new Refusal(`There is already a server named ${code(name)}.`);
  const source = memberSource(name, JSON.stringify(server, null, indentUnit(json.document)));
  return editsOf([insertInto(json.document, servers, source, 'last')]);
}
