// Where a goal's target is written, and what a sentence calls it.
import { CLAUDE_HOOKS } from '../../formats/claude-code.ts';
import { code } from '../../masking/quoting.ts';
import { ANY } from './goal.ts';
import type { Target } from './goal.ts';

const PARTS: Record<string, { path: string; words: string }> = {
  plugin: { path: 'plugin.json', words: 'the plugin' },
  skills: { path: 'skills', words: '`skills/`' },
  mcp: { path: 'mcp.json', words: '`mcp.json`' },
  commands: { path: 'commands', words: '`commands/`' },
  agents: { path: 'agents', words: '`agents/`' },
  hooks: { path: 'hooks.json', words: '`hooks.json`' },
};

/** The file, and the keys that lead to the entry in it. `at` goes on from there. */
export function homeOf({ kind, name }: Pick<Target, 'kind' | 'name'>): { path: string; keys: string[] } {
  if (kind === 'file') return { path: name, keys: [] };
  if (kind === 'part') return { path: PARTS[name]?.path ?? '', keys: [] };
  if (kind === 'skill') return { path: `skills/${name}/SKILL.md`, keys: [] };
  if (kind === 'server') return { path: 'mcp.json', keys: ['mcpServers', name] };
  if (kind === 'command' || kind === 'agent') return { path: `${kind}s/${name}.md`, keys: [] };
  if (kind === 'hook') return { path: CLAUDE_HOOKS, keys: ['hooks', name] };
  const handler = kind === 'handler' ? /^(.*)\[(\d+)\]$/.exec(name) : null;
  return { path: 'hooks.json', keys: ['hooks', ...(handler?.slice(1) ?? [name])] };
}

export function isAny({ kind, name }: Target): boolean {
  return name === ANY && kind !== 'file';
}

export function entryInWords(target: Target): string {
  const { kind, name } = target;
  if (kind === 'part') return PARTS[name]?.words ?? name;
  if (kind === 'file') return name === '' ? 'the plugin’s folder' : code(name);
  return isAny(target) ? `${kind === 'event' || kind === 'agent' ? 'an' : 'a'} ${kind}` : `the ${kind} ${code(name)}`;
}

export function targetInWords(target: Target): string {
  if (target.at.length === 0) return entryInWords(target);
  return `${code(target.at.join('.'))} in ${target.kind === 'part' ? code(homeOf(target).path) : entryInWords(target)}`;
}
