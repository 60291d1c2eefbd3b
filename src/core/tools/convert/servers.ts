import { applyEdits } from '../../base/files/edits.ts';
import type { Edit } from '../../base/files/edits.ts';
import { code } from '../../base/masking/quoting.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { loadPlugin } from '../../load/load.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { readJsonAt } from '../../load/reading/read-json.ts';
import { causeOf, flatten } from '../../report/outcomes.ts';
import { schemaId, versionIn } from '../../spec/identifiers.ts';
import { jsonFileText, manifestTemplate } from '../assist/templates.ts';
import type { Plan } from './plan.ts';
import { convertServer } from './server.ts';
import type { ConvertedServer, SourceServer } from './server.ts';
import type { ConversionSource } from './sources.ts';

/** The servers of the source, by name. Of two with one name the first counts, and the other is listed. */
async function gatherServers(
  plan: Plan,
  { client }: ConversionSource,
  manifest: JsonFile | undefined,
  atOurName: JsonFile | undefined,
): Promise<Map<string, SourceServer>> {
  const servers = new Map<string, SourceServer>();
  function take({ document }: JsonFile, holder: JsonNode, from: string): void {
    const wrapper = valueOf(holder, 'mcpServers') ?? valueOf(holder, 'servers');
    for (const { name, value } of membersOf(wrapper ?? holder).values()) {
      if (name === '$schema' && !wrapper) continue;
      if (servers.has(name))
        plan.lost.push({
          subject: `Server ${code(name)} in ${code(from)}`,
          why: 'Another server of that name came first.',
          todo: 'Add it under another name if it differs.',
        });
      else servers.set(name, { node: value, document });
    }
    const others = wrapper
      ? [...membersOf(holder).values()].filter(({ name, value }) => value !== wrapper && name !== '$schema')
      : [];
    for (const { name } of others)
      plan.lost.push({
        subject: `${code(name)} in ${code(from)}`,
        why: '`mcp.json` holds only servers.',
        todo: 'Check that no server needs it.',
      });
  }

  const declared = ['mcpServers', 'mcp']
    .flatMap((field) => valueOf(manifest?.root, field) ?? [])
    .flatMap((node) => (node.type === 'array' ? itemsOf(node) : [node]));
  for (const node of declared) if (manifest && node.type === 'object') take(manifest, node, 'the manifest');
  const pointed = declared.flatMap((node) => textOf(node)?.replace(/^(\.|\$\{\w+\})\//, '') ?? []);
  const readsDotFile = client === 'Codex' ? pointed.length === 0 : client !== 'Cursor' && client !== 'Gemini CLI';
  const paths = new Set([...pointed, ...(readsDotFile ? ['.mcp.json'] : [])]);
  paths.delete('mcp.json');
  for (const path of paths) {
    const file = await readJsonAt(plan.source, path);
    if (typeof file === 'object') take(file, file.root, path);
    else if (file !== undefined || pointed.includes(path))
      plan.lost.push({
        subject: `The servers in ${code(path)}`,
        why: file ?? 'That file is not there.',
        todo: 'Repair it, and convert again.',
      });
  }
  // This file is about to be replaced, so its servers come along whichever client they were for.
  if (atOurName) take(atOurName, atOurName.root, 'mcp.json');
  if (!paths.has('.mcp.json') && plan.source.root.children.has('.mcp.json')) {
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
  const existing = await readJsonAt(plan.source, 'mcp.json');
  const file = typeof existing === 'object' ? existing : undefined;
  const isPortable = versionIn('mcp', textOf(valueOf(file?.root, '$schema'))) !== undefined;
  const found = await gatherServers(plan, source, manifest, isPortable ? undefined : file);
  const around = { client: source.client, root: plan.source.root };
  const loseAll = (names: Iterable<string>, why: string): void => {
    for (const name of names)
      plan.lost.push({ subject: `Server ${code(name)}`, why, todo: 'Add it to `mcp.json` yourself.' });
  };
  if (typeof existing === 'string') {
    plan.lost.push({ subject: '`mcp.json`', why: existing, todo: 'Repair it, and convert again.' });
    return loseAll(found.keys(), '`mcp.json` is in the way, and cannot be read.');
  }
  if (isPortable) {
    const there = membersOf(valueOf(file?.root, 'mcpServers'));
    for (const name of there.keys())
      plan.carried.push({ subject: `Server ${code(name)}`, why: 'It is already in the portable `mcp.json`.' });
    const isThere = (name: string, server: SourceServer): boolean => {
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
