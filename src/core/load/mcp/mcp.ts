import { membersOf, repeatedMembers, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { Member } from '../../base/syntax/json-nodes.ts';
import { COMPONENT_TYPES } from '../../spec/components.ts';
import { versionIn } from '../../spec/identifiers.ts';
import type { ComponentType, LoadContext } from '../context/context.ts';
import { setSchema, wrapMembers } from '../fixes/common-fixes.ts';
import {
  reportMissingField,
  reportMissingSchema,
  reportUnknownField,
  reportWrongSchema,
  reportWrongType,
} from '../reading/field-faults.ts';
import { locate, readJsonObject, reportRepeats } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import { shapeFaults } from '../schema/shape.ts';
import type { ShapeFault } from '../schema/shape.ts';
import { addServers } from './fixes.ts';
import * as rules from './rules.ts';
import { inspectServer } from './server.ts';

const [PATH] = COMPONENT_TYPES.mcp.paths;
const SYNONYMS = new Map([['servers', 'mcpServers']]);

export const MCP: ComponentType = {
  ...COMPONENT_TYPES.mcp,
  inspect: inspectMcp,
  schemaIn: ({ shapes }) => shapes.mcpTop.schema,
};

/** §7.2. */
async function inspectMcp(context: LoadContext): Promise<Facts[]> {
  const { reader } = context;
  const inspection = new Inspection('mcp/find');
  const file = reader.findFile(inspection, PATH, '6.2');
  const subject = { kind: 'mcp', name: PATH, present: file !== 'missing' } as const;
  if (typeof file === 'string') return [inspection.facts(subject, '7.2', { path: PATH })];

  inspection.begin('mcp/parse');
  const json = await readJsonObject(reader, inspection, file, '7.2.2');
  const servers = json?.isGuess ? guessServers(json) : [];
  if (json && !json.isGuess) {
    for (const server of checkTopLevel(context, inspection, json))
      servers.push(await inspectServer(context, json.document, server));
  }
  return [inspection.facts(subject, '7.2', file.location, servers)];
}

/** Keeps the rows in place while the file is half typed. */
function guessServers({ document, root }: JsonFile): Facts[] {
  return [...membersOf(valueOf(root, 'mcpServers')).values()]
    .filter(({ value }) => value.type === 'object')
    .map(({ name, property }) => ({
      subject: { kind: 'server', name },
      section: '7.2.1',
      location: locate(document, property),
      checks: [],
      found: [],
      children: [],
    }));
}

function looksLikeServer({ value }: Member): boolean {
  return ['type', 'command', 'url'].some((field) => membersOf(value).has(field));
}

/** Gives the servers, from wherever the author put them. */
function checkTopLevel(context: LoadContext, inspection: Inspection, json: JsonFile): Member[] {
  const { document, root } = json;
  reportRepeats(inspection, document, repeatedMembers(root, 2), '7.2.1');
  const faults = shapeFaults(context.version.shapes.mcpTop, root, SYNONYMS);
  inspection.begin('mcp/version');
  checkVersion(context, inspection, json, faults);

  inspection.begin('mcp/fields');
  const noServers = faults.find((fault) => fault.kind === 'missing' && fault.field === 'mcpServers');
  const misspelt = noServers?.kind === 'missing' ? noServers.misspelt : undefined;
  const flat = new Set(noServers && !misspelt ? [...membersOf(root).values()].filter(looksLikeServer) : []);
  const [firstFlat] = flat;
  if (firstFlat) {
    const names = Array.from(flat, ({ name }) => name);
    inspection.report(
      rules.flatServers,
      locate(document, firstFlat.key),
      { names },
      { fixes: [wrapMembers(document, [...flat], 'mcpServers')] },
    );
  } else if (noServers?.kind === 'missing') {
    reportMissingField(inspection, rules.noServers, document, noServers, addServers(document, root));
  }
  for (const fault of faults) {
    if (fault.kind === 'type') reportWrongType(inspection, rules.serversNotAnObject, document, fault);
    if (fault.kind === 'unknown' && !flat.has(fault.member))
      reportUnknownField(inspection, rules.unknownField, document, fault);
  }
  return [...flat, ...membersOf(misspelt?.value ?? valueOf(root, 'mcpServers')).values()];
}

/** §10.1. When the manifest's own version is at fault, that is the one mistake, and it is not reported again here. */
function checkVersion(
  { version, declaredVersion }: LoadContext,
  inspection: Inspection,
  { document, root }: JsonFile,
  faults: ShapeFault[],
): void {
  const missing = faults.find((fault) => fault.kind === 'missing' && fault.field === '$schema');
  const expected = { file: 'mcp', version: version.id } as const;
  if (missing?.kind === 'missing') reportMissingSchema(inspection, rules.noSchema, document, missing, expected);
  const schema = valueOf(root, '$schema');
  if (!schema) return;
  const own = versionIn('mcp', textOf(schema));
  if (own === undefined) reportWrongSchema(inspection, rules.wrongSchema, document, schema, expected);
  else if (own !== version.id && own !== declaredVersion) {
    const fixes = [setSchema(document, schema, 'mcp', version.id, false)];
    inspection.report(rules.versionMismatch, locate(document, schema), { own, version: version.id }, { fixes });
  }
}
