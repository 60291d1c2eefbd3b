import type { Field } from '../../base/syntax/field.ts';
import type { NameFault } from '../../spec/names.ts';
import { carries, defineRule } from '../rules/rule.ts';

export interface WrongShape {
  field: string;
  shape: Field['shape'];
}

export const noName = defineRule({
  id: 'skill/no-name',
  severity: 'error',
  disputed: true,
  section: 'skills/name',
  title: 'the name is missing',
  data: carries<{ folder: string; misspelt: string | undefined }>(),
});

export const invalidName = defineRule({
  id: 'skill/invalid-name',
  severity: 'error',
  disputed: true,
  section: 'skills/name',
  title: 'the name is not allowed',
  data: carries<{ name: string; fault: NameFault; better: string }>(),
});

export const nameMismatch = defineRule({
  id: 'skill/name-mismatch',
  severity: 'error',
  disputed: true,
  section: 'skills/name',
  title: 'the name does not match the folder',
  data: carries<{ name: string; folder: string }>(),
});

export const nameNotAscii = defineRule({
  id: 'skill/name-not-ascii',
  severity: 'warning',
  disputed: true,
  section: 'skills/name',
  title: 'the name has non-ASCII letters',
  data: carries<{ name: string }>(),
});

export const noDescription = defineRule({
  id: 'skill/no-description',
  severity: 'error',
  section: 'skills/description',
  title: 'the description is missing',
  data: carries<{ found: 'nothing' | 'blank' | 'comment'; misspelt: string | undefined }>(),
});

export const requiredNotText = defineRule({
  id: 'skill/required-not-text',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the name or description is not a string',
  data: carries<WrongShape>(),
});

export const descriptionTooLong = defineRule({
  id: 'skill/description-too-long',
  severity: 'error',
  disputed: true,
  section: 'skills/description',
  title: 'the description is too long',
  data: carries<{ length: number }>(),
});

export const compatibilityLength = defineRule({
  id: 'skill/compatibility-length',
  severity: 'error',
  disputed: true,
  section: 'skills/compatibility',
  title: '`compatibility` is empty or too long',
  data: carries<{ length: number }>(),
});

export const toolsNotText = defineRule({
  id: 'skill/tools-not-text',
  severity: 'error',
  disputed: true,
  section: 'skills/allowed-tools',
  title: '`allowed-tools` is not a string',
  data: carries<WrongShape>(),
});

export const optionalNotText = defineRule({
  id: 'skill/optional-not-text',
  severity: 'error',
  disputed: true,
  section: 'skills/frontmatter',
  title: '`license` or `compatibility` is not a string',
  data: carries<WrongShape>(),
});

export const metadataNotAMap = defineRule({
  id: 'skill/metadata-not-a-map',
  severity: 'error',
  disputed: true,
  section: 'skills/metadata',
  title: '`metadata` is not a map',
  data: carries<WrongShape>(),
});

export const metadataNested = defineRule({
  id: 'skill/metadata-nested',
  severity: 'error',
  disputed: true,
  section: 'skills/metadata',
  title: '`metadata` contains a map or a list',
  data: carries<WrongShape>(),
});

export const unquotedValue = defineRule({
  id: 'skill/unquoted-value',
  severity: 'warning',
  disputed: true,
  section: 'skills/frontmatter',
  title: 'a number, boolean or date needs quotes',
  data: carries<{ source: string }>(),
});

export const unknownField = defineRule({
  id: 'skill/unknown-field',
  severity: 'warning',
  disputed: true,
  section: 'skills/frontmatter',
  title: 'the frontmatter has an unknown field',
  data: carries<{ field: string; meant: string | undefined }>(),
});

export const toolsWithCommas = defineRule({
  id: 'skill/tools-with-commas',
  severity: 'note',
  section: 'skills/allowed-tools',
  title: '`allowed-tools` has commas',
});
