import { code } from '../../base/masking/quoting.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { renameField } from '../fixes/common-fixes.ts';
import { insertInto, memberSource } from '../fixes/json-changes.ts';
import { setSchema } from '../manifest/fixes.ts';
import { describeMissingSchema, describeWrongSchema } from '../manifest/rules.ts';
import { describeUnknownField, describeWrongType } from '../reading/syntax-rules.ts';
import { defineRule } from '../rules/rule.ts';
import type { MissingField, UnknownField, WrongType } from '../schema/shape.ts';
import { wrapServers } from './fixes.ts';

export const noSchema = defineRule({
  id: 'mcp/no-schema',
  severity: 'error',
  section: '7.2.1',
  title: '`$schema` is missing',
  describe: (document: TextDocument, fault: MissingField, version: string) =>
    describeMissingSchema(document, fault, 'mcp', version),
});

export const wrongSchema = defineRule({
  id: 'mcp/wrong-schema',
  severity: 'error',
  section: '7.2.1',
  title: '`$schema` is not recognised',
  describe: (document: TextDocument, node: JsonNode, version: string) =>
    describeWrongSchema(document, node, 'mcp', version),
});

export const versionMismatch = defineRule({
  id: 'mcp/version-mismatch',
  severity: 'error',
  section: '10.1',
  title: 'the version is not the manifest’s',
  describe: (document: TextDocument, node: JsonNode, own: string, version: string) => ({
    message: `\`mcp.json\` is written for Agent Plugins ${own}, and the plugin is loaded as ${version}.`,
    hint: 'Use the same version in both `$schema` values.',
    fixes: [setSchema(document, node, 'mcp', version, false)],
  }),
});

export const noServers = defineRule({
  id: 'mcp/no-servers',
  severity: 'error',
  section: '7.2.1',
  title: '`mcpServers` is missing',
  describe: (document: TextDocument, { object, misspelt }: MissingField) => ({
    message: '`mcp.json` has no `mcpServers`.',
    hint: misspelt
      ? `Rename ${code(misspelt.name)} to \`mcpServers\`.`
      : 'Add it. It may be empty: `"mcpServers": {}`.',
    fixes: [
      misspelt
        ? renameField(document, misspelt, 'mcpServers')
        : {
            label: 'Add `mcpServers`',
            safe: true,
            changes: () => [insertInto(document, object, memberSource('mcpServers', '{}'), 'last')],
          },
    ],
  }),
});

export const flatServers = defineRule({
  id: 'mcp/flat-servers',
  severity: 'error',
  section: '7.2.1',
  title: 'the servers are not inside `mcpServers`',
  describe: (document: TextDocument, servers: Member[]) => ({
    message: 'The servers stand at the top of `mcp.json`, and must be inside `mcpServers`.',
    hint: 'Wrap them in `"mcpServers": { … }`.',
    fixes: [wrapServers(document, servers)],
  }),
});

export const unknownField = defineRule({
  id: 'mcp/unknown-field',
  severity: 'error',
  section: '7.2.1',
  title: '`mcp.json` has an unknown field',
  describe: (document: TextDocument, fault: UnknownField) => describeUnknownField(document, fault, '`mcp.json`'),
});

export const serversNotAnObject = defineRule({
  id: 'mcp/servers-not-an-object',
  severity: 'error',
  section: '7.2.1',
  title: '`mcpServers` is not an object',
  describe: (document: TextDocument, fault: WrongType) => ({
    ...describeWrongType(document, fault),
    hint: 'Write each server under its name: `{ "my-server": { … } }`.',
  }),
});
