// If one server fails these checks, no server in the same file loads.
import { itemsOf, membersOf, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { hasTarget } from '../../../formats/github-copilot.ts';

type Check = (node: JsonNode) => boolean;

const isText: Check = ({ type }) => type === 'string';
const isFlag: Check = ({ type }) => type === 'boolean';
const isFlagOrObject: Check = ({ type }) => type === 'boolean' || type === 'object';
const isTextList: Check = (node) => node.type === 'array' && itemsOf(node).every(isText);
const isTextMap: Check = (node) =>
  node.type === 'object' && [...membersOf(node).values()].every(({ value }) => isText(value));

const LOCAL = { command: isText, args: isTextList, env: isTextMap, cwd: isText };
const REMOTE = { url: isText, headers: isTextMap };
const OWN: Record<string, Check> = {
  tools: isTextList,
  timeout: ({ value }) => Number.isInteger(value) && value > 0,
  disabled: isFlag,
  displayName: isText,
  disableToolCache: isFlag,
  auth: isFlagOrObject,
  oidc: isFlagOrObject,
};
const OWN_REMOTE = { oauthClientId: isText, oauthPublicClient: isFlag };

export function isLocal(server: JsonNode): boolean {
  const type = valueOf(server, 'type');
  return type ? /^(stdio|local)$/.test(textOf(type) ?? '') : membersOf(server).has('command');
}

/** The first field that is missing or has the wrong type. It ignores fields that it does not know. */
function misfitIn(server: JsonNode): string | undefined {
  const members = membersOf(server);
  const type = valueOf(server, 'type');
  if (type && !/^(stdio|local|http|streamable-http|sse)$/.test(textOf(type) ?? '')) return 'type';
  const required = isLocal(server) ? 'command' : 'url';
  if (!members.has(required)) return required;
  const checks = Object.entries({ ...OWN, ...(isLocal(server) ? LOCAL : { ...REMOTE, ...OWN_REMOTE }) });
  return checks.find(([name, fits]) => {
    const value = valueOf(server, name);
    return value && !fits(value);
  })?.[0];
}

/** The path of the invalid field: `search.url`. */
export function ownFault({ name, value: server }: Member): string | undefined {
  if (!hasTarget(server) || /^\s*$|[\p{Cc}}]|^\/|\/$|\/\//u.test(name)) return name;
  // It looks at the URL before it fills in any placeholder.
  const field =
    misfitIn(server) ?? (isLocal(server) || isUrl(textOf(valueOf(server, 'url')) ?? '') ? undefined : 'url');
  return field && `${name}.${field}`;
}

/** In `mcp.json`, it first drops each server that does not have the specification's shape. */
export function portableFault(member: Member): string | undefined {
  const { value: server } = member;
  const known = ['type', ...Object.keys(isLocal(server) ? LOCAL : REMOTE)];
  const isKept =
    /^(stdio|streamable-http|sse)$/.test(textOf(valueOf(server, 'type')) ?? '') &&
    [...membersOf(server).keys()].every((name) => known.includes(name)) &&
    misfitIn(server) === undefined;
  return isKept ? ownFault(member) : undefined;
}
