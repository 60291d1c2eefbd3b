// The hooks that Claude Code accepts. It ignores fields that it does not know.
import { itemsOf, textAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CLAUDE_FORM } from '../../../formats/hooks.ts';
import {
  all,
  ANY,
  BOOLEAN,
  fields,
  listOf,
  mapOf,
  matching,
  NEVER,
  OBJECT,
  STRING,
  STRING_MAP,
  STRINGS,
  where,
} from '../shape.ts';
import type { Shape } from '../shape.ts';
import { POSITIVE, URL_TEXT } from './schema.ts';

export function isEvent(name: string): boolean {
  return Object.hasOwn(CLAUDE_FORM.events, name);
}

const onFailure = matching(/^(continue|block)$/);
const HANDLERS = new Map([
  [
    'command',
    fields(
      { command: STRING },
      { onFailure, args: STRINGS, async: BOOLEAN, asyncRewake: BOOLEAN, shell: matching(/^(bash|powershell)$/) },
    ),
  ],
  ['prompt', fields({ prompt: STRING }, { model: STRING, continueOnBlock: BOOLEAN })],
  ['agent', fields({ prompt: STRING }, { model: STRING })],
  ['http', fields({ url: URL_TEXT }, { onFailure, headers: STRING_MAP, allowedEnvVars: STRINGS })],
  ['mcp_tool', fields({ server: STRING, tool: STRING }, { input: OBJECT })],
]);
const ANY_HANDLER = fields({}, { timeout: POSITIVE, if: STRING, statusMessage: STRING, once: BOOLEAN });

export const HANDLER: Shape = (node) =>
  all(ANY_HANDLER, HANDLERS.get(textAt(node, 'type') ?? '') ?? fields({ type: NEVER }))(node);
export const MATCHER = fields({}, { matcher: STRING });
export const FILE_FIELDS = fields({}, { description: STRING, modules: STRINGS });
const GROUPS = listOf(all(fields({ hooks: listOf(HANDLER) }), MATCHER));
/** In a marketplace entry, it passes over no mistake. */
export const SOUND_EVENTS = mapOf((name) => (isEvent(name) ? GROUPS : NEVER));

// The rest is about guards: hooks that can block a tool. It rejects a plugin rather than run it without one.

const GUARD = /^(PreToolUse|PermissionRequest|PreSkillShellCommand)$/;
const IS_UNUSED = where(({ type, children }) => type === 'null' || (type === 'array' && children?.length === 0));
const MOST_LEVELS = 3;

function isGroup(node: JsonNode): boolean {
  const hooks = valueOf(node, 'hooks');
  const isObject = hooks?.type === 'object' && (valueOf(hooks, 'type') ?? valueOf(node, 'matcher')) !== undefined;
  return isObject || itemsOf(hooks).length > 0;
}

const NO_GROUP = fields({}, { hooks: NEVER });

/** Nothing here looks like a guard. A group that is under no event may be one. */
function noGuard(isUnderEvent: boolean, levels = MOST_LEVELS): Shape {
  return (node) => {
    if (levels < 0 || !node.children) return undefined;
    if (node.type === 'array') return listOf(noGuard(isUnderEvent, levels - 1))(node);
    if (!isUnderEvent && isGroup(node)) return NO_GROUP(node);
    return mapOf((name) => noGuardAt(name, isUnderEvent, levels - 1))(node);
  };
}

function noGuardAt(name: string, isUnderEvent: boolean, levels?: number): Shape {
  return GUARD.test(name) ? IS_UNUSED : noGuard(isUnderEvent || isEvent(name), levels);
}

function unlessNull(shape: Shape): Shape {
  return (node) => (node.type === 'null' ? undefined : shape(node));
}

/** Any list here is taken for an event, even one that it does not know. */
const EVENTS = mapOf((name) =>
  GUARD.test(name) ? unlessNull(all(GROUPS, noGuard(true))) : (node) => noGuardAt(name, node.type === 'array')(node),
);

export const INLINE_GUARDS: Shape = (top) => (top.parent?.type === 'array' && isGroup(top) ? NO_GROUP : EVENTS)(top);

/** It looks for them in the manifest's other fields too, even in those that it does not know. */
export const MANIFEST_GUARDS = mapOf((name) =>
  /^(hooks|metadata|mcpServers|lspServers)$/.test(name) ? ANY : noGuardAt(name, false),
);

/** In a file that is an array, it looks only at the top of each object. */
const LISTED_GUARDS: Shape = (node) => {
  if (node.type === 'array') return listOf(LISTED_GUARDS)(node);
  if (node.type !== 'object') return undefined;
  return (isGroup(node) ? NO_GROUP : mapOf((name) => (GUARD.test(name) ? IS_UNUSED : ANY)))(node);
};

export const FILE_GUARDS: Shape = (top) => {
  if (top.type === 'array') return LISTED_GUARDS(top);
  if (isGroup(top)) return NO_GROUP(top);
  const hooks = valueOf(top, 'hooks');
  const hasGuard = hooks && noGuard(true, 0)(hooks);
  return all(
    mapOf((name) => (name === 'hooks' ? unlessNull(EVENTS) : noGuardAt(name, false))),
    hasGuard ? FILE_FIELDS : ANY,
  )(top);
};
