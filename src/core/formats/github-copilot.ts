// Copilot's older format. Several clients read its manifests.
import { itemsOf, membersOf, oneOrMany, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import type { JsonNode } from '../base/syntax/json-nodes.ts';
import { CLAUDE_FORMAT } from './claude-code.ts';
import { isHidden, MARKETPLACE_FILE, SHARED_SERVER_FILE, TOP_SKILL } from './common.ts';
import type { Format, SkillSearch } from './format.ts';

const SERVER_FILE = '.github/mcp.json';

/** The paths that `skills` in the manifest stands for, if it has a say. An item of the wrong type is `undefined`. */
export function listedSkillPaths(manifest: JsonNode | undefined): (string | undefined)[] | undefined {
  const field = valueOf(manifest, 'skills');
  if (!field) return undefined;
  if (field.type !== 'object') return field.type === 'array' || field.value ? oneOrMany(field).map(textOf) : undefined;
  const paths = valueOf(field, 'paths');
  if (paths?.type !== 'array') return [undefined];
  return [...(valueOf(field, 'exclusive')?.value ? [] : ['skills']), ...itemsOf(paths).map(textOf)];
}

export function anyDepthBelow(path: string): SkillSearch {
  return { path, depth: Infinity, itself: 'only', passesOver: isHidden, sortsByFile: true };
}

export function hasTarget(server: JsonNode): boolean {
  return (valueOf(server, 'command') ?? valueOf(server, 'url')) !== undefined;
}

export const COPILOT_FORMAT: Format = {
  model: 'github-copilot',
  manifests: ['.github/plugin/plugin.json', '.plugin/plugin.json'],
  marketplaces: [MARKETPLACE_FILE, `.github/plugin/${MARKETPLACE_FILE}`],
  places: [
    { path: SERVER_FILE, holds: 'servers' },
    { path: 'lsp.json', holds: 'lsp' },
    { path: '.github/lsp.json', holds: 'lsp' },
    { path: 'hooks.json', holds: 'hooks' },
  ],
  commandKeys: ['exec', 'bash', 'powershell', 'windows', 'linux', 'osx'],
  eventNames: { agentStop: 'Stop', userPromptSubmitted: 'UserPromptSubmit' },
  variables: CLAUDE_FORMAT.variables,
  cwd: 'relative-to-project',
  skillSearches({ plugin, manifest }) {
    const listed = listedSkillPaths(manifest);
    if (listed) return listed.flatMap((path) => (path === undefined ? [] : anyDepthBelow(path)));
    return [plugin.resolve('skills').kind === 'missing' ? TOP_SKILL : anyDepthBelow('skills')];
  },
  servers: {
    sources({ manifest }) {
      const field = valueOf(manifest, 'mcpServers');
      const own = field?.type === 'object' ? field : textOf(field);
      return [SHARED_SERVER_FILE, SERVER_FILE, ...(own ? [own] : [])];
    },
    order: 'first-sound',
    holderIn(top, isInline) {
      const wrapped = isInline ? undefined : valueOf(top, 'mcpServers');
      // The members of some other kind of object must not be shown as servers.
      return wrapped ?? ([...membersOf(top).values()].some(({ value }) => hasTarget(value)) ? top : undefined);
    },
  },
};
