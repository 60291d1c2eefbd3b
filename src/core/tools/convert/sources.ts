import type { Files } from '../../base/files/tree.ts';
import { itemsOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { LayoutBudget } from '../../layouts/budget.ts';
import { normalPath } from '../../layouts/skill-search.ts';
import { isOtherComponent } from '../../load/ignored/paths.ts';
import type { PluginFacts } from '../../load/load.ts';
import { whatIsThereInstead } from '../../load/manifest/missing.ts';
import { clientManifestsIn } from '../../load/reading/client-manifests.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { masked } from '../../masking/likely.ts';
import { code } from '../../masking/quoting.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { CATALOGUE } from './offer.ts';

/** Something that a plugin can be converted from. */
export interface ConversionSource {
  /** The manifest's path; for a marketplace entry, that file and `#` and its number; or else `NO_MANIFEST`. */
  id: string;
  label: string;
  client?: string;
}

export const NO_MANIFEST = 'skills';

/** An entry of Claude Code's marketplace file. It can have every field of a manifest. */
interface CatalogueEntry {
  id: string;
  name: string;
  json: JsonFile;
  /** Its `source` is the folder that is open. */
  isThisPlugin: boolean;
}

export async function catalogueEntries(files: Files): Promise<CatalogueEntry[]> {
  const { json } = await readJsonAt(files, CATALOGUE);
  if (!json) return [];
  const entries = itemsOf(valueOf(json.root, 'plugins')).map((root, index) => ({
    id: `${CATALOGUE}#${index + 1}`,
    name: textOf(valueOf(root, 'name')) ?? '',
    json: { ...json, root },
    isThisPlugin: normalPath(textOf(valueOf(root, 'source')) ?? '..') === '',
  }));
  const budget = new LayoutBudget();
  for (const entry of entries) if (entry.isThisPlugin) budget.addValues(entry.json.root);
  return entries;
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
  const hasClaude = manifests.some(({ id }) => id === '.claude-plugin/plugin.json');
  const entries = (await catalogueEntries(files))
    .filter(({ isThisPlugin, json }) => isThisPlugin && (!hasClaude || declaresParts(json)))
    .map(({ id, name }) => ({
      id,
      label: `the marketplace entry ${masked(name.slice(0, 100))}`,
      client: 'Claude Code',
    }));
  const named = [...manifests, ...entries];
  if (format === 'portable') {
    const halfWay = { id: 'plugin.json', label: 'a partly converted plugin' };
    if (named.length > 0 && (hasClaude || !has('.mcp.json'))) return named;
    return has('mcp.json') ? [...named, halfWay] : [halfWay, ...named];
  }
  if (named.length > 0) return named;
  if (has('.mcp.json') || has('mcp.json')) return [{ id: NO_MANIFEST, label: 'a plugin with no manifest' }];
  return format === 'bare-skill' ? [{ id: NO_MANIFEST, label: 'skills with no manifest' }] : [];
}

function declaresParts({ root }: JsonFile): boolean {
  return ['skills', 'mcpServers'].some((field) => valueOf(root, field));
}

export async function whyNoSource(files: Files, { found: [fact] }: PluginFacts): Promise<string> {
  const verdict = `There is nothing to convert. ${fact ? wordingOf(fact).message : ''}`;
  if (files.root.children.has('plugin.json')) return verdict;
  if (valueOf(valueOf((await readJsonAt(files, 'manifest.json')).json?.root, 'server'), 'mcp_config'))
    return 'This is an MCP bundle (`.mcpb`), which Convert does not read. Add a `plugin.json`, and write the server from `manifest.json` into `mcp.json`.';
  const { json, fault } = await readJsonAt(files, CATALOGUE);
  if (fault) return `${wordingOf(fault).message} Fix that first.`;
  if (json)
    return `${code(CATALOGUE)} lists plugins that are elsewhere. For each one, copy the fields of its entry into a \`.claude-plugin/plugin.json\` in its own folder. Then convert that folder.`;
  const others = [...files.root.children].flatMap(([name, { kind }]) =>
    isOtherComponent(name, kind === 'folder') ? code(name) : [],
  );
  return others.length > 0
    ? `There is no skill or server to convert, and Agent Plugins 1.0.0 has no place for ${listed(others)}.`
    : verdict;
}
