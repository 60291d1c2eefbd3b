import { expect, test } from 'vitest';
import { withValue } from '../../../../../src/core/tools/exercise/set-json.ts';

test.each<[before: string, at: string, value: unknown, after: string]>([
  ['\uFEFF{\r\n\t"a": [1, 2]\r\n}', 'b.c', 1, '\uFEFF{\r\n\t"a": [1, 2],\r\n\t"b": {\r\n\t\t"c": 1\r\n\t}\r\n}'],
  ['{ "a": 1, "a": 2 }', 'a', null, '{ "a": 1, "a": null }'],
  ['{ "a": [1, 2] }', 'a.2', 3, '{ "a": [1, 2, 3] }'],
  ['{ "a": [1, 2] }', 'a.1', undefined, '{ "a": [1] }'],
  ['{ "a": 1, "b": 2 }', 'a', undefined, '{ "b": 2 }'],
])('in %j, %s becomes %j', (before, at, value, after) => {
  expect(withValue(before, at.split('.'), value)).toBe(after);
});

test.each(['a.5', 'a.b', 'a.0.b'])('there is no place for %s', (at) => {
  expect(() => withValue('{ "a": [1] }', at.split('.'), 1)).toThrow(/cannot be set/);
});
