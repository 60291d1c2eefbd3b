// What differs for a plugin that Claude Code installs from a marketplace, once it has accepted the entry.
import { writeJson } from '../../../base/files/write-json.ts';
import { membersOf, oneOrMany, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import { CLAUDE_MANIFEST, hookSources, lacks } from '../../../formats/claude-code.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { replaceNode } from '../../../load/fixes/json-changes.ts';
import { UNREADABLE } from '../common.ts';
import { spotAt } from '../market-quirks.ts';
import type { FilePart, Hit, Opened, Quirk, Spot } from '../model.ts';
import { all, ANY, fields, matching, oneOrList } from '../shape.ts';
import { INLINE_GUARDS, MANIFEST_GUARDS } from './hooks-schema.ts';
import { INSTALLED_NAME, misfitIn, NAME, wrongPath } from './manifest.ts';
import { MANIFEST_FIELDS } from './schema.ts';

const MANIFEST = all(
  fields({ name: matching(INSTALLED_NAME) }, MANIFEST_FIELDS),
  fields({}, { hooks: oneOrList((node) => (node.type === 'object' ? INLINE_GUARDS : ANY)(node)) }),
  MANIFEST_GUARDS,
);

function manifestFault(file: FilePart): Spot | undefined {
  const unreadable = file.facts.found.find((fact) => fact.severity === 'error' && UNREADABLE(fact));
  if (unreadable) return { location: unreadable.location, detail: file.path, fixes: unreadable.fixes };
  return file.json && (wrongPath(file) ?? misfitIn(file.json.document, file.json.root, MANIFEST));
}

function addManifest(name: string): Fix {
  return {
    label: `Add a \`${CLAUDE_MANIFEST}\``,
    safe: false,
    changes: () => [writeJson(CLAUDE_MANIFEST, { name })],
  };
}

const PART_FIELDS = /^(skills|commands|agents|hooks|outputStyles|themes)$/;
const evidence = 'claude-code/market/entry-conflicts';

export const ENTRY_QUIRKS: Quirk<Opened, Hit | Promise<Hit>>[] = [
  {
    evidence,
    id: 'top-manifest',
    about: 'it checks `plugin.json`',
    says: (what) =>
      `checks \`plugin.json\` by the rules for its own manifest when it installs a plugin, and refuses ${what}.`,
    hint: `It does so only if there is no \`${CLAUDE_MANIFEST}\`. It wants a \`name\`, paths that start with \`./\`, \`.md\` files as \`agents\`, and no hooks in other fields.`,
    async when({ plugin, entry }) {
      if (!entry || !lacks(plugin, CLAUDE_MANIFEST) || lacks(plugin, 'plugin.json')) return false;
      const file = await plugin.json('plugin.json');
      const spot = file && manifestFault({ ...file, plugin });
      const canAdd = NAME.test(entry.name) && /^(missing|folder)$/.test(plugin.resolve('.claude-plugin').kind);
      return spot && { ...spot, fixes: [...(spot.fixes ?? []), canAdd ? addManifest(entry.name) : undefined] };
    },
  },
  {
    evidence,
    id: 'strict',
    about: 'its entry conflicts with its manifest',
    says: (field) =>
      `does not load the plugin, because it has a \`${CLAUDE_MANIFEST}\`, while its marketplace entry has ${field} and \`"strict": false\`.`,
    hint: 'With `"strict": true`, the entry adds to the manifest.',
    when({ plugin, entry }) {
      const strict = valueOf(entry?.json.root, 'strict');
      if (!entry || strict?.value !== false || lacks(plugin, CLAUDE_MANIFEST)) return false;
      const { json } = entry;
      const hasThemes = valueOf(valueOf(json.root, 'experimental'), 'themes') && 'experimental.themes';
      const field = [...membersOf(json.root).keys()].find((name) => PART_FIELDS.test(name)) ?? hasThemes;
      const changes: Fix['changes'] = () => [replaceNode(json.document, strict, 'true')];
      return field !== undefined && spotAt(json, strict, field, { label: 'Change to `true`', safe: false, changes });
    },
  },
  {
    evidence: 'claude-code/market/entry-adds',
    id: 'servers',
    about: 'servers in its entry',
    outcome: 'remark',
    says: `ignores \`mcpServers\` in the marketplace entry, because the plugin has a \`${CLAUDE_MANIFEST}\`.`,
    hint: 'Declare the servers in that manifest, or in `.mcp.json`.',
    when({ plugin, entry }) {
      const node = valueOf(entry?.json.root, 'mcpServers');
      return entry && node && !lacks(plugin, CLAUDE_MANIFEST) && spotAt(entry.json, node);
    },
  },
  {
    evidence: 'claude-code/market/entry-adds',
    id: 'hook-path',
    about: 'a hooks path in its entry',
    outcome: 'remark',
    says: 'ignores `hooks` in the marketplace entry, because there it takes neither a path nor an array.',
    hint: 'Put the hooks in `hooks/hooks.json`, or name the file in the plugin’s manifest.',
    when(opened) {
      const { entry } = opened;
      const node = valueOf(entry?.json.root, 'hooks');
      if (!entry || !node || node.type === 'object') return false;
      const read = hookSources(opened).flatMap((one) => (typeof one === 'string' ? normalPath(one) : []));
      return oneOrMany(node).some((one) => !read.includes(normalPath(textOf(one) ?? ''))) && spotAt(entry.json, node);
    },
  },
];
