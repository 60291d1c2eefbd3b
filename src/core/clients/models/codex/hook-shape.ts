// What Codex can read as a hooks file. One value that does not fit costs the whole file.
import { itemsOf, repeatedMembers, textAt, valuesIn } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CODEX_FORM } from '../../../formats/hooks.ts';
import { all, BOOLEAN, fields, listOf, matching, NEVER, OBJECT, STRING, where } from '../shape.ts';
import type { Shape } from '../shape.ts';
import { optional } from './values.ts';

type Shapes = Record<string, Shape>;

/** A field that it knows may appear only once. */
function record(required: Shapes, rest: Shapes, others?: Shape): Shape {
  return all(fields(required, rest, others), (node) => {
    const repeat = repeatedMembers(node, 1).find(({ name }) => Object.hasOwn({ ...required, ...rest }, name));
    return repeat && { node: repeat.key, field: [repeat.name] };
  });
}

function hasNull(node: JsonNode): boolean {
  return node.children ? valuesIn(node).some(hasNull) : node.type === 'null';
}

// The length tells `7` from `7.0`, which it refuses.
const COUNT = where(
  ({ value, length }) => Number.isInteger(value) && value >= 0 && value < 2 ** 64 && String(value).length === length,
);

const TYPE = { type: matching(/^(command|mcp_tool|prompt|agent)$/) };
const SHARED = {
  ...optional('timeout', COUNT),
  ...optional('statusMessage', STRING),
  ...optional('onFailure', matching(/^(continue|block)$/)),
};
const BY_TYPE = new Map([
  [
    'command',
    record(
      { command: STRING },
      {
        ...SHARED,
        async: BOOLEAN,
        ...optional('commandWindows command_windows', STRING),
        ...optional('additionalContextLimit', COUNT),
      },
    ),
  ],
  [
    'mcp_tool',
    record(
      { server: STRING, tool: STRING },
      {
        ...SHARED,
        input: all(
          OBJECT,
          where((node) => !hasNull(node)),
        ),
      },
    ),
  ],
]);

const HANDLER = all(record(TYPE, {}), (node) => BY_TYPE.get(textAt(node, 'type') ?? '')?.(node));
const GROUPS = listOf(record({}, { ...optional('matcher', STRING), hooks: listOf(HANDLER) }));
const EVENTS = record({}, Object.fromEntries(Object.keys(CODEX_FORM.events).map((event) => [event, GROUPS])));

const TOP = record({}, { ...optional('description', STRING), hooks: EVENTS }, NEVER);

/** Its parser also takes a list of two for the values of `description` and `hooks`, in that order. */
export const HOOKS_FILE: Shape = (node) => {
  const [description, events, more] = itemsOf(node);
  return description?.type === 'string' && events && !more ? EVENTS(events) : TOP(node);
};

/** Codex's regular expressions are Rust's. This rewrites what only they allow, and finds what only JavaScript's do. */
export function isValidMatcher(matcher: string): boolean {
  const pattern = matcher
    .replaceAll(/\\(?:[pPxu]\{\w{1,40}\}|[\W_])/g, 'x')
    .replaceAll(/\(\?(?:[imsxuUR-]+\)|([imsxuUR-]*:|P?<\w+>))/g, (_whole, opens) => (opens ? '(' : ''))
    .replaceAll(/(?<=[^(][*+?])[*+?]+/g, '');
  if (/\(\?|\\[^aAbBdDfnpPrsStuUvwWxz]|\[\^?\]|(?<!\[)\{(?!\d+(,\d*)?\})/.test(pattern)) return false;
  try {
    return matcher === '*' || RegExp(pattern) instanceof RegExp;
  } catch {
    return false;
  }
}
