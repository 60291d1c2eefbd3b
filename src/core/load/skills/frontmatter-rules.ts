import { carries, defineRule } from '../rules/rule.ts';

export type YamlProblem =
  | { problem: 'no-break-space' | 'unindented-description' | 'over-indented' | 'not-a-field' | 'body-before-fence' }
  | { problem: 'control-character' | 'special-start'; character: string }
  /** Nothing more is known than the parser's own code for it. */
  | { problem: 'parser'; code: string };

export const noFrontmatter = defineRule({
  id: 'skill/no-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'there is no frontmatter',
});

export const lateFrontmatter = defineRule({
  id: 'skill/late-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'the frontmatter is not on the first line',
  data: carries<{ isAfterBlanks: boolean }>(),
});

export const unclosedFrontmatter = defineRule({
  id: 'skill/unclosed-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'the frontmatter is never closed',
});

export const crLineEnds = defineRule({
  id: 'skill/cr-line-ends',
  severity: 'warning',
  section: 'skills/format',
  title: 'the lines end in CR alone',
});

export const invalidYaml = defineRule({
  id: 'skill/invalid-yaml',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter is not valid YAML',
  data: carries<YamlProblem>(),
});

export const duplicateKey = defineRule({
  id: 'skill/duplicate-key',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'a key appears twice',
  data: carries<{ key: string }>(),
});

export const tooLarge = defineRule({
  id: 'limit/frontmatter',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter is too large to check',
  limit: true,
});

export const aliasBomb = defineRule({
  id: 'limit/aliases',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the aliases expand too far to check',
  limit: true,
});

export const notAMap = defineRule({
  id: 'skill/frontmatter-not-a-map',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter is not a map of fields',
  data: carries<{ found: 'list' | 'text' }>(),
});

export const unquotedColon = defineRule({
  id: 'skill/unquoted-colon',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'a value has an unquoted `: `',
  disputed: true,
});

export const cutByComment = defineRule({
  id: 'skill/cut-by-comment',
  severity: 'warning',
  section: 'skills/frontmatter',
  title: 'a value is cut short by ` #`',
});
