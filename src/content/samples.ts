// Short ways to write the small plugins of examples, lessons and rules.

import type { FileLiterals } from '../core/base/files/memory.ts';
import { jsonFileText } from '../core/base/files/write-json.ts';
import { schemaId } from '../core/spec/identifiers.ts';

export type Fields = Record<string, unknown>;

/** A field set to `undefined` is left out. */
export function manifest(fields: Fields = {}): string {
  return jsonFileText({ $schema: schemaId('plugin'), name: 'demo', ...fields });
}

export function mcp(mcpServers: unknown, fields: Fields = {}): string {
  return jsonFileText({ $schema: schemaId('mcp'), mcpServers, ...fields });
}

export function frontmatter(...lines: string[]): string {
  return `---\n${lines.join('\n')}\n---\n\nSay hello to the user.\n`;
}

export function skill(
  name: string,
  description: string,
  body = 'Write the steps for the agent here.',
  ...lines: string[]
): string {
  return `---\n${[`name: ${name}`, `description: ${description}`, ...lines].join('\n')}\n---\n\n${body}\n`;
}

export function greet(...lines: string[]): string {
  return frontmatter('name: greet', 'description: Greets the user.', ...lines);
}

export const GREET_SKILL = { 'skills/greet/SKILL.md': greet() };

export function local(fields: Fields = {}): Fields {
  return { type: 'stdio', command: 'node', ...fields };
}

export function remote(fields: Fields = {}): Fields {
  return { type: 'streamable-http', url: 'https://example.com/mcp', ...fields };
}

export const SCRIPT = { text: '#!/bin/sh\n# The server would start here.\n', executable: true };

export function plugin(files: FileLiterals = {}): FileLiterals {
  return { 'plugin.json': manifest(), ...files };
}

export function withManifest(fields: Fields): FileLiterals {
  return { 'plugin.json': manifest(fields) };
}

export function withSkill(text: string, folder = 'greet'): FileLiterals {
  return plugin({ [`skills/${folder}/SKILL.md`]: text });
}

export function withServer(server: unknown, files: FileLiterals = {}): FileLiterals {
  return plugin({ 'mcp.json': mcp({ tools: server }), ...files });
}
