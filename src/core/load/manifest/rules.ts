import type { JsonType } from '../../base/syntax/json-nodes.ts';
import type { ClientManifest } from '../../formats/manifests.ts';
import type { TypeKind } from '../../spec/components.ts';
import type { NameFault } from '../../spec/names.ts';
import { carries, defineRule } from '../rules/rule.ts';
import type { MissingFieldData, SchemaData, UnknownFieldData, WrongTypeData } from '../schema/field-data.ts';

/** What a folder with no manifest holds. `others` counts the further ones like it. */
export type InsteadOfManifest =
  | { instead: 'nothing' | 'bare-skill' | 'bare-skills' }
  | { instead: 'near-miss'; path: string }
  | { instead: 'client-manifests'; manifests: readonly ClientManifest[] }
  | { instead: 'deeper-manifest' | 'archive'; path: string; others: number };

export const missing = defineRule({
  id: 'manifest/missing',
  severity: 'error',
  section: '5.1',
  title: 'there is no `plugin.json`',
  missesPath: true,
  data: carries<InsteadOfManifest>(),
});

export const noSchema = defineRule({
  id: 'manifest/no-schema',
  severity: 'error',
  section: '5.3',
  title: '`$schema` is missing',
  data: carries<SchemaData>(),
});

export const wrongSchema = defineRule({
  id: 'manifest/wrong-schema',
  severity: 'error',
  section: '5.2',
  title: '`$schema` is not recognised',
  data: carries<SchemaData>(),
});

export const unsupportedVersion = defineRule({
  id: 'manifest/unsupported-version',
  severity: 'error',
  section: '5.2',
  title: 'the version is not supported',
  data: carries<{ version: string }>(),
});

export const draftVersion = defineRule({
  id: 'manifest/draft-version',
  severity: 'error',
  section: '5.2',
  title: 'the version is an unpublished draft',
  data: carries<{ version: string }>(),
});

export const noName = defineRule({
  id: 'manifest/no-name',
  severity: 'error',
  section: '5.3',
  title: '`name` is missing',
  data: carries<MissingFieldData>(),
});

export const invalidName = defineRule({
  id: 'manifest/invalid-name',
  severity: 'error',
  section: '5.5',
  title: 'the name is not allowed',
  data: carries<{ name: string; fault: NameFault; better: string }>(),
});

export const wrongType = defineRule({
  id: 'manifest/wrong-type',
  severity: 'error',
  section: '5.4',
  title: 'a field has the wrong type',
  data: carries<WrongTypeData>(),
});

export const unknownAuthorField = defineRule({
  id: 'manifest/unknown-author-field',
  severity: 'error',
  section: '5.4',
  title: '`author` has an unknown field',
  data: carries<UnknownFieldData>(),
});

export const unknownField = defineRule({
  id: 'manifest/unknown-field',
  severity: 'error',
  section: '5.2',
  title: 'the manifest has an unknown field',
  data: carries<UnknownFieldData & { fitsAsMeant: boolean; pointsAt: TypeKind | undefined }>(),
});

export const extensionsNotAnObject = defineRule({
  id: 'manifest/extensions-not-an-object',
  severity: 'error',
  section: '8.1',
  title: '`extensions` is not an object',
  data: carries<{ found: JsonType }>(),
});

export const extensionNotAnObject = defineRule({
  id: 'manifest/extension-not-an-object',
  severity: 'error',
  section: '8.1',
  title: 'a namespace’s data is not an object',
  disputed: true,
  data: carries<{ namespace: string; found: JsonType }>(),
});

export const versionNotSemver = defineRule({
  id: 'manifest/version-not-semver',
  severity: 'note',
  section: '10.2',
  title: '`version` is not a Semantic Version',
  data: carries<{ version: string }>(),
});

export const licenseNotSpdx = defineRule({
  id: 'manifest/license-not-spdx',
  severity: 'note',
  section: '5.4',
  title: '`license` is not an SPDX identifier',
  data: carries<{ license: string }>(),
});

export const oddAddress = defineRule({
  id: 'manifest/odd-address',
  severity: 'note',
  section: '5.4',
  title: 'a URL or an email address looks wrong',
  data: carries<{ field: string; expected: 'url' | 'email' }>(),
});
