// What only the old client loads.
import { resolvePath } from '../../base/files/resolve.ts';
import { nodeAt, sortedChildren } from '../../base/files/tree.ts';
import { code } from '../../base/masking/quoting.ts';
import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { isOtherComponent } from '../../load/ignored/paths.ts';
import type { OldPlugin } from './old-plugin.ts';
import type { Item, Plan } from './plan.ts';
import { catalogueEntries } from './sources.ts';

const USUAL = { why: 'That is not a component type in 1.0.0.', todo: 'It stays, and works only in the old layout.' };

const EXPLANATIONS = new Map<string, Omit<Item, 'subject'>>([
  [
    'bin/',
    {
      why: 'Claude Code puts it on the agent’s `PATH`, and a portable client does not.',
      todo: 'A server can still run a file in it. Move a program that a skill calls into that skill’s folder.',
    },
  ],
  ['settings.json', { why: 'The format cannot change a client’s settings.' }],
  ['GEMINI.md', { why: 'The format has no instructions that are always loaded.', todo: 'They can become a skill.' }],
  ['policies/', { why: 'The format has no rules for what tools may do.' }],
]);

const ENTRY_PARTS = ['mcpServers', 'skills', 'commands', 'agents', 'hooks', 'lspServers', 'outputStyles', 'userConfig'];

export async function listClientFiles({ source: files, lost }: Plan, { source, layout }: OldPlugin): Promise<void> {
  const { root } = files;
  for (const [name] of sortedChildren(root)) {
    const isFolder = resolvePath(root, name).kind === 'folder';
    const path = isFolder ? `${name}/` : name;
    if (isOtherComponent(name, isFolder) || layout.ownFiles?.includes(path)) {
      lost.push({ subject: code(path), ...USUAL, ...EXPLANATIONS.get(path) });
    }
    const catalogue = name === 'marketplace.json' ? name : `${name}/marketplace.json`;
    if (/^\.|^marketplace/.test(name) && nodeAt(root, catalogue))
      lost.push({
        subject: code(catalogue),
        why: 'It is a catalogue, and no part of a plugin.',
        todo: 'It stays. Convert any other plugin in it on its own.',
      });
  }

  for (const { id, name, json, isThisPlugin } of await catalogueEntries(files)) {
    const servers = [...membersOf(valueOf(json.root, 'mcpServers')).keys()].map(code);
    const parts = ENTRY_PARTS.filter((field) => valueOf(json.root, field)).map((field) =>
      field === 'mcpServers' && servers.length > 0 ? `\`mcpServers\` (${listed(servers)})` : code(field),
    );
    if (id === source.id || !isThisPlugin || parts.length === 0) continue;
    lost.push({
      subject: `${listed(parts)} of the marketplace entry ${code(name)}`,
      why: 'That entry is not the source of this conversion.',
      todo: 'Convert from it too, to bring over any skills and servers.',
    });
  }
}

export function cautionAboutLoaders({ source: { root }, cautions }: Plan, { manifest }: OldPlugin): void {
  const has = (name: string): boolean => root.children.has(name) || valueOf(manifest?.root, name) !== undefined;
  if (['hooks', 'hooks.json', 'commands', 'agents'].some(has))
    cautions.push(
      'A root manifest makes Codex and VS Code switch loaders, and Codex was reported to stop running the old manifest’s hooks. This plugin has hooks, commands or agents: check that they still work there.',
    );
}
