import { carries, defineRule } from '../rules/rule.ts';
import type { MissingFieldData, SchemaData, UnknownFieldData, WrongTypeData } from '../schema/field-data.ts';

export const noSchema = defineRule({
  id: 'mcp/no-schema',
  severity: 'error',
  section: '7.2.1',
  title: '`$schema` is missing',
  data: carries<SchemaData>(),
});

export const wrongSchema = defineRule({
  id: 'mcp/wrong-schema',
  severity: 'error',
  section: '7.2.1',
  title: '`$schema` is not recognised',
  data: carries<SchemaData>(),
});

export const versionMismatch = defineRule({
  id: 'mcp/version-mismatch',
  severity: 'error',
  section: '10.1',
  title: 'the version does not match `plugin.json`',
  data: carries<{ own: string; version: string }>(),
});

export const noServers = defineRule({
  id: 'mcp/no-servers',
  severity: 'error',
  section: '7.2.1',
  title: '`mcpServers` is missing',
  data: carries<MissingFieldData>(),
});

export const flatServers = defineRule({
  id: 'mcp/flat-servers',
  severity: 'error',
  section: '7.2.1',
  title: 'the servers are not inside `mcpServers`',
  data: carries<{ names: string[] }>(),
});

export const unknownField = defineRule({
  id: 'mcp/unknown-field',
  severity: 'error',
  section: '7.2.1',
  title: '`mcp.json` has an unknown field',
  data: carries<UnknownFieldData>(),
});

export const serversNotAnObject = defineRule({
  id: 'mcp/servers-not-an-object',
  severity: 'error',
  section: '7.2.1',
  title: '`mcpServers` is not an object',
  data: carries<WrongTypeData>(),
});
