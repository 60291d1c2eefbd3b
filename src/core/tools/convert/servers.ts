import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { code } from '../../base/masking/quoting.ts';
import { membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { layoutOf } from '../../layouts/layouts.ts';
import type { DeclaredServer } from '../../layouts/servers.ts';
import { declaredServers, serverListIn } from '../../layouts/servers.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { causeOf, flatten } from '../../report/outcomes.ts';
import { loadPlugin } from '../../report/report.ts';
import { schemaId, versionIn } from '../../spec/identifiers.ts';
import { jsonFileText, manifestTemplate } from '../assist/templates.ts';
import type { Plan } from './plan.ts';
import { convertServer } from './server.ts';
import type { ConvertedServer } from './server.ts';
import type { ConversionSource } from './sources.ts';

/** The servers of the source, by name. Of two with one name the first counts, and the other is listed. */
async function gatherServers(
  plan: Plan,
  { id, client }: ConversionSource,
  manifest: JsonFile | undefined,
  atOurName: JsonFile | undefined,
): Promise<Map<string, DeclaredServer>> {
  const declared = await declaredServers(plan.source, layoutOf(id), manifest);
  const lists = declared.filter(({ path }) => path !== 'mcp.json');
  // This file is about to be replaced, so its servers come along whichever client they were for.
  if (atOurName) lists.push(serverListIn(atOurName, atOurName.root, 'mcp.json'));

  const servers = new Map<string, DeclaredServer>();
  for (const list of lists) {
    const from = code(list.path ?? 'the manifest');
    if ('fault' in list) {
      const why = list.fault ? wordingOf(list.fault).message : 'That file is not there.';
      plan.lost.push({ subject: `The servers in ${from}`, why, todo: 'Repair it, and convert again.' });
      continue;
    }
    for (const [name, server] of list.servers) {
      if (servers.has(name))
        plan.lost.push({
          subject: `Server ${code(name)} in ${from}`,
          why: 'Another server of that name came first.',
          todo: 'Add it under another name if it differs.',
        });
      else servers.set(name, server);
    }
    for (const name of list.otherFields)
      plan.lost.push({
        subject: `${code(name)} in ${from}`,
        why: '`mcp.json` holds only servers.',
        todo: 'Check that no server needs it.',
      });
  }
  if (plan.source.root.children.has('.mcp.json') && !lists.some(({ path }) => path === '.mcp.json')) {
    plan.lost.push({
      subject: 'The servers in `.mcp.json`',
      why: `${client} does not read that file here.`,
      todo: 'Convert from another manifest to use them.',
    });
  }
  return servers;
}

function mcpEdit(path: string, servers: ReadonlyMap<string, ConvertedServer>): Edit {
  const mcpServers = Object.fromEntries([...servers].map(([name, { value }]) => [name, value]));
  return { op: 'write', path, content: { text: jsonFileText({ $schema: schemaId('mcp'), mcpServers }) } };
}

function isSwitchedOff(node: JsonNode): boolean {
  return valueOf(node, 'disabled')?.value === true || valueOf(node, 'enabled')?.value === false;
}

export async function convertServers(
  plan: Plan,
  source: ConversionSource,
  manifest: JsonFile | undefined,
): Promise<void> {
  const { json: file, fault } = await readJsonAt(plan.source, 'mcp.json');
  const isPortable = versionIn('mcp', textOf(valueOf(file?.root, '$schema'))) !== undefined;
  const found = await gatherServers(plan, source, manifest, isPortable ? undefined : file);
  const around = { layout: layoutOf(source.id), root: plan.source.root };
  const loseAll = (names: Iterable<string>, why: string): void => {
    for (const name of names)
      plan.lost.push({ subject: `Server ${code(name)}`, why, todo: 'Add it to `mcp.json` yourself.' });
  };
  if (fault) {
    plan.lost.push({ subject: '`mcp.json`', why: wordingOf(fault).message, todo: 'Repair it, and convert again.' });
    return loseAll(found.keys(), '`mcp.json` is in the way, and cannot be read.');
  }
  if (isPortable) {
    const there = membersOf(valueOf(file?.root, 'mcpServers'));
    for (const name of there.keys())
      plan.carried.push({ subject: `Server ${code(name)}`, why: 'It is already in the portable `mcp.json`.' });
    const isThere = (name: string, server: DeclaredServer): boolean => {
      const { value } = convertServer(server, around);
      return (
        there.has(name) &&
        ['command', 'url'].every((field) => value[field] === textOf(valueOf(there.get(name)?.value, field)))
      );
    };
    return loseAll(
      [...found].flatMap(([name, server]) => (isThere(name, server) ? [] : name)),
      'The old layout’s server is not in `mcp.json`, which is already portable, and is left as it is.',
    );
  }
  if (
    file &&
    !plan.mayChange(
      'mcp.json',
      '`mcp.json` is rewritten, since the portable file has the same name, so the old client also loses what cannot be carried. Without this, no server loads.',
    )
  ) {
    return loseAll(found.keys(), 'The change to `mcp.json` was left out.');
  }

  const servers = new Map<string, ConvertedServer>();
  for (const [name, server] of found) {
    if (isSwitchedOff(server.node)) loseAll([name], 'It is switched off, and the format has no such switch.');
    else servers.set(name, convertServer(server, around));
  }
  const path = file?.document.file ?? 'mcp.json';
  await dropInvalid(plan, path, servers);
  for (const [name, server] of servers) listServer(plan, name, server);
  // Beside a `.mcp.json` even an empty file is written, or the result would count as half way and convert again.
  if (file || servers.size > 0 || (source.id !== 'plugin.json' && plan.source.root.children.has('.mcp.json')))
    plan.apply([mcpEdit(path, servers)]);
}

/** The loader is the judge of what is valid. It is given a sound manifest, so that it reaches the servers. */
async function dropInvalid(plan: Plan, path: string, servers: Map<string, ConvertedServer>): Promise<void> {
  const manifest: Edit = {
    op: 'put',
    path: 'plugin.json',
    entry: { kind: 'file', content: { text: manifestTemplate('trial') } },
  };
  const { outcome } = await loadPlugin({
    ...plan.source,
    root: applyEdits(plan.source.root, [manifest, { op: 'remove', path: 'skills' }, mcpEdit(path, servers)]),
  });
  for (const server of flatten(outcome)) {
    const cause = server.kind === 'server' ? causeOf(server) : undefined;
    if (!cause) continue;
    const needs = servers.get(server.name)?.variables ?? [];
    servers.delete(server.name);
    const why = `${cause.message}${needs.length > 0 ? ` It also needs ${listed(needs.map(code))}, which no client fills in.` : ''} So it is not in \`mcp.json\`.`;
    plan.lost.push({ subject: `Server ${code(server.name)}`, why, todo: cause.hint });
  }
}

function listServer(plan: Plan, name: string, { value, changes, droppedFields, variables }: ConvertedServer): void {
  const subject = `Server ${code(name)}`;
  if (changes.length > 0) plan.changed.push({ subject, why: changes.join(' ') });
  else if (variables.length === 0) plan.carried.push({ subject });
  if (variables.length > 0) {
    const why = `It is in \`mcp.json\`, but cannot work as it is: it needs ${listed(variables.map(code))}, which no client fills in.`;
    const todo =
      value.type === 'stdio'
        ? 'Let the server read such a value for itself, or write out one that is no secret.'
        : 'Write out a value that is no secret, and leave signing in to the client.';
    plan.lost.push({ subject, why, todo });
  }
  if (droppedFields.length > 0) {
    plan.lost.push({
      subject: `${listed(droppedFields.map(code))} of the server ${code(name)}`,
      why: 'A portable server has no such field.',
      todo: 'Check that it is safe to run without. Users can set such things in their client.',
    });
  }
}
