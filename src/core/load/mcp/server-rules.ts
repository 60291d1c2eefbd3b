import type { JsonType } from '../../base/syntax/json-nodes.ts';
import type { Transport } from '../../spec/components.ts';
import { carries, defineRule } from '../rules/rule.ts';
import type { MissingFieldData, UnknownFieldData, WrongTypeData } from '../schema/field-data.ts';

export type UnexpandedPlace = 'command' | 'url' | 'headers' | 'variable-name';

/** `name` is the header's, the variable's, or the flag before the argument. */
export interface SecretPlace {
  place: 'argument' | 'variable' | 'url' | 'header';
  name: string;
}

export const notAnObject = defineRule({
  id: 'server/not-an-object',
  severity: 'error',
  section: '7.2.1',
  title: 'the entry is not an object',
  data: carries<{ found: JsonType; serverField: string | undefined }>(),
});

export const noType = defineRule({
  id: 'server/no-type',
  severity: 'error',
  section: '7.2.1',
  title: '`type` is missing',
  data: carries<{ likely: Transport[]; misspelt: string | undefined }>(),
});

export const unknownType = defineRule({
  id: 'server/unknown-type',
  severity: 'error',
  section: '7.2.1',
  title: 'the transport is unknown',
  data: carries<{ found: JsonType; type: string | undefined; meant: Transport | undefined }>(),
});

export const typeMismatch = defineRule({
  id: 'server/type-mismatch',
  severity: 'error',
  section: '7.2.1',
  title: '`type` does not match the other fields',
  data: carries<{ declared: Transport; fitting: Transport }>(),
});

export const missingField = defineRule({
  id: 'server/missing-field',
  severity: 'error',
  section: '7.2.1',
  title: '`command` or `url` is missing',
  data: carries<MissingFieldData & { transport: Transport }>(),
});

export const unknownField = defineRule({
  id: 'server/unknown-field',
  severity: 'error',
  section: '7.2.1',
  title: 'a field is unknown',
  data: carries<UnknownFieldData & { transport: Transport; belongsToOther: boolean }>(),
});

export const wrongType = defineRule({
  id: 'server/wrong-type',
  severity: 'error',
  section: '7.2.1',
  title: 'a value has the wrong type',
  data: carries<WrongTypeData>(),
});

export const sseDeprecated = defineRule({
  id: 'server/sse-deprecated',
  severity: 'note',
  section: '7.2.1/transports',
  title: '`sse` is deprecated',
});

export const unknownPlaceholder = defineRule({
  id: 'server/unknown-placeholder',
  severity: 'warning',
  section: '9.2',
  title: 'a placeholder is never expanded',
  data: carries<{ placeholders: string[]; portable: string | undefined }>(),
});

export const literalPlaceholder = defineRule({
  id: 'server/literal-placeholder',
  severity: 'warning',
  section: '9.2',
  title: 'placeholders are not expanded in this field',
  data: carries<{ placeholder: string; place: UnexpandedPlace }>(),
});

export const likelySecret = defineRule({
  id: 'server/likely-secret',
  severity: 'warning',
  section: '9.2',
  title: 'a value looks like a secret',
  data: carries<SecretPlace>(),
});
