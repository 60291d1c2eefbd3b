// What only the old client loads.
import { resolvePath } from '../../base/files/resolve.ts';
import { nodeAt, sortedChildren } from '../../base/files/tree.ts';
import { membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { isOtherComponent } from '../../load/ignored/paths.ts';
import { code } from '../../masking/quoting.ts';
import type { OldPlugin } from './old-plugin.ts';
import type { Item, Plan } from './plan.ts';
import { catalogueEntries } from './sources.ts';

const USUAL = {
  why: 'Agent Plugins 1.0.0 has no such component type.',
  todo: 'It is kept, but only the original client uses it.',
};

const EXPLANATIONS = new Map<string, Omit<Item, 'subject'>>([
  [
    'bin/',
    {
      why: 'Claude Code adds this folder to the agent’s `PATH`. A client that follows Agent Plugins does not.',
      todo: 'A server can still run a file in it. If a skill calls one of these programs, move the program into that skill’s folder.',
    },
  ],
  ['settings.json', { why: 'Agent Plugins has no way to change a client’s settings.' }],
  [
    'GEMINI.md',
    {
      why: 'Agent Plugins has no place for instructions that are always loaded.',
      todo: 'You can turn them into a skill.',
    },
  ],
  ['policies/', { why: 'Agent Plugins has no rules for what tools may do.' }],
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
        why: 'It is a marketplace’s list of plugins, not part of a plugin.',
        todo: 'It is kept. If it lists other plugins, convert each one separately.',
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
      why: 'This conversion did not start from that entry.',
      todo: 'Convert from that entry too, to bring over its skills and servers.',
    });
  }
}

export function cautionAboutLoaders({ source: { root }, cautions }: Plan, { manifest }: OldPlugin): void {
  const has = (name: string): boolean => root.children.has(name) || valueOf(manifest?.root, name) !== undefined;
  if (['hooks', 'hooks.json', 'commands', 'agents'].some(has))
    cautions.push(
      'With a `plugin.json` in the plugin root, Codex and VS Code load the plugin in a different way. Codex was reported to stop running the hooks of the old manifest then. This plugin has hooks, commands or agents: check that they still work in those clients.',
    );
}
