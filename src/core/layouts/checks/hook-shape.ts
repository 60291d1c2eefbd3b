// The wrapper, events, groups and fields of hooks. What any one client accepts is sound here.
import { itemsOf, membersOf, repeatedMembers, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { CLAUDE_FORMAT } from '../../formats/claude-code.ts';
import { CODEX_FORMAT } from '../../formats/codex.ts';
import { HOOK_FORMS } from '../../formats/hooks.ts';
import type { HookForm } from '../../formats/hooks.ts';
import { COMMAND_KEYS } from '../../formats/index.ts';
import { removeField, renameField, wrapInList, wrapMembers } from '../../load/fixes/common-fixes.ts';
import { locate, locateObject, reportRepeats } from '../../load/reading/json-file.ts';
import { Inspection } from '../../load/rules/inspection.ts';
import type { Schema } from '../../spec/schemas.ts';
import type { Handler } from './hook-commands.ts';
import { addHooks, unquote, wrapInGroups } from './hook-fixes.ts';
import type { HookSource } from './hook-sources.ts';
import * as rules from './rules.ts';
import type { HookLevel } from './rules.ts';

type Level = HookLevel | 'events';
type Checking = HookSource & { inspection: Inspection };

function knownTo(forms: readonly HookForm[], level: Level): Map<string, Schema> {
  return new Map(forms.flatMap((form) => Object.entries(form[level])));
}

const KNOWN = {
  top: knownTo(HOOK_FORMS, 'top'),
  events: knownTo(HOOK_FORMS, 'events'),
  group: knownTo(HOOK_FORMS, 'group'),
  handler: knownTo(HOOK_FORMS, 'handler'),
};
const GROUPED = HOOK_FORMS.filter(({ isFlat }) => !isFlat);
const OF_GROUPED = { events: knownTo(GROUPED, 'events'), handler: knownTo(GROUPED, 'handler') };

const HANDLER_KEYS = ['type', 'url', 'prompt', ...COMMAND_KEYS];
/** JSON has no comments, so authors write these. Below the top, no client minds them. */
const REMARK = /^(description|name|id|comment|note|[_$/#].*)$/is;

/** The spelling of the file's own clients comes first. */
function meantBy(name: string, forms: readonly HookForm[], level: Level): string | undefined {
  return nearSpelling(name, [...knownTo(forms, level).keys(), ...KNOWN[level].keys()]);
}

function hasType(checking: Checking, node: JsonNode, keys: (string | number)[], schema: Schema): boolean {
  const { inspection, document } = checking;
  const { type: expected, items } = schema;
  if (node.type === expected) return true;
  const isLoneItem = expected === 'array' && node.type === (items?.type ?? 'object');
  const fix = isLoneItem ? wrapInList(document, node) : unquote(document, node, expected);
  const data = { kind: 'type', keys, expected, found: node.type } as const;
  inspection.report(rules.wrongType, locate(document, node), data, { fixes: [fix] });
  return false;
}

function checkFields(checking: Checking, object: JsonNode, level: HookLevel, members = membersOf(object)): void {
  const { inspection, document, forms, node: top } = checking;
  // Codex also reads plugins in Claude Code's format, but not a file with the `version` of the flat forms.
  const dropsFile =
    level === 'top' &&
    !valueOf(top, 'version') &&
    forms.some(({ format }) => format === CODEX_FORMAT || format === CLAUDE_FORMAT);
  for (const member of members.values()) {
    const { name, key, value } = member;
    const schema = KNOWN[level].get(name);
    if (schema) {
      if (value.type !== 'null' || name === 'hooks') hasType(checking, value, [name], schema);
      continue;
    }
    if (REMARK.test(name) && !dropsFile) continue;
    const near = meantBy(name, forms, level);
    const meant = near !== undefined && valueOf(object, near) ? undefined : near;
    const belongsIn = level === 'group' && KNOWN.handler.has(name) ? 'handler' : undefined;
    const fix = meant === undefined ? removeField(document, member) : renameField(document, member, meant);
    const data = { field: name, level, meant, belongsIn, dropsFile } as const;
    inspection.report(rules.unknownField, locate(document, key), data, { fixes: [fix] });
  }
}

/** An object with `hooks`, or a file without that, which then has its events at the top. */
function eventsOfTop(checking: Checking): Member[] {
  const { inspection, document, node, forms } = checking;
  const members = [...membersOf(node).values()];
  const loose = members.filter(({ name, value }) => value.children && meantBy(name, forms, 'events'));
  const others = new Map(members.flatMap((member) => (loose.includes(member) ? [] : [[member.name, member] as const])));
  const wrapper = others.get('hooks') ?? members.find(({ name }) => meantBy(name, forms, 'top') === 'hooks');
  if (loose[0]) {
    // Beside events, any other list is an event too.
    for (const member of wrapper ? [] : others.values())
      if (member.value.type === 'array' && !KNOWN.top.has(member.name)) others.delete(member.name);
    const events = members.filter(({ name }) => !others.has(name));
    const fixes = wrapper ? [] : [wrapMembers(document, events, 'hooks')];
    inspection.report(rules.noWrapper, locate(document, loose[0].key), { event: loose[0].name }, { fixes });
  } else if (!wrapper && !others.has('modules') && members.every(({ name }) => KNOWN.top.has(name))) {
    const fixes = [addHooks(document, node)];
    inspection.report(rules.noWrapper, locateObject(document, node), { event: undefined }, { fixes });
  }
  checkFields(checking, node, 'top', others);
  return [...members.filter(({ name }) => !others.has(name)), ...membersOf(wrapper?.value).values()];
}

function mayBeFlat({ forms, node: top }: Checking, event: string, handler: JsonNode): boolean {
  return (
    forms.some(({ isFlat, events }) => isFlat && Object.hasOwn(events, event)) ||
    // Clients read each other's manifests, so the file's own words count too.
    valueOf(top, 'version') !== undefined ||
    !OF_GROUPED.events.has(event) ||
    COMMAND_KEYS.some((key) => valueOf(handler, key) && !OF_GROUPED.handler.has(key))
  );
}

function handlersOfEvent(checking: Checking, member: Member): JsonNode[] {
  const { inspection, document, forms } = checking;
  const { name: event, key, value } = member;
  if (!KNOWN.events.has(event)) {
    if ((REMARK.test(event) || KNOWN.top.has(event)) && !value.children) return [];
    const meant = meantBy(event, forms, 'events');
    const isFree = meant !== undefined && !valueOf(member.property.parent, meant);
    const fix = isFree ? renameField(document, member, meant) : removeField(document, member);
    inspection.report(rules.noSuchEvent, locate(document, key), { event, meant }, { fixes: [fix] });
    // No client gets as far as what is in it.
    return [];
  }
  if (!hasType(checking, value, [event], { type: 'array' })) return [];

  const objectsIn = (list: JsonNode | undefined, name: string): JsonNode[] =>
    itemsOf(list).filter((item, index) => hasType(checking, item, [name, index], { type: 'object' }));
  const ungrouped: JsonNode[] = [];
  const handlers = objectsIn(value, event).flatMap((item) => {
    const names = [...membersOf(item).keys()];
    const list = names.find((name) => meantBy(name, [], 'group') === 'hooks');
    if (list === undefined && HANDLER_KEYS.some((name) => names.includes(name))) {
      if (!mayBeFlat(checking, event, item)) ungrouped.push(item);
      return item;
    }
    checkFields(checking, item, 'group');
    return list === undefined ? [] : objectsIn(valueOf(item, list), list);
  });
  if (ungrouped[0]) {
    const fixes = [wrapInGroups(document, ungrouped)];
    inspection.report(rules.noGroup, locateObject(document, ungrouped[0]), { event }, { fixes });
  }
  for (const handler of handlers) checkFields(checking, handler, 'handler');
  return handlers;
}

/** Gives the handlers. Those of a form that we do not know are found, and nothing is said about that form. */
export function checkShape(reported: Inspection, source: HookSource): Handler[] {
  const { document, node, isInline, forms } = source;
  const inspection = forms.length > 0 ? reported : new Inspection('package/rest');
  const checking = { ...source, inspection };
  if (node.type === 'null' || !hasType(checking, node, ['hooks'], { type: 'object' })) return [];
  reportRepeats(inspection, document, repeatedMembers(node), '7');
  // In a manifest, some clients take the events themselves, and others a file's whole content.
  const members = [...membersOf(node).values()];
  const mayBeBare = isInline && (members.length === 0 || forms.some(({ wrapsInline }) => !wrapsInline));
  const events = mayBeBare && !valueOf(node, 'hooks') ? members : eventsOfTop(checking);
  return events.flatMap((event) =>
    handlersOfEvent(checking, event).map((handler) => ({ document, event: event.name, node: handler })),
  );
}
