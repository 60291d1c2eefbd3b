import hooks from '../../../../schemas/1.1.0/hooks.schema.json' with { type: 'json' };
import { masked } from '../../base/masking/likely.ts';
import { code } from '../../base/masking/quoting.ts';
import { itemsOf, membersOf, repeatedMembers, textOf, typeInWords, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import type { Launch } from '../../report/types.ts';
import { versionIn } from '../../spec/identifiers.ts';
import type { LoadContext } from '../context/context.ts';
import * as validators from '../draft/validators.generated.js';
import { renameField } from '../fixes/common-fixes.ts';
import { otherLayout } from '../ignored/rules.ts';
import { describeMissingSchema, describeWrongSchema } from '../manifest/rules.ts';
import { checkArgs } from '../mcp/args.ts';
import { checkCommand } from '../mcp/command.ts';
import { textField } from '../mcp/entry.ts';
import type { Entry } from '../mcp/entry.ts';
import { checkStartedFiles } from '../mcp/started-files.ts';
import { locate, locateMissing, readJsonObject, reportRepeats } from '../reading/json-file.ts';
import type { JsonFile } from '../reading/json-file.ts';
import { describeUnknownField, describeWrongType } from '../reading/syntax-rules.ts';
import { ignoredFacts, Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import type { Rule, Wording } from '../rules/rule.ts';
import { shapeFaults } from '../schema/shape.ts';
import type { ShapeFault } from '../schema/shape.ts';
import type { Addition } from '../versions.ts';
import * as rules from './rules.ts';

const PATH = 'hooks.json';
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
  if (reader.resolve('hooks/hooks.json').kind !== 'file') return [type];
  return [
    type,
    ignoredFacts(
      { kind: 'path', name: 'hooks/hooks.json', folder: false },
      'package/rest',
      otherLayout,
      { path: 'hooks/hooks.json' },
      undefined,
    ),
  ];
}

function reportFault(
  inspection: Inspection,
  rule: Rule<[Wording]>,
  document: TextDocument,
  fault: ShapeFault,
  owner: string,
): void {
  if (fault.kind === 'type')
    return inspection.report(rule, locate(document, fault.node), describeWrongType(document, fault));
  if (fault.kind === 'unknown')
    return inspection.report(rule, locate(document, fault.member.key), describeUnknownField(document, fault, owner));
  const { field, misspelt } = fault;
  const hint = misspelt ? `Rename ${code(misspelt.name)} to ${code(field)}.` : 'Add it.';
  return inspection.report(rule, locateMissing(document, fault), {
    message: `${owner} has no ${code(field)}.`,
    hint,
    fixes: [misspelt && renameField(document, misspelt, field)],
  });
}

function checkTopLevel(context: LoadContext, inspection: Inspection, { document, root }: JsonFile): Promise<Facts[]> {
  const { id } = context.version;
  reportRepeats(inspection, document, repeatedMembers(root, 2), '7.3.1');
  const faults = shapeFaults({ schema: top, validate: validators.hooksTop }, root);

  inspection.begin('hooks/version');
  const schema = valueOf(root, '$schema');
  const missing = faults.find((fault) => fault.kind === 'missing' && fault.field === '$schema');
  if (missing?.kind === 'missing')
    inspection.report(
      rules.wrongVersion,
      locateMissing(document, missing),
      describeMissingSchema(document, missing, 'hooks', id),
    );
  if (schema && versionIn('hooks', textOf(schema)) !== id)
    inspection.report(rules.wrongVersion, locate(document, schema), describeWrongSchema(document, schema, 'hooks', id));

  inspection.begin('hooks/fields');
  for (const fault of faults)
    if (fault !== missing) reportFault(inspection, rules.topLevel, document, fault, '`hooks.json`');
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
  if (!EVENTS.includes(name))
    inspection.report(rules.unknownEvent, locate(document, key), document, member, EVENTS, nearSpelling(name, free));
  if (itemsOf(value).length === 0) inspection.report(rules.noHandlers, locate(document, value), document, value);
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
    inspection.report(rules.invalidHandler, location, {
      message: `A handler must be an object, not ${typeInWords(node.type)}.`,
      hint: 'Write it as `{ "command": "…" }`.',
    });
    return inspection.facts({ kind: 'handler', name }, '7.3.1', location);
  }
  reportRepeats(inspection, document, repeatedMembers(node, 2), '7.3.1');
  for (const fault of shapeFaults({ schema: handler, validate: validators.handler }, node))
    reportFault(inspection, rules.invalidHandler, document, fault, 'A handler');
  const entry: Entry = { reader, inspection, document, node, started: [] };
  const command = textField(entry, 'command');
  if (command) checkCommand(entry, command);
  const launch: Launch = { transport: 'stdio', command: masked(command?.text ?? ''), args: checkArgs(entry), env: [] };
  await checkStartedFiles(entry);
  return inspection.facts(
    { kind: 'handler', name, launch: inspection.hasError ? undefined : launch },
    '7.3.1',
    location,
  );
}

const eventSchemas = Object.fromEntries(
  Object.entries(events.properties).map(([name, event]) => [name, { ...event, items: handler }]),
);

export const HOOKS: Addition = {
  paths: [PATH, 'hooks'],
  inspect: inspectHooks,
  schema: { ...top, properties: { ...top.properties, hooks: { ...top.properties.hooks, properties: eventSchemas } } },
};
