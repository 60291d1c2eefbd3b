import { membersOf, repeatedMembers, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { TRANSPORTS } from '../../clients/profiles.ts';
import type { Transport } from '../../clients/profiles.ts';
import { fieldsOf } from '../../spec/schemas.ts';
import type { LoadContext } from '../context/context.ts';
import { locate, locateMissing, locateObject, reportRepeats } from '../reading/json-file.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import { shapeFaults } from '../schema/shape.ts';
import type { Entry } from './entry.ts';
import { checkRemote } from './remote.ts';
import * as rules from './server-rules.ts';
import { checkStartedFiles } from './started-files.ts';
import { checkStdio } from './stdio.ts';

const FIELD_SYNONYMS = new Map([
  ['transport', 'type'],
  ['cmd', 'command'],
  ['arguments', 'args'],
  ['environment', 'env'],
  ['workingDirectory', 'cwd'],
  ['httpUrl', 'url'],
  ['serverUrl', 'url'],
  ['http_headers', 'headers'],
]);

const TRANSPORT_SYNONYMS = new Map<string, Transport>([
  ['http', 'streamable-http'],
  ['https', 'streamable-http'],
  ['streamable', 'streamable-http'],
  ['remote', 'streamable-http'],
  ['local', 'stdio'],
]);

/** §7.2.1: one entry of `mcpServers`. */
export async function inspectServer(
  { reader, version }: LoadContext,
  document: TextDocument,
  { name, value: node, property }: Member,
): Promise<Facts> {
  const inspection = new Inspection('server/transport');
  const location = locate(document, property);
  const entry: Entry = { reader, inspection, document, node, started: [] };
  const transport = findTransport(entry, name);
  if (!transport) return inspection.facts({ kind: 'server', name }, '7.2.1', location);

  inspection.begin('server/fields');
  reportRepeats(inspection, document, repeatedMembers(node, 2), '7.2.1');
  const { stdio, remote } = version.shapes;
  const [shape, other] = transport === 'stdio' ? [stdio, remote] : [remote, stdio];
  for (const fault of shapeFaults(shape, node, FIELD_SYNONYMS)) {
    if (fault.kind === 'type') inspection.report(rules.wrongType, locate(document, fault.node), document, fault, node);
    else if (fault.kind === 'unknown') {
      const belongsToOther = fieldsOf(other.schema).includes(fault.member.name);
      inspection.report(
        rules.unknownField,
        locate(document, fault.member.key),
        document,
        fault,
        transport,
        belongsToOther,
      );
    } else if (fault.field !== 'type')
      inspection.report(rules.missingField, locateMissing(document, fault), document, fault, transport);
  }
  const launch = transport === 'stdio' ? checkStdio(entry) : checkRemote(entry, transport);
  await checkStartedFiles(entry);
  const section = transport === 'stdio' ? '7.2.1/stdio' : '7.2.1/remote';
  return inspection.facts(
    { kind: 'server', name, launch: inspection.hasError ? undefined : launch },
    section,
    location,
  );
}

/** Gives the transport to check the rest by: the declared one, or else the one that was plainly meant. */
function findTransport({ inspection, document, node }: Entry, name: string): Transport | undefined {
  if (node.type !== 'object') {
    inspection.report(
      rules.notAnObject,
      locate(document, node),
      node,
      ['type', 'command', 'args', 'cwd', 'url'].includes(name),
    );
    return undefined;
  }
  const typeNode = valueOf(node, 'type');
  if (!typeNode) {
    const likely = likelyTransports(node);
    const misspelt = [...membersOf(node).values()].find(
      (member) => FIELD_SYNONYMS.get(member.name) === 'type' || nearSpelling(member.name, ['type']),
    );
    inspection.report(
      rules.noType,
      misspelt ? locate(document, misspelt.key) : locateObject(document, node),
      document,
      node,
      likely,
      misspelt,
    );
    return likely[0];
  }
  const type = textOf(typeNode) ?? '';
  const declared = TRANSPORTS.find((transport) => transport === type);
  const [fitting, ...others] = likelyTransports(node);
  if (declared && fitting && ![fitting, ...others].some((one) => (one === 'stdio') === (declared === 'stdio'))) {
    inspection.report(rules.typeMismatch, locate(document, typeNode), document, typeNode, declared, fitting);
    return fitting;
  }
  if (declared === 'sse') inspection.report(rules.sseDeprecated, locate(document, typeNode));
  if (declared) return declared;
  const meant = transportMeantBy(type);
  inspection.report(rules.unknownType, locate(document, typeNode), document, typeNode, meant);
  return meant;
}

export function transportMeantBy(type: string): Transport | undefined {
  return TRANSPORT_SYNONYMS.get(type.toLowerCase()) ?? TRANSPORTS.find((transport) => nearSpelling(type, [transport]));
}

function likelyTransports(server: JsonNode): Transport[] {
  const url = textOf(valueOf(server, 'url') ?? valueOf(server, 'httpUrl') ?? valueOf(server, 'serverUrl'));
  const remote: Transport[] =
    url === undefined ? [] : /\/sse\/?(\?|$)/.test(url) ? ['sse', 'streamable-http'] : ['streamable-http'];
  return valueOf(server, 'command') ? ['stdio', ...remote] : remote;
}
