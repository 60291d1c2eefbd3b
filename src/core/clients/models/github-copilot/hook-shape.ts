// What it asks of a hook's handlers. If one fails these checks, no hook in the same file loads.
import { itemsOf, membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { COPILOT_EVENTS } from '../../../formats/github-copilot.ts';
import { all, fields, matching, OBJECT, STRING, STRING_MAP, STRINGS, where } from '../shape.ts';
import type { Misfit } from '../shape.ts';

const SHELL_KEYS = ['command', 'bash', 'powershell', 'windows', 'linux', 'osx'];
const MATCHED = /^(preToolUse|preMcpToolCall|postToolUse|permissionRequest|subagentStart|preCompact|notification)$/;
const AUTHORISING = /^(preToolUse|preMcpToolCall|permissionRequest)$/;

const POSITIVE = where(({ type, value }) => type === 'number' && value > 0);
const TIMEOUTS = { timeout: POSITIVE, timeoutSec: POSITIVE };
const TEXTS = Object.fromEntries([...SHELL_KEYS, 'exec', 'cwd'].map((key) => [key, STRING]));

const COMMAND = all(fields({}, { ...TIMEOUTS, ...TEXTS, args: STRINGS, env: STRING_MAP }), (node) => {
  const hasShell = SHELL_KEYS.some((key) => valueOf(node, key));
  return hasShell === membersOf(node).has('exec') ? { node, field: [hasShell ? 'exec' : 'command'] } : undefined;
});
const HTTP = fields(
  {
    url: all(
      matching(/^\s*https?:/i),
      where((node) => isUrl(textOf(node) ?? '')),
    ),
  },
  { ...TIMEOUTS, headers: STRING_MAP, allowedEnvVars: STRINGS },
);
const PROMPT = fields({ prompt: matching(/^[^]/) });

export interface Handler {
  event: Member;
  group: JsonNode | undefined;
  node: JsonNode;
}

/** `field` starts below the event. */
export interface HookFault extends Misfit {
  problem: 'type' | 'empty-matcher' | 'plain-http' | 'field';
  event: string;
}

/** The handler's own, or else its group's if that is a string. Some events take none. */
export function matcherOf({ event, group, node }: Handler): Member | undefined {
  if (!MATCHED.test(COPILOT_EVENTS.get(event.name) ?? '')) return undefined;
  const shared = membersOf(group).get('matcher');
  return membersOf(node).get('matcher') ?? (shared?.value.type === 'string' ? shared : undefined);
}

export function hasInvalidMatcher(handler: Handler): boolean {
  const pattern = textOf(matcherOf(handler)?.value);
  // Under Claude Code's name for an event, it takes Claude Code's wildcard.
  if (pattern === undefined || (/^[A-Z]/.test(handler.event.name) && /^\*\*?$/.test(pattern))) return false;
  try {
    // It is only compiled. Copilot takes a group with flags, which some of the engines that we run in do not.
    return !new RegExp(`^(?:${pattern.replaceAll(/\(\?[ims-]+:/g, '(?:')})$`);
  } catch {
    return true;
  }
}

/** An item is a group only if its `hooks` is an array. */
export function handlersIn(event: Member): Handler[] {
  return itemsOf(event.value).flatMap((item): Handler[] => {
    const inner = valueOf(item, 'hooks');
    if (inner?.type !== 'array') return [{ event, group: undefined, node: item }];
    return itemsOf(inner).map((node) => ({ event, group: item, node }));
  });
}

function faultOf(handler: Handler): Omit<HookFault, 'event'> | undefined {
  const { event, node } = handler;
  const asField = (misfit: Misfit | undefined): Omit<HookFault, 'event'> | undefined =>
    misfit && { ...misfit, problem: 'field' };
  if (valueOf(node, 'hooks')?.type === 'array') return asField({ node, field: ['hooks'] });
  const name = COPILOT_EVENTS.get(event.name);
  if (name === undefined) return undefined;
  if (OBJECT(node)) return asField(OBJECT(node));

  const written = valueOf(node, 'type');
  const type = written ? textOf(written) : 'command';
  if (type === 'prompt' && name === 'sessionStart') return asField(PROMPT(node));
  if (type !== 'command' && type !== 'http') return { node: written ?? node, field: ['type'], problem: 'type' };
  const misfit = (type === 'http' ? HTTP : COMMAND)(node);
  if (misfit) return asField(misfit);
  const needsHttps = type === 'http' && (AUTHORISING.test(name) || itemsOf(valueOf(node, 'allowedEnvVars')).length > 0);
  if (needsHttps && !/^\s*https/i.test(textAt(node, 'url') ?? ''))
    return { node: valueOf(node, 'url') ?? node, field: ['url'], problem: 'plain-http' };
  const matcher = matcherOf(handler)?.value;
  if (!matcher || textOf(matcher)) return undefined;
  return { node: matcher, field: ['matcher'], problem: matcher.type === 'string' ? 'empty-matcher' : 'field' };
}

export function faultsIn(event: Member): HookFault[] {
  const { name, value } = event;
  // Under any other name than its own, it passes over an event that is no array.
  if (value.type !== 'array' && COPILOT_EVENTS.get(name) === name)
    return [{ node: value, field: [], problem: 'field', event: name }];
  return handlersIn(event).flatMap((handler) => {
    const fault = faultOf(handler);
    return fault ? { ...fault, event: name } : [];
  });
}

/** In an agent's own hooks it passes over nothing. */
export function isFlawless(event: Member): boolean {
  const isRead = COPILOT_EVENTS.has(event.name) && event.value.type === 'array';
  return isRead && faultsIn(event).length === 0 && !handlersIn(event).some(hasInvalidMatcher);
}
