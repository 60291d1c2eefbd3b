import type { Files } from '../../base/files/tree.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { CLAUDE_FORMAT, BUNDLE_MANIFEST, CLAUDE_MANIFEST, CLAUDE_MARKETPLACE } from '../../formats/claude-code.ts';
import { SHARED_SERVER_FILE } from '../../formats/common.ts';
import { isOtherComponent } from '../../formats/index.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import { marketplacesOf } from '../../layouts/marketplaces.ts';
import type { MarketplaceEntry } from '../../layouts/marketplaces.ts';
import type { PluginFacts } from '../../load/load.ts';
import { whatIsThereInstead } from '../../load/manifest/missing.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { masked } from '../../masking/likely.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';

/** Something that a plugin can be converted from. */
export interface ConversionSource {
  /** The manifest's path; for a marketplace entry, that file and `#` and its number; or else `NO_MANIFEST`. */
  id: string;
  label: string;
  client?: string;
}

export const NO_MANIFEST = 'skills';

/** This plugin's entries in Claude Code's marketplace file. One can have every field of a manifest. */
export async function ownEntries(files: Files): Promise<(MarketplaceEntry & { id: string })[]> {
  const { own = [] } = (await marketplacesOf(files)).find(({ path }) => path === CLAUDE_MARKETPLACE) ?? {};
  return own.map((entry) => ({ ...entry, id: `${entry.path}#${entry.index + 1}` }));
}

/** The default comes first. */
export async function sourcesOf(files: Files, { subject: { format } }: PluginFacts): Promise<ConversionSource[]> {
  const { root } = files;
  const has = (name: string): boolean => root.children.has(name);
  if (format === 'unversioned') return [{ id: 'plugin.json', label: 'a manifest with no Agent Plugins $schema' }];
  if (format === 'none' && (has('plugin.json') || whatIsThereInstead(root).data.instead === 'near-miss')) return [];

  const manifests = clientManifestsIn(root).map(({ path, client }) => ({
    id: path,
    label: client ?? `the manifest ${path}`,
    client,
  }));
  const hasClaude = manifests.some(({ id }) => id === CLAUDE_MANIFEST);
  const entries = (await ownEntries(files))
    .filter(({ json }) => !hasClaude || declaresParts(json))
    .map(({ id, name }) => ({
      id,
      label: `the marketplace entry ${masked(name.slice(0, 100))}`,
      client: CLAUDE_FORMAT.client,
    }));
  const named = [...manifests, ...entries];
  if (format === 'portable') {
    const halfWay = { id: 'plugin.json', label: 'a partly converted plugin' };
    if (named.length > 0 && (hasClaude || !has(SHARED_SERVER_FILE))) return named;
    return has('mcp.json') ? [...named, halfWay] : [halfWay, ...named];
  }
  if (named.length > 0) return named;
  if (has(SHARED_SERVER_FILE) || has('mcp.json')) return [{ id: NO_MANIFEST, label: 'a plugin with no manifest' }];
  return format === 'bare-skill' ? [{ id: NO_MANIFEST, label: 'skills with no manifest' }] : [];
}

function declaresParts({ root }: JsonFile): boolean {
  return ['skills', 'mcpServers'].some((field) => valueOf(root, field));
}

export async function whyNoSource(files: Files, { found: [fact] }: PluginFacts): Promise<string> {
  const verdict = `There is nothing to convert. ${fact ? wordingOf(fact).message : ''}`;
  if (files.root.children.has('plugin.json')) return verdict;
  if (valueOf(valueOf((await readJsonAt(files, BUNDLE_MANIFEST.path)).json?.root, 'server'), BUNDLE_MANIFEST.field))
    return `This is an MCP bundle (\`.mcpb\`), which Convert does not read. Add a \`plugin.json\`, and write the server from ${code(BUNDLE_MANIFEST.path)} into \`mcp.json\`.`;
  const { json, fault } = await readJsonAt(files, CLAUDE_MARKETPLACE);
  if (fault) return `${wordingOf(fault).message} Fix that first.`;
  if (json)
    return `${code(CLAUDE_MARKETPLACE)} lists plugins that are elsewhere. For each one, copy the fields of its entry into a ${code(CLAUDE_MANIFEST)} in its own folder. Then convert that folder.`;
  const others = [...files.root.children].flatMap(([name, { kind }]) =>
    isOtherComponent(name, kind === 'folder') ? code(name) : [],
  );
  return others.length > 0
    ? `There is no skill or server to convert, and Agent Plugins 1.0.0 has no place for ${listed(others)}.`
    : verdict;
}
