import hooks from '../../../../schemas/1.1.0/hooks.schema.json' with { type: 'json' };
import { itemsOf, membersOf, repeatedMembers, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { CLAUDE_HOOKS } from '../../formats/claude-code.ts';
import { masked } from '../../masking/likely.ts';
import { COMPONENT_TYPES } from '../../spec/components.ts';
import { versionIn } from '../../spec/identifiers.ts';
import type { ComponentType, LoadContext } from '../context/context.ts';
import { renameField, wrapInList } from '../fixes/common-fixes.ts';
import { otherLayout } from '../ignored/rules.ts';
import { checkArgs } from '../mcp/args.ts';
import { checkCommand } from '../mcp/command.ts';
import { textField } from '../mcp/entry.ts';
import type { Entry } from '../mcp/entry.ts';
import { checkStartedFiles } from '../mcp/started-files.ts';
import {
  reportMissingField,
  reportMissingSchema,
  reportUnknownField,
  reportWrongSchema,
  reportWrongType,
} from '../reading/field-faults.ts';
import { locate, readJsonObject, reportRepeats } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import { factOf, ignoredFacts, Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import type { Rule } from '../rules/rule.ts';
import type { Launch } from '../rules/subject.ts';
import * as validators from '../schema/draft-validators.generated.js';
import type { FieldData } from '../schema/field-data.ts';
import { shapeFaults } from '../schema/shape.ts';
import type { ShapeFault } from '../schema/shape.ts';
import * as rules from './rules.ts';

const [PATH] = COMPONENT_TYPES.hooks.paths;
const { top, events, handler } = hooks.$defs;
const EVENTS = Object.keys(events.properties);

/** Draft §7.3. */
async function inspectHooks(context: LoadContext): Promise<Facts[]> {
  const { reader } = context;
  const inspection = new Inspection('hooks/find');
  const file = reader.findFile(inspection, PATH, '7.3.2');
  let children: Facts[] = [];
  if (typeof file !== 'string') {
    inspection.begin('hooks/parse');
    const json = await readJsonObject(reader, inspection, file, '7.3.2');
    if (json && !json.isGuess) children = await checkTopLevel(context, inspection, json);
  }
  const type = inspection.facts(
    { kind: 'hooks', name: PATH, present: file !== 'missing' },
    '7.3',
    typeof file === 'string' ? { path: PATH } : file.location,
    children,
  );
  const path = CLAUDE_HOOKS;
  if (reader.resolve(path).kind !== 'file') return [type];
  const fact = factOf('package/rest', otherLayout, { path }, { client: undefined });
  return [type, ignoredFacts({ kind: 'path', name: path, folder: false }, fact)];
}

function reportFault(inspection: Inspection, rule: Rule<FieldData>, document: TextDocument, fault: ShapeFault): void {
  if (fault.kind === 'type') reportWrongType(inspection, rule, document, fault);
  else if (fault.kind === 'unknown') reportUnknownField(inspection, rule, document, fault);
  else reportMissingField(inspection, rule, document, fault);
}

function checkTopLevel(context: LoadContext, inspection: Inspection, { document, root }: JsonFile): Promise<Facts[]> {
  const { id } = context.version;
  reportRepeats(inspection, document, repeatedMembers(root, 2), '7.3.1');
  const faults = shapeFaults({ schema: top, validate: validators.hooksTop }, root);

  inspection.begin('hooks/version');
  const schema = valueOf(root, '$schema');
  const missing = faults.find((fault) => fault.kind === 'missing' && fault.field === '$schema');
  const expected = { file: 'hooks', version: id } as const;
  if (missing?.kind === 'missing') reportMissingSchema(inspection, rules.wrongVersion, document, missing, expected);
  if (schema && versionIn('hooks', textOf(schema)) !== id)
    reportWrongSchema(inspection, rules.wrongVersion, document, schema, expected);

  inspection.begin('hooks/fields');
  for (const fault of faults) if (fault !== missing) reportFault(inspection, rules.topLevel, document, fault);
  const members = membersOf(valueOf(root, 'hooks'));
  const free = EVENTS.filter((event) => !members.has(event));
  return Promise.all([...members.values()].map((member) => inspectEvent(context, document, member, free)));
}

async function inspectEvent(
  context: LoadContext,
  document: TextDocument,
  member: Member,
  free: string[],
): Promise<Facts> {
  const { name, key, value, property } = member;
  const inspection = new Inspection('event/known');
  if (!EVENTS.includes(name)) {
    const meant = nearSpelling(name, free);
    const fixes = meant === undefined ? [] : [renameField(document, member, meant)];
    inspection.report(rules.unknownEvent, locate(document, key), { event: name, known: EVENTS, meant }, { fixes });
  }
  if (itemsOf(value).length === 0) {
    const fixes = value.type === 'object' ? [wrapInList(document, value)] : [];
    inspection.report(rules.noHandlers, locate(document, value), { found: value.type }, { fixes });
  }
  const handlers = await Promise.all(
    itemsOf(value).map((node, index) => inspectHandler(context, document, node, `${name}[${index}]`)),
  );
  return inspection.facts({ kind: 'event', name }, '7.3.1', locate(document, property), handlers);
}

async function inspectHandler(
  { reader }: LoadContext,
  document: TextDocument,
  node: JsonNode,
  name: string,
): Promise<Facts> {
  const inspection = new Inspection('handler/fields');
  const location = locate(document, node);
  if (node.type !== 'object') {
    inspection.report(rules.invalidHandler, location, { kind: 'not-an-object', found: node.type });
    return inspection.facts({ kind: 'handler', name }, '7.3.1', location);
  }
  reportRepeats(inspection, document, repeatedMembers(node, 2), '7.3.1');
  for (const fault of shapeFaults({ schema: handler, validate: validators.handler }, node))
    reportFault(inspection, rules.invalidHandler, document, fault);
  const entry: Entry = { reader, inspection, document, node, started: [] };
  const command = textField(entry, 'command');
  if (command) checkCommand(entry, command);
  const launch: Launch = { transport: 'stdio', command: masked(command?.text ?? ''), args: checkArgs(entry), env: [] };
  await checkStartedFiles(entry);
  return inspection.facts({ kind: 'handler', name, launch }, '7.3.1', location);
}

const eventSchemas = Object.fromEntries(
  Object.entries(events.properties).map(([name, event]) => [name, { ...event, items: handler }]),
);

export const HOOKS: ComponentType = {
  ...COMPONENT_TYPES.hooks,
  inspect: inspectHooks,
  schemaIn: () => ({
    ...top,
    properties: { ...top.properties, hooks: { ...top.properties.hooks, properties: eventSchemas } },
  }),
};
