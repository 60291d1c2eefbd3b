import type { KnownManifest } from '../load/reading/client-manifests.ts';
import { isKnownManifest } from '../load/reading/client-manifests.ts';

/** How the client that owns a layout reads it. */
export interface Layout {
  /** When it reads `.mcp.json` without being pointed to it. */
  readsDotMcp: 'always' | 'unless-pointed-elsewhere' | 'never';
  /** It fills in `$NAME` as well as `${NAME}`. */
  fillsBareVariables?: true;
  /** A server with no `cwd` starts in the user's project. */
  startsInProject?: true;
  /** What it makes of a `cwd`, if not a folder of the plugin. */
  cwd?: 'ignored' | 'relative-to-project';
  /** What only this client loads from the top of a plugin. A folder ends in `/`. */
  ownFiles?: readonly string[];
  /** The manifest's fields that the same client reads from its namespace in a portable manifest. */
  extension?: { namespace: string; fields: readonly string[] };
}

const LAYOUTS: Record<KnownManifest, Layout> = {
  '.claude-plugin/plugin.json': {
    readsDotMcp: 'always',
    startsInProject: true,
    cwd: 'ignored',
    ownFiles: ['bin/', 'settings.json'],
  },
  '.codex-plugin/plugin.json': {
    readsDotMcp: 'unless-pointed-elsewhere',
    startsInProject: true,
    extension: { namespace: 'com.openai', fields: ['interface', 'apps', 'hooks'] },
  },
  '.cursor-plugin/plugin.json': { readsDotMcp: 'never' },
  'gemini-extension.json': {
    readsDotMcp: 'never',
    fillsBareVariables: true,
    startsInProject: true,
    cwd: 'relative-to-project',
    ownFiles: ['GEMINI.md', 'policies/'],
  },
};

/** Copilot's manifests, which several clients read, and any other. */
const COMMON_LAYOUT: Layout = { readsDotMcp: 'always', cwd: 'relative-to-project' };

export function layoutOf(manifestPath: string): Layout {
  return isKnownManifest(manifestPath) ? LAYOUTS[manifestPath] : COMMON_LAYOUT;
}
