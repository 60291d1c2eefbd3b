import { parentPath } from '../../base/files/tree.ts';
import { listed } from '../../base/text/wording.ts';
import type { InsteadOfManifest } from '../../load/manifest/rules.ts';
import { code } from '../../masking/quoting.ts';
import type { TypeKind } from '../../spec/components.ts';
import { CURRENT_VERSION } from '../../spec/identifiers.ts';
import { renameHint, schemaWording, typeInWords, unknownFieldWording, wrongTypeWording } from './fields.ts';
import type { Messages, Wording } from './messages.ts';
import { nameFaultInWords } from './names.ts';

function insteadWording(data: InsteadOfManifest): Wording {
  const needsOne = 'Every plugin needs one, with `$schema` and `name`.';
  switch (data.instead) {
    case 'near-miss':
      return {
        message: `There is ${code(data.path)}, but the name must match exactly.`,
        hint: 'Rename it to `plugin.json`.',
      };
    case 'client-manifests':
      return {
        message: `It is packaged only for ${listed(data.manifests.map(({ path, client }) => `${client ?? 'one client'} (${code(path)})`))}.`,
        hint: 'Add an Agent Plugins `plugin.json` at the top. The client-specific files can stay.',
      };
    case 'bare-skill':
      return {
        message: 'This is a single skill, not a plugin.',
        hint: 'Add a `plugin.json`, and move the skill to `skills/<name>/`.',
      };
    case 'deeper-manifest':
      return {
        message: `There is one in ${code(`${parentPath(data.path)}/`)}${data.others > 0 ? `, and ${data.others} more in other subfolders` : ''}.`,
        hint: 'Use that folder as the plugin, or move its contents to the top.',
      };
    case 'archive':
      return {
        message: `There is the archive ${code(data.path)}${data.others > 0 ? ` and ${data.others} more` : ''}, but a client does not look inside archives.`,
        hint: 'If the plugin is in that archive, extract the archive and open it by itself.',
      };
    case 'bare-skills':
      return { message: 'These are skills without a plugin around them.', hint: needsOne };
    case 'nothing':
      return { message: '', hint: needsOne };
  }
}

const FIXED_PLACES: Partial<Record<TypeKind, string>> = {
  mcp: 'Servers go in `mcp.json`, beside this file.',
  skills: 'Skills are found only in `skills/`, and the manifest cannot point elsewhere.',
};

export const MANIFEST_MESSAGES: Messages<'manifest' | 'ignored' | 'extension'> = {
  'manifest/missing': (data) => {
    const { message, hint } = insteadWording(data);
    return { message: `There is no \`plugin.json\` at the top of the plugin. ${message}`.trim(), hint };
  },
  'manifest/no-schema': schemaWording,
  'manifest/wrong-schema': schemaWording,
  'manifest/unsupported-version': ({ version }) => ({
    message: `The plugin is written for Agent Plugins ${version}, and the only published version is ${CURRENT_VERSION}.`,
    hint: '`$schema` takes the specification’s version. Put the plugin’s own version in `version`.',
  }),
  'manifest/draft-version': ({ version }) => ({
    message: `The plugin is written for Agent Plugins ${version}, an unpublished draft that most clients reject.`,
    hint: `Use ${CURRENT_VERSION} for a plugin that loads today. To see how the draft would load it, use the preview (\`--draft\`).`,
  }),
  'manifest/no-name': ({ misspelt }) => ({
    message: '`plugin.json` has no `name`.',
    hint: renameHint(misspelt, 'name') ?? 'Add one, such as `"name": "my-plugin"`.',
  }),
  'manifest/invalid-name': ({ name, fault, better }) => ({
    message: name === '' ? 'The name is empty.' : `The name ${code(name)} ${nameFaultInWords(fault, 'plugin')}.`,
    hint: better === '' ? 'Use a name such as `my-plugin`.' : `Use ${code(better)}.`,
  }),
  'manifest/wrong-type': (data) => ({
    ...wrongTypeWording(data),
    ...(data.keys.join() === 'author' && { hint: 'Write it as `{ "name": "…" }`.' }),
  }),
  'manifest/unknown-author-field': (data) => unknownFieldWording(data, '`author`'),
  'manifest/unknown-field': (data) => {
    const { meant, fitsAsMeant, pointsAt } = data;
    const { message, hint } = unknownFieldWording(data, 'The manifest');
    if (meant)
      return {
        message,
        hint: fitsAsMeant ? hint : `Use ${code(meant)}, and change the value to the type that this field expects.`,
      };
    const place = pointsAt && FIXED_PLACES[pointsAt];
    return { message, hint: place ?? 'Put client-specific data in `extensions`, under that client’s namespace.' };
  },
  'manifest/extensions-not-an-object': ({ found }) => ({
    message: `\`extensions\` must be an object, not ${typeInWords(found)}.`,
    hint: 'Write it as `{ "com.example.client": { … } }`.',
  }),
  'manifest/extension-not-an-object': ({ namespace, found }) => ({
    message: `The data for ${code(namespace)} in \`extensions\` must be an object, not ${typeInWords(found)}.`,
    hint: 'Write it as `{ "setting": … }`.',
  }),
  'manifest/version-not-semver': ({ version }) => ({
    message: `The version ${code(version)} is not a Semantic Version. The specification recommends one.`,
    hint: 'Use three numbers, such as `1.0.0`, so that clients can tell which release is newer.',
  }),
  'manifest/license-not-spdx': ({ license }) => ({
    message: `The licence ${code(license)} is not an SPDX identifier. The specification recommends one.`,
    hint: 'Use one such as `MIT` or `Apache-2.0`, or `LicenseRef-…` for your own terms.',
  }),
  'manifest/odd-address': ({ field, expected }) => ({
    message: `${code(field)} does not look like ${expected === 'url' ? 'a URL' : 'an email address'}.`,
    hint: expected === 'url' ? 'Write the full URL, starting with `https://`.' : 'Write it as `name@example.com`.',
  }),
  'ignored/wrong-name': ({ path, right, isFree }) => ({
    message: `${code(path)} is not read. A client looks only for the exact name ${code(right)}.`,
    hint: isFree ? `Rename it to ${code(right)}.` : `Move its contents into ${code(right)}.`,
  }),
  'ignored/dot-mcp-only': () => ({
    message: '`.mcp.json` is a client-specific file that Agent Plugins does not read, so none of its servers load.',
    hint: 'Declare them in `mcp.json` (no leading dot), and add `$schema`.',
  }),
  'ignored/other-layout': ({ client }) => ({
    message: client
      ? `Read only by ${client}, as part of its own plugin format.`
      : 'Part of a client’s own plugin format.',
    hint: 'It can stay. The specification ignores it, but some real clients read it.',
  }),
  'ignored/other-component': ({ version }) => ({
    message: `Agent Plugins ${version} does not have this component type.`,
    hint: 'Put client-specific files in a top-level folder named after the client’s namespace, such as `com.example.client/`.',
  }),
  'extension/namespace': () => ({
    message: 'Read only by the client that owns it.',
    hint: 'That client checks the contents. This tool does not.',
  }),
  'extension/not-reverse-domain': ({ name }) => ({
    message: `The namespace ${code(name)} is not a reverse domain name, so no client is likely to read it.`,
    hint: 'Use the namespace that the client documents, such as `com.example.client`.',
  }),
};
