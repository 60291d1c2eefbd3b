import { code } from '../../base/masking/quoting.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import { SKILL_LENGTHS } from '../../spec/schemas.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';
import { defineRule } from '../rules/rule.ts';
import { dropCommas, joinTools, quote, renameKey } from './fixes.ts';
import type { Field } from './frontmatter.ts';

/** A fault that the Agent Skills guide for client authors would let through. */
const FORGIVEN_BY_LENIENT = { severity: 'error', disputed: true, stops: ['spec', 'strict'] } as const;
/** Sound by the specification, yet some real loader refuses it. */
const REFUSED_BY_STRICT = { severity: 'warning', disputed: true, stops: ['strict'] } as const;

function shapeInWords({ shape }: Field): string {
  return shape === 'text' || shape === 'unquoted' ? 'a single value' : `a ${shape}`;
}

export const noName = defineRule({
  id: 'skill/no-name',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/name',
  title: 'the name is missing',
  describe: (folder: string, slip: Field | undefined, fix: Fix | undefined) => ({
    message: 'The frontmatter has no `name`.',
    hint: slip ? `Rename ${code(slip.name)} to \`name\`.` : `Give it the folder’s name, ${code(folder)}.`,
    fixes: [fix],
  }),
});

export const invalidName = defineRule({
  id: 'skill/invalid-name',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/name',
  title: 'the name is not allowed',
  describe: (name: string, fault: string, better: string, fixes: (Fix | undefined)[]) => ({
    message: `The name ${code(name)} ${fault}.`,
    hint: `Use ${better === '' ? 'a name such as `my-skill`' : code(better)}.`,
    fixes,
  }),
});

export const nameMismatch = defineRule({
  id: 'skill/name-mismatch',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/name',
  title: 'the name is not the folder’s',
  describe: (name: string, folder: string, fixes: (Fix | undefined)[]) => ({
    message: `The name ${code(name)} is not the name of its folder, ${code(folder)}.`,
    hint: 'Change one to match the other.',
    fixes,
  }),
});

export const nameNotAscii = defineRule({
  id: 'skill/name-not-ascii',
  ...REFUSED_BY_STRICT,
  section: 'skills/name',
  title: 'the name goes beyond ASCII',
  describe: (name: string) => ({
    message: `The name ${code(name)} has letters beyond \`a-z\`, which some clients refuse.`,
    hint: 'Keep to `a-z`, digits and hyphens.',
  }),
});

export const noDescription = defineRule({
  id: 'skill/no-description',
  severity: 'error',
  section: 'skills/description',
  title: 'the description is missing',
  describe: (document: TextDocument, field: Field | undefined, slip: Field | undefined) => {
    const comment = field && commentAfter(document, field);
    if (comment)
      return {
        message: 'The `#` starts a YAML comment, so the `description` is blank.',
        hint: 'If that is the description, put it in quotes.',
        fixes: [quote(document, comment, false)],
      };
    return {
      message: field ? 'The `description` is blank.' : 'The frontmatter has no `description`.',
      hint: slip ? `Rename ${code(slip.name)} to \`description\`.` : 'Say what the skill does, and when to use it.',
      fixes: [slip && renameKey(document, slip, 'description')],
    };
  },
});

function commentAfter(document: TextDocument, { keySpan }: Field): Span | undefined {
  const rest = document.text.slice(keySpan.end, document.lineAround(keySpan.end).end).trimEnd();
  return /^:\s+#/.test(rest) ? { start: keySpan.end + rest.indexOf('#'), end: keySpan.end + rest.length } : undefined;
}

export const requiredNotText = defineRule({
  id: 'skill/required-not-text',
  severity: 'error',
  section: 'skills/frontmatter',
  title: 'the name or description is not text',
  describe: (document: TextDocument, field: Field, section: SectionId) => ({
    message: `${code(field.name)} must be text, and YAML reads it as ${shapeInWords(field)}.`,
    hint: 'Write it as one text, in quotes.',
    section,
    fixes: [field.name === 'description' ? quoteBrackets(document, field) : undefined],
  }),
});

function quoteBrackets(document: TextDocument, { valueSpan }: Field): Fix | undefined {
  return /^[[{][^\r\n]*$/.test(document.text.slice(valueSpan.start, valueSpan.end))
    ? quote(document, valueSpan, false)
    : undefined;
}

export const descriptionTooLong = defineRule({
  id: 'skill/description-too-long',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/description',
  title: 'the description is too long',
  describe: (length: number) => ({
    message: `The description has ${formatCount(length)} characters; the most is ${formatCount(SKILL_LENGTHS.description)}.`,
    hint: 'Keep what it does and when to use it, and move the detail into the body.',
  }),
});

export const compatibilityLength = defineRule({
  id: 'skill/compatibility-length',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/compatibility',
  title: '`compatibility` is empty or too long',
  describe: (length: number) =>
    length === 0
      ? { message: '`compatibility` is empty.', hint: 'Say what the skill needs, or remove the line.' }
      : {
          message: `\`compatibility\` has ${formatCount(length)} characters; the most is ${SKILL_LENGTHS.compatibility}.`,
          hint: 'Move the detail into the body.',
        },
});

export const toolsNotText = defineRule({
  id: 'skill/tools-not-text',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/allowed-tools',
  title: '`allowed-tools` is not text',
  describe: (document: TextDocument, field: Field) => ({
    message: `\`allowed-tools\` must be one text, not ${shapeInWords(field)}.`,
    hint: 'Write the tools on one line, with spaces between them.',
    fixes: [joinTools(document, field)],
  }),
});

export const optionalNotText = defineRule({
  id: 'skill/optional-not-text',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/frontmatter',
  title: '`license` or `compatibility` is not text',
  describe: (document: TextDocument, field: Field, section: SectionId) => ({
    message: `${code(field.name)} must be text, not ${shapeInWords(field)}.`,
    hint: 'Write it as one line of text.',
    section,
    fixes: [quoteBrackets(document, field)],
  }),
});

export const metadataNotAMap = defineRule({
  id: 'skill/metadata-not-a-map',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/metadata',
  title: '`metadata` is not a map',
  describe: (field: Field) => ({
    message: `\`metadata\` must be a map, not ${shapeInWords(field)}.`,
    hint: 'Write indented `key: value` lines below it.',
  }),
});

export const metadataNested = defineRule({
  id: 'skill/metadata-nested',
  ...FORGIVEN_BY_LENIENT,
  section: 'skills/metadata',
  title: '`metadata` holds a map or a list',
  describe: (document: TextDocument, field: Field) => ({
    message: `${code(field.name)} in \`metadata\` is ${shapeInWords(field)}, and only text is allowed there.`,
    hint: 'Give each value a key of its own, or write it as one text.',
    fixes: [quoteBrackets(document, field)],
  }),
});

export const unquotedValue = defineRule({
  id: 'skill/unquoted-value',
  ...REFUSED_BY_STRICT,
  section: 'skills/frontmatter',
  title: 'a number, boolean or date needs quotes',
  describe: (document: TextDocument, span: Span, section: SectionId) => {
    const source = document.text.slice(span.start, span.end);
    return {
      message: `A string is expected here, and YAML parsers can read ${code(source)} as a number, a boolean or a date. Some clients refuse that.`,
      hint: 'Put it in quotes.',
      section,
      // An alias has no source of its own to quote.
      fixes: [source.startsWith('*') ? undefined : quote(document, span, true)],
    };
  },
});

export const unknownField = defineRule({
  id: 'skill/unknown-field',
  ...REFUSED_BY_STRICT,
  section: 'skills/frontmatter',
  title: 'the frontmatter has an unknown field',
  describe: (document: TextDocument, field: Field, meant: string | undefined, fits: boolean) => ({
    message: `${code(field.name)} is not an Agent Skills field. Most clients pass over it, and some skip the skill.`,
    hint: meant
      ? `Use ${code(meant)}.`
      : 'Keep it only if a client needs it there. Your own data goes under `metadata`.',
    // A real `allowed-tools` lets tools run unasked, so switching one on is the author's choice.
    fixes: [
      meant === undefined || !fits
        ? undefined
        : { ...renameKey(document, field, meant), safe: meant !== 'allowed-tools' },
    ],
  }),
});

export const toolsWithCommas = defineRule({
  id: 'skill/tools-with-commas',
  severity: 'note',
  section: 'skills/allowed-tools',
  title: '`allowed-tools` has commas',
  describe: (document: TextDocument, field: Field, tools: string) => ({
    message: '`allowed-tools` is split at spaces, so a comma may be read as part of a tool’s name.',
    hint: 'Put only spaces between the tools.',
    fixes: [dropCommas(document, field, tools)],
  }),
});
