// Each fix makes one side say what the other does. None is safe, since only the author knows which side is right.
import { membersOf } from '../../base/syntax/json-nodes.ts';
import type { Member } from '../../base/syntax/json-nodes.ts';
import type { Fix, Splice } from '../../load/fixes/fix.ts';
import {
  appendMembers,
  insertInto,
  memberSource,
  removeMember,
  replaceNode,
  setText,
  sourceFor,
} from '../../load/fixes/json-changes.ts';
import { code } from '../../masking/quoting.ts';
import type { Difference } from '../server-meaning.ts';
import { serverField } from '../server-meaning.ts';
import type { DeclaredServer } from '../servers.ts';
import type { SpelledServer } from './spelling.ts';

function fileOf({ document }: DeclaredServer): string {
  return code(document.location.path);
}

function memberOf({ node }: DeclaredServer): Member | undefined {
  return [...membersOf(node.parent?.parent).values()].find(({ value }) => value === node);
}

export function addServer(holder: DeclaredServer, name: string, value: SpelledServer): Fix | undefined {
  if (holder.node.type !== 'object') return undefined;
  return {
    label: `Add it to ${fileOf(holder)}`,
    safe: false,
    changes: () => [appendMembers(holder.document, holder.node, [[name, value]])],
  };
}

export function removeServer(server: DeclaredServer): Fix {
  return {
    label: `Remove it from ${fileOf(server)}`,
    safe: false,
    changes: () => [memberOf(server) ?? []].flat().flatMap((member) => removeMember(server.document, member)),
  };
}

export function renameServer(server: DeclaredServer, name: string): Fix {
  return {
    label: `Use ${code(name)} in both files`,
    safe: false,
    changes: () => [memberOf(server) ?? []].flat().map(({ key }) => setText(server.document, key, name)),
  };
}

/** Only what differs changes, so that a client's own fields stay. */
export function overwriteServer(
  target: DeclaredServer,
  from: string,
  value: SpelledServer,
  differences: readonly Difference[],
): Fix {
  return {
    label: `Use the server from ${code(from)}`,
    safe: false,
    changes: () => overwritten(target, value, differences),
  };
}

function overwritten(target: DeclaredServer, value: SpelledServer, differences: readonly Difference[]): Splice[] {
  const { document, node } = target;
  const members = membersOf(node);
  const fields = new Set(differences.flatMap(({ field, key }) => (key === undefined ? field : [])));
  // Another kind of server has other fields.
  if (fields.has('type') && (!members.has('type') || members.has('command') !== (value.command !== undefined)))
    return [replaceNode(document, node, sourceFor(document, value))];
  // A command and its arguments make sense only together, and relative ones only with their `cwd`.
  if (fields.has('command')) fields.add('args');
  if (fields.has('args') && /\s/.test(String(members.get('command')?.value.value))) fields.add('command');
  if (fields.has('args') && value.cwd === '.') fields.add('cwd');

  const whole = [...fields].flatMap((field) => {
    const [member, wanted] = [serverField(node, field), value[field]];
    if (wanted === undefined && field !== 'args') return member ? removeMember(document, member) : [];
    const source = sourceFor(document, wanted ?? []);
    if (member) return replaceNode(document, member.value, source);
    return wanted === undefined ? [] : insertInto(document, node, memberSource(field, source), 'last');
  });
  const entries = differences.flatMap(({ field, key }) => {
    if (key === undefined) return [];
    const isIt = (name: string): boolean => (field === 'headers' ? name.toLowerCase() : name) === key;
    const member = [...membersOf(serverField(node, field)?.value).values()].findLast(({ name }) => isIt(name));
    const wanted = Object.entries(value[field] ?? {}).findLast(([name]) => isIt(name));
    return member && wanted ? setText(document, member.value, wanted[1]) : [];
  });
  return [...whole, ...entries];
}
