import type { Edit } from './edits.ts';

export function jsonFileText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function writeJson(path: string, value: object): Extract<Edit, { op: 'write' }> {
  return { op: 'write', path, content: { text: jsonFileText(value) } };
}
