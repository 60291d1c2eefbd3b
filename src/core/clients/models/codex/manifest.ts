import { nodeAt, parentPath } from '../../../base/files/tree.ts';
import type { FolderNode } from '../../../base/files/tree.ts';
import { repeatedMembers, textAt, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CLAUDE_MANIFEST } from '../../../formats/claude-code.ts';
import { CODEX_MANIFEST } from '../../../formats/codex.ts';
import { CURSOR_FORMAT } from '../../../formats/cursor.ts';
import { extensionNotAnObject } from '../../../load/manifest/rules.ts';
import { locate } from '../../../load/reading/json-file.ts';
import { byteOrderMark } from '../../../load/reading/path-rules.ts';
import { replaceWithCopy } from '../../../load/reading/symlinks.ts';
import type { Facts } from '../../../load/rules/inspection.ts';
import { factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { ClientLayout, FileJudge, FilePart, Hit, Opened, Quirk } from '../model.ts';
import { fields, STRING, STRINGS } from '../shape.ts';
import { misfitIn, optional } from './values.ts';

export const MANIFESTS = [CODEX_MANIFEST, CLAUDE_MANIFEST, ...CURSOR_FORMAT.manifests];

const READ_FIELDS = 'name version description keywords skills mcpServers apps hooks interface extensions'.split(' ');

const INTERFACE = fields(
  {},
  {
    capabilities: STRINGS,
    screenshots: STRINGS,
    ...optional(
      'displayName shortDescription longDescription developerName category brandColor composerIcon logo logoDark websiteURL websiteUrl privacyPolicyURL privacyPolicyUrl termsOfServiceURL termsOfServiceUrl',
      STRING,
    ),
  },
);

const SHAPE = fields(
  {},
  {
    name: STRING,
    keywords: STRINGS,
    ...optional('version description apps', STRING),
    ...optional('interface', INTERFACE),
  },
);

export const NO_MARK: Quirk<{ facts: Facts }> = {
  evidence: 'codex/manifest-mark',
  about: 'byte-order mark',
  says: 'cannot read a file that starts with a byte-order mark.',
  when: hasFact(factsOf(byteOrderMark)),
};

function repeatIn({ json }: Pick<FilePart, 'json'>, names: readonly string[]): Hit {
  const repeat = json && repeatedMembers(json.root, 1).find(({ name }) => names.includes(name));
  return repeat && { location: locate(json.document, repeat.key), detail: repeat.name };
}

/** `names` are the fields that may appear only once. */
export function jsonFile(names: readonly string[], ...more: Quirk<FilePart>[]): FileJudge {
  const once: Quirk<FilePart> = {
    evidence: 'codex/repeated-field',
    about: 'a field appears twice',
    says: (name) => `cannot read a file that has ${name} twice.`,
    hint: 'Keep one of them.',
    when: (part) => repeatIn(part, names),
  };
  return { quirks: [NO_MARK, once, ...more] };
}

/** For a field of the manifest that becomes the name of a folder. */
function namesFolder(field: string, pattern: RegExp, allowed: string): Quirk<FilePart> {
  return {
    evidence: `codex/manifest-${field}`,
    about: `the plugin’s ${field}`,
    says: `needs the plugin’s \`${field}\` to be ASCII letters, digits, ${allowed}.`,
    hint: 'Codex uses the value as a folder name.',
    when({ json }) {
      const node = valueOf(json?.root, field);
      const isFaulty = node?.type === 'string' && !pattern.test(textAt(json?.root, field) ?? '');
      return json && isFaulty && { location: locate(json.document, node) };
    },
  };
}

const RETYPE =
  'Codex expects an array of strings for `keywords`, `capabilities` and `screenshots`, an object for `interface`, and a string elsewhere.';

export const PLUGIN_NAME = /^[\w-]+(\.[\w-]+)*$/;

export const FIELD_FAULTS: Quirk<FilePart>[] = [
  {
    evidence: 'codex/manifest-types',
    about: 'wrong type in the manifest',
    says: (field) => `refuses the plugin, because ${field} has the wrong type.`,
    hint: RETYPE,
    when: ({ json }) => json && misfitIn(json.document, json.root, SHAPE),
  },
  namesFolder('name', new RegExp(`^\\s*$|${PLUGIN_NAME.source}`), '`_` and `-`, with single dots between them'),
  namesFolder('version', /^\s*(?!\.\.?\s*$)[\w.+-]+\s*$/, '`.`, `+`, `_` and `-`'),
];

export const OWN_MANIFEST = jsonFile(READ_FIELDS, ...FIELD_FAULTS);

export function extensionIn(manifest: JsonNode | undefined): JsonNode | undefined {
  const extension = valueOf(valueOf(manifest, 'extensions'), 'com.openai');
  return extension?.type === 'object' ? extension : undefined;
}

export const PORTABLE_MANIFEST: FileJudge = {
  tolerates: factsOf(extensionNotAnObject),
  quirks: [
    NO_MARK,
    {
      evidence: 'codex/broken-extension',
      about: 'wrong type in `com.openai`',
      says: (field) => `refuses the plugin, because ${field} in the extension \`com.openai\` has the wrong type.`,
      hint: RETYPE,
      when(part) {
        const extension = extensionIn(part.json?.root);
        return part.json && extension && misfitIn(part.json.document, extension, SHAPE);
      },
    },
    {
      evidence: 'codex/broken-settings',
      about: 'its own manifest is broken',
      says: `reads \`${CODEX_MANIFEST}\` too, and refuses the plugin if that is not plain JSON, or if a field there is repeated or has the wrong type.`,
      hint: 'Correct that file, or remove it.',
      async when(part) {
        const file = extensionIn(part.json?.root) ? undefined : await part.plugin.json(CODEX_MANIFEST);
        const fault = file?.facts.found.find(({ rule }) => rule.id.startsWith('json/') || rule === byteOrderMark);
        return (
          fault ?? (file?.json && (repeatIn(file, READ_FIELDS) ?? misfitIn(file.json.document, file.json.root, SHAPE)))
        );
      },
    },
  ],
};

/** Where it looks for a manifest, in order. */
export const SEARCHED = ['plugin.json', ...MANIFESTS.flatMap((path) => [parentPath(path), path])];

/** The first thing of the wrong kind on the way to `manifest`. */
export function obstacle(root: FolderNode, manifest: string): string | undefined {
  return SEARCHED.slice(0, SEARCHED.indexOf(manifest) + 1).find((path) => {
    const node = nodeAt(root, path);
    return node && node.kind !== (path.endsWith('.json') ? 'file' : 'folder');
  });
}

export const BLOCKED_MANIFEST: Quirk<Opened & { layout: ClientLayout }> = {
  evidence: 'codex/linked-manifest',
  about: 'a symlink in place of a manifest',
  says: (path) =>
    `stops looking for a manifest at ${path}, which is a symlink, or a file where it expects a folder, or the reverse.`,
  when({ plugin: { root }, layout }) {
    // It writes an entry to its own manifest's place, in a copy that has no symlinks.
    const path = obstacle(root, layout.manifest ?? CODEX_MANIFEST);
    if (path === undefined || (layout.fromEntry && nodeAt(root, path)?.kind === 'link')) return false;
    return { location: { path }, detail: path, fixes: [replaceWithCopy(root, path)] };
  },
};
