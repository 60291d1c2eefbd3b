import type { JsonType } from '../../base/syntax/json-nodes.ts';
import type { JsonProblem } from '../../base/syntax/json.ts';
import { carries, defineRule } from '../rules/rule.ts';

export const invalid = defineRule({
  id: 'json/invalid',
  severity: 'error',
  section: '5.2',
  title: 'the file is not JSON',
  data: carries<{ path: string } & JsonProblem>(),
});

export const comment = defineRule({
  id: 'json/comment',
  severity: 'error',
  section: '5.2',
  title: 'the JSON has a comment',
  data: carries<{ path: string }>(),
});

export const trailingComma = defineRule({
  id: 'json/trailing-comma',
  severity: 'error',
  section: '5.2',
  title: 'the JSON has a trailing comma',
  data: carries<{ path: string }>(),
});

export const notAnObject = defineRule({
  id: 'json/not-an-object',
  severity: 'error',
  section: '5.2',
  title: 'the file is not a JSON object',
  data: carries<{ path: string; found: JsonType }>(),
});

export const duplicateKey = defineRule({
  id: 'json/duplicate-key',
  severity: 'warning',
  section: '5.2',
  title: 'a key appears twice',
  data: carries<{ key: string }>(),
});

export const tooDeep = defineRule({
  id: 'limit/nesting',
  severity: 'error',
  section: '5.2',
  title: 'the file is nested too deeply to check',
  limit: true,
});
