import { code } from '../../base/masking/quoting.ts';
import { textOf, typeInWords } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import { CURRENT_VERSION, schemaId } from '../../spec/identifiers.ts';
import type { SchemaFile } from '../../spec/identifiers.ts';
import { keepsEveryLetter, normaliseName } from '../../spec/names.ts';
import { addTextField, changeTo, removeField, renameField } from '../fixes/common-fixes.ts';
import { describeUnknownField, describeWrongType } from '../reading/syntax-rules.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';
import type { MissingField, UnknownField, WrongType } from '../schema/shape.ts';
import { authorToObject, moveIntoExtensions, repositoryToUrl, setSchema } from './fixes.ts';

export const missing = defineRule({
  id: 'manifest/missing',
  severity: 'error',
  section: '5.1',
  title: 'there is no `plugin.json`',
  missesPath: true,
  describe: (instead: Wording) => ({
    ...instead,
    message: `There is no \`plugin.json\` at the top of the plugin. ${instead.message}`.trim(),
  }),
});

export function describeMissingSchema(
  document: TextDocument,
  fault: MissingField,
  file: SchemaFile,
  version: string,
): Wording {
  const { misspelt, object } = fault;
  const id = schemaId(file, version);
  return {
    message: `\`${file}.json\` has no \`$schema\`, so a client cannot tell which version it is written for.`,
    hint: misspelt ? `Rename ${code(misspelt.name)} to \`$schema\`.` : `Add \`"$schema": "${id}"\`.`,
    fixes: [
      misspelt ? renameField(document, misspelt, '$schema') : addTextField(document, object, '$schema', id, true),
    ],
  };
}

export function describeWrongSchema(
  document: TextDocument,
  node: JsonNode,
  file: SchemaFile,
  version: string,
): Wording {
  const id = schemaId(file, version);
  const written = textOf(node);
  // Another maker's schema says that the file was written for something else, and changing that is a choice.
  const isSlip = written !== undefined && written.includes('agent-plugins.org') && written.includes(version);
  return {
    message: `\`$schema\` is ${written === undefined ? typeInWords(node.type) : code(written)}, which is not the Agent Plugins identifier for \`${file}.json\`.`,
    hint: `Use exactly ${code(id)}.`,
    fixes: [setSchema(document, node, file, version, isSlip)],
  };
}

export const noSchema = defineRule({
  id: 'manifest/no-schema',
  severity: 'error',
  section: '5.3',
  title: '`$schema` is missing',
  describe: (document: TextDocument, fault: MissingField) =>
    describeMissingSchema(document, fault, 'plugin', CURRENT_VERSION),
});

export const wrongSchema = defineRule({
  id: 'manifest/wrong-schema',
  severity: 'error',
  section: '5.2',
  title: '`$schema` is not recognised',
  describe: (document: TextDocument, node: JsonNode) => describeWrongSchema(document, node, 'plugin', CURRENT_VERSION),
});

export const unsupportedVersion = defineRule({
  id: 'manifest/unsupported-version',
  severity: 'error',
  section: '5.2',
  title: 'the version is not supported',
  describe: (document: TextDocument, node: JsonNode, version: string) => ({
    message: `The plugin is written for Agent Plugins ${version}, and the only published version is ${CURRENT_VERSION}.`,
    hint: 'The number in `$schema` is the specification’s. The plugin’s own goes in `version`.',
    fixes: [setSchema(document, node, 'plugin', CURRENT_VERSION, false)],
  }),
});

export const draftVersion = defineRule({
  id: 'manifest/draft-version',
  severity: 'error',
  section: '5.2',
  title: 'the version is an unpublished draft',
  describe: (document: TextDocument, node: JsonNode, version: string) => ({
    message: `The plugin is written for Agent Plugins ${version}, an unpublished draft that most clients reject.`,
    hint: `Use ${CURRENT_VERSION} for a plugin that loads today. To see how the draft would load it, use the preview (\`--draft\`).`,
    fixes: [setSchema(document, node, 'plugin', CURRENT_VERSION, false)],
  }),
});

export const noName = defineRule({
  id: 'manifest/no-name',
  severity: 'error',
  section: '5.3',
  title: '`name` is missing',
  describe: (document: TextDocument, { misspelt }: MissingField) => ({
    message: '`plugin.json` has no `name`.',
    hint: misspelt ? `Rename ${code(misspelt.name)} to \`name\`.` : 'Add one, such as `"name": "my-plugin"`.',
    fixes: [misspelt && renameField(document, misspelt, 'name')],
  }),
});

export const invalidName = defineRule({
  id: 'manifest/invalid-name',
  severity: 'error',
  section: '5.5',
  title: 'the name is not allowed',
  describe: (document: TextDocument, node: JsonNode, name: string, fault: string) => {
    const better = normaliseName(name, 'plugin');
    return {
      message: name === '' ? 'The name is empty.' : `The name ${code(name)} ${fault}.`,
      hint: better === '' ? 'Use a name such as `my-plugin`.' : `Use ${code(better)}.`,
      fixes: better === '' ? [] : [changeTo(document, node, better, keepsEveryLetter(name, better))],
    };
  },
});

export const wrongType = defineRule({
  id: 'manifest/wrong-type',
  severity: 'error',
  section: '5.4',
  title: 'a field has the wrong type',
  describe: (document: TextDocument, fault: WrongType): Wording => {
    const [field] = fault.keys;
    const isWhole = fault.keys.length === 1;
    if (isWhole && field === 'author') {
      const fix = authorToObject(document, fault.node);
      return { ...describeWrongType(document, fault, fix), hint: 'Write it as `{ "name": "…" }`.' };
    }
    const fix = isWhole && field === 'repository' ? repositoryToUrl(document, fault.node) : undefined;
    return {
      ...describeWrongType(document, fault, fix),
      section: field === 'name' ? '5.3' : field === 'extensions' ? '5.2' : '5.4',
    };
  },
});

export const unknownAuthorField = defineRule({
  id: 'manifest/unknown-author-field',
  severity: 'error',
  section: '5.4',
  title: '`author` has an unknown field',
  describe: (document: TextDocument, fault: UnknownField) => describeUnknownField(document, fault, '`author`'),
});

const PLACE_OF_FIELD = new Map([
  ['mcpServers', 'Servers go in `mcp.json`, beside this file.'],
  ['skills', 'Skills are found only in `skills/`, and the manifest cannot point elsewhere.'],
]);

export const unknownField = defineRule({
  id: 'manifest/unknown-field',
  severity: 'error',
  section: '5.2',
  title: 'the manifest has no such field',
  stops: [],
  describe: (document: TextDocument, fault: UnknownField, fits: boolean): Wording => {
    const wording = describeUnknownField(document, fault, 'The manifest');
    // Under the right name, a value of the wrong type would get the whole plugin rejected.
    if (fault.meant)
      return fits
        ? wording
        : { message: wording.message, hint: `Use ${code(fault.meant)}, with a value of the type that it takes.` };
    const place = PLACE_OF_FIELD.get(fault.member.name);
    if (place) return { ...wording, hint: place };
    return {
      ...wording,
      hint: 'Data for one client goes in `extensions`, under that client’s namespace.',
      fixes: [moveIntoExtensions(document, fault.object, fault.member), removeField(document, fault.member)],
    };
  },
});

export const extensionsNotAnObject = defineRule({
  id: 'manifest/extensions-not-an-object',
  severity: 'error',
  section: '8.1',
  title: '`extensions` is not an object',
  stops: [],
  describe: (document: TextDocument, member: Member) => ({
    message: `\`extensions\` must be an object, not ${typeInWords(member.value.type)}.`,
    hint: 'Write it as `{ "com.example.client": { … } }`.',
    fixes: [removeField(document, member)],
  }),
});

export const extensionNotAnObject = defineRule({
  id: 'manifest/extension-not-an-object',
  severity: 'error',
  section: '8.1',
  title: 'a namespace’s data is not an object',
  disputed: true,
  describe: (namespace: string, node: JsonNode) => ({
    message: `The data for ${code(namespace)} in \`extensions\` must be an object, not ${typeInWords(node.type)}.`,
    hint: 'Write it as `{ "setting": … }`.',
  }),
});

export const versionNotSemver = defineRule({
  id: 'manifest/version-not-semver',
  severity: 'note',
  section: '10.2',
  title: '`version` is not a Semantic Version',
  describe: (version: string) => ({
    message: `The version ${code(version)} is not a Semantic Version, which is recommended.`,
    hint: 'Use three numbers, such as `1.0.0`, so that clients can tell which release is newer.',
  }),
});

export const licenseNotSpdx = defineRule({
  id: 'manifest/license-not-spdx',
  severity: 'note',
  section: '5.4',
  title: '`license` is not an SPDX identifier',
  describe: (license: string) => ({
    message: `The licence ${code(license)} is not an SPDX identifier, which is recommended.`,
    hint: 'Use one such as `MIT` or `Apache-2.0`, or `LicenseRef-…` for your own terms.',
  }),
});

export const oddAddress = defineRule({
  id: 'manifest/odd-address',
  severity: 'note',
  section: '5.4',
  title: 'a URL or an email address looks wrong',
  describe: (field: string, kind: 'URL' | 'email address') => ({
    message: `${code(field)} does not look like ${kind === 'URL' ? 'a' : 'an'} ${kind}.`,
    hint: kind === 'URL' ? 'Write it in full, from `https://`.' : 'Write it as `name@example.com`.',
  }),
});
