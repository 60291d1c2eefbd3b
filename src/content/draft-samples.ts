// Short ways to write plugins for the 1.1.0 draft.

import type { FileLiterals } from '../core/base/files/memory.ts';
import { jsonFileText } from '../core/base/files/write-json.ts';
import { DRAFT_VERSION, schemaId } from '../core/spec/identifiers.ts';
import { manifest, SCRIPT } from './samples.ts';

export const DRAFT_OPTIONS = { draft: true };

export function draftPlugin(files: FileLiterals = {}, fields: Record<string, unknown> = {}): FileLiterals {
  return { 'plugin.json': manifest({ $schema: schemaId('plugin', DRAFT_VERSION), ...fields }), ...files };
}

export function hooksFile(hooks: unknown, fields: Record<string, unknown> = {}): string {
  return jsonFileText({ $schema: schemaId('hooks', DRAFT_VERSION), hooks, ...fields });
}

export function withHooks(hooks: unknown, fields: Record<string, unknown> = {}): FileLiterals {
  return draftPlugin({ 'hooks.json': hooksFile(hooks, fields), 'bin/check': SCRIPT });
}
