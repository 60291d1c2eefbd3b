import { baseName, parentPath } from '../../base/files/tree.ts';
import { LIMITS, OUR_LIMIT } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import { splice } from '../fixes/fix.ts';
import type { Fix } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';
import { quote } from './fixes.ts';
import { addFrontmatter } from './frontmatter-fixes.ts';

export const noFrontmatter = defineRule({
  id: 'skill/no-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'there is no frontmatter',
  describe: (document: TextDocument) => ({
    message: '`SKILL.md` has no frontmatter.',
    hint: 'Start it with a line of `---`, then `name` and `description`, then `---` again.',
    fixes: [addFrontmatter(document, baseName(parentPath(document.location.path)))],
  }),
});

export const lateFrontmatter = defineRule({
  id: 'skill/late-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'the frontmatter is not on the first line',
  describe: (document: TextDocument, opening: Span) => {
    const before = { start: 0, end: document.text.indexOf('---', opening.start) };
    const isBlank = document.text.slice(0, before.end).trim() === '';
    return {
      message: 'The frontmatter must start at the very beginning of the first line.',
      hint: isBlank ? 'Remove the blank space before `---`.' : 'Move what stands before `---` below the frontmatter.',
      fixes: isBlank
        ? [{ label: 'Remove the blank space', safe: true, changes: () => [splice(document, before, '')] }]
        : [],
    };
  },
});

export const unclosedFrontmatter = defineRule({
  id: 'skill/unclosed-frontmatter',
  severity: 'error',
  section: 'skills/format',
  title: 'the frontmatter is never closed',
  describe: () => ({
    message: 'The frontmatter is never closed.',
    hint: 'End it with a line that holds only `---`.',
  }),
});

export const invalidYaml = defineRule({
  id: 'skill/invalid-yaml',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter is not valid YAML',
  describe: (problem: string, hint: string, fix: Fix | undefined) => ({
    message: `The frontmatter is not valid YAML: ${problem}.`,
    hint,
    fixes: [fix],
  }),
});

export const duplicateKey = defineRule({
  id: 'skill/duplicate-key',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'a key appears twice',
  describe: (key: string) => ({
    message: `The key ${code(key)} appears twice, which YAML forbids.`,
    hint: 'Keep one of them.',
  }),
});

export const tooLarge = defineRule({
  id: 'limit/frontmatter',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter is too large to check',
  limit: true,
  describe: () => ({
    message: `The frontmatter is over ${LIMITS.frontmatterBytes / 1024} KiB, so the skill could not be checked. ${OUR_LIMIT}`,
    hint: 'Move the long parts into the body, or into files of their own.',
  }),
});

export const aliasBomb = defineRule({
  id: 'limit/aliases',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the aliases expand too far to check',
  limit: true,
  describe: () => ({
    message: `The YAML aliases here expand to over ${formatCount(LIMITS.aliasedValues)} values, so the skill could not be checked. ${OUR_LIMIT}`,
    hint: 'Write the values out without aliases.',
  }),
});

export const notAMap = defineRule({
  id: 'skill/frontmatter-not-a-map',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the frontmatter holds no fields',
  describe: (what: string) => ({
    message: `The frontmatter must hold fields, and is ${what}.`,
    hint: 'Write one `key: value` on each line, with a space after the colon.',
  }),
});

export const unquotedColon = defineRule({
  id: 'skill/unquoted-colon',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'a value has an unquoted `: `',
  disputed: true,
  stops: ['spec', 'strict'],
  describe: (document: TextDocument, value: Span) => ({
    message: 'The `: ` in this value starts a new YAML key.',
    hint: 'Put the text in quotes.',
    fixes: [quote(document, value, true)],
  }),
});

export const cutByComment = defineRule({
  id: 'skill/cut-by-comment',
  severity: 'warning',
  section: 'skills/frontmatter',
  title: 'a value is cut short by ` #`',
  describe: (document: TextDocument, whole: Span) => ({
    message: 'The ` #` starts a YAML comment, so the value ends before it.',
    hint: 'If the rest belongs to the value, put all of it in quotes.',
    fixes: [quote(document, whole, false)],
  }),
});
