import type { SpecTypeKind } from './components.ts';

export const CURRENT_VERSION = '1.0.0';
export const DRAFT_VERSION = '1.1.0';
/** Of agentplugins/agent-plugins-spec. A later one may differ. */
export const DRAFT_REVISION = '186849af';

export type SchemaFile = 'plugin' | Exclude<SpecTypeKind, 'skills'>;

export function schemaId(file: SchemaFile, version: string = CURRENT_VERSION): string {
  return `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
}

/** The version in a `$schema` value, if the value is otherwise exactly the identifier of that file. */
export function versionIn(file: SchemaFile, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const version = /\/schemas\/(\d{1,9}\.\d{1,9}\.\d{1,9})\//.exec(value)?.[1];
  return version !== undefined && value === schemaId(file, version) ? version : undefined;
}
