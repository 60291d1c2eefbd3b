// Small commands, agents and hooks for examples and fixtures.
import { jsonFileText } from '../core/base/files/write-json.ts';
import { frontmatter } from './samples.ts';

export function command(...lines: string[]): string {
  return frontmatter('description: Ships a release.', ...lines);
}

export function agent(name: string, ...lines: string[]): string {
  return frontmatter(`name: ${name}`, 'description: Reviews a change.', ...lines);
}

/** One handler, with any more fields for it and for its group. */
export function hookGroup(handler: object = {}, group: object = {}): object {
  return { ...group, hooks: [{ type: 'command', command: 'echo hi', ...handler }] };
}

export function hooksFile(events: object, fields: object = {}): string {
  return jsonFileText({ ...fields, hooks: events });
}

export function marketplace(plugins: object[], fields: object = {}): string {
  return jsonFileText({ name: 'acme', owner: { name: 'Acme' }, plugins, ...fields });
}
