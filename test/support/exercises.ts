import { GREET_SKILL, local, mcp, plugin, SCRIPT } from '../../src/content/samples.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';

export function exerciseText(yaml: string, body = 'Text.'): string {
  return `---\ntitle: Notes\n${yaml}\n---\n\n${body}\n`;
}

export function withNotes(fields: Record<string, unknown> = {}): FileLiterals {
  return { 'mcp.json': mcp({ notes: local({ env: { DIR: '${PLUGIN_ROOT}/notes' }, ...fields }) }) };
}

export const START = plugin({ ...GREET_SKILL, ...withNotes(), 'bin/run': SCRIPT, 'docs/a.md': 'One.\nTwo.\n' });
