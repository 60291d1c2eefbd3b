import type { JsonType } from '../../base/syntax/json-nodes.ts';
import { carries, defineRule } from '../rules/rule.ts';
import type { FieldData, SchemaData } from '../schema/field-data.ts';

export const wrongVersion = defineRule({
  id: 'hooks/wrong-version',
  severity: 'error',
  section: '7.3.2',
  title: '`$schema` in `hooks.json` does not match the manifest',
  data: carries<SchemaData>(),
});

export const topLevel = defineRule({
  id: 'hooks/top-level',
  severity: 'error',
  section: '7.3.2',
  title: 'the top level of `hooks.json` is invalid',
  data: carries<FieldData>(),
});

export const unknownEvent = defineRule({
  id: 'hooks/unknown-event',
  severity: 'error',
  section: '7.3.2',
  title: 'the event is unknown',
  data: carries<{ event: string; known: readonly string[]; meant: string | undefined }>(),
});

export const noHandlers = defineRule({
  id: 'hooks/no-handlers',
  severity: 'error',
  section: '7.3.2',
  title: 'the event has no array of handlers',
  data: carries<{ found: JsonType }>(),
});

export const invalidHandler = defineRule({
  id: 'hooks/invalid-handler',
  severity: 'error',
  section: '7.3.1',
  title: 'the handler is not valid',
  data: carries<FieldData | { kind: 'not-an-object'; found: JsonType }>(),
});
