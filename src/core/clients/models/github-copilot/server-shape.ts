// If one server fails these checks, no server in the same file loads.
import { membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { hasTarget } from '../../../formats/github-copilot.ts';
import { BOOLEAN, ofType, STRING, STRING_MAP, STRINGS, where } from '../shape.ts';

const FLAG_OR_OBJECT = ofType('boolean', 'object');
const LOCAL = { command: STRING, args: STRINGS, env: STRING_MAP, cwd: STRING };
const REMOTE = { url: STRING, headers: STRING_MAP };
const OWN = {
  tools: STRINGS,
  timeout: where(({ value }) => Number.isInteger(value) && value > 0),
  disabled: BOOLEAN,
  displayName: STRING,
  disableToolCache: BOOLEAN,
  auth: FLAG_OR_OBJECT,
  oidc: FLAG_OR_OBJECT,
};
const OWN_REMOTE = { oauthClientId: STRING, oauthPublicClient: BOOLEAN };

export function isLocal(server: JsonNode): boolean {
  const type = valueOf(server, 'type');
  return type ? /^(stdio|local)$/.test(textOf(type) ?? '') : membersOf(server).has('command');
}

/** The first field that is missing or has the wrong type. It ignores fields that it does not know. */
function invalidFieldOf(server: JsonNode): string | undefined {
  const members = membersOf(server);
  const type = valueOf(server, 'type');
  if (type && !/^(stdio|local|http|streamable-http|sse)$/.test(textOf(type) ?? '')) return 'type';
  const required = isLocal(server) ? 'command' : 'url';
  if (!members.has(required)) return required;
  const checks = Object.entries({ ...OWN, ...(isLocal(server) ? LOCAL : { ...REMOTE, ...OWN_REMOTE }) });
  return checks.find(([name, shape]) => {
    const value = valueOf(server, name);
    return value && shape(value);
  })?.[0];
}

/** The path of the invalid field: `search.url`. */
export function ownFault({ name, value: server }: Member): string | undefined {
  if (!hasTarget(server) || /^\s*$|[\p{Cc}}]|^\/|\/$|\/\//u.test(name)) return name;
  // It looks at the URL before it fills in any placeholder.
  const field = invalidFieldOf(server) ?? (isLocal(server) || isUrl(textAt(server, 'url') ?? '') ? undefined : 'url');
  return field && `${name}.${field}`;
}

/** In `mcp.json`, it first drops each server that does not have the specification's shape. */
export function portableFault(member: Member): string | undefined {
  const { value: server } = member;
  const known = ['type', ...Object.keys(isLocal(server) ? LOCAL : REMOTE)];
  const isKept =
    /^(stdio|streamable-http|sse)$/.test(textAt(server, 'type') ?? '') &&
    [...membersOf(server).keys()].every((name) => known.includes(name)) &&
    invalidFieldOf(server) === undefined;
  return isKept ? ownFault(member) : undefined;
}
