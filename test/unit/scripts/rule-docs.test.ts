import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruleDocs } from '../../../scripts/rule-docs.ts';

test('docs/rules.md is current (`npm run docs` writes it)', () => {
  expect(readFileSync('docs/rules.md', 'utf8')).toBe(ruleDocs());
});
