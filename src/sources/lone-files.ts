import { SHARED_SERVER_FILE } from '../core/formats/common.ts';
import { KNOWN_MANIFESTS } from '../core/formats/manifests.ts';

// Matched in any letter case, since loading explains what is wrong with a `skill.md`.
const LONE_FILES = ['plugin.json', 'mcp.json', 'hooks.json', 'skill.md', SHARED_SERVER_FILE, ...KNOWN_MANIFESTS];

/** The name that one of a plugin's own files has inside the plugin. Gives `undefined` for any other file. */
export function loneFileName(given: string): string | undefined {
  // A browser numbers a second download of the same name.
  const name = given.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
  return LONE_FILES.includes(name.toLowerCase()) ? name : undefined;
}
