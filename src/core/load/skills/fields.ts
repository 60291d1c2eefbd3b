import type { Field } from '../../base/syntax/field.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { characterCount } from '../../base/text/wording.ts';
import { fieldsOf, SKILL_LENGTHS, SKILL_SCHEMA } from '../../spec/schemas.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Inspection, Particulars } from '../rules/inspection.ts';
import type { Rule } from '../rules/rule.ts';
import * as rules from './field-rules.ts';
import type { WrongShape } from './field-rules.ts';
import { dropCommas, joinTools, quote, quoteBrackets, renameKey, withoutCommas } from './fixes.ts';
import type { Frontmatter } from './frontmatter.ts';
import { checkName, adoptName } from './name.ts';
import type { SkillPlace } from './name.ts';

const KNOWN_FIELDS = fieldsOf(SKILL_SCHEMA);

/** The frontmatter's fields, by the Agent Skills specification. */
export function checkFields(inspection: Inspection, frontmatter: Frontmatter, place: SkillPlace): void {
  const { document, fields } = frontmatter;
  const absent = KNOWN_FIELDS.filter((name) => !fields.has(name));
  const unknown = [...fields.values()]
    .filter(({ name }) => !KNOWN_FIELDS.includes(name))
    .map((field) => ({ field, meant: nearSpelling(field.name, absent) }));
  const slipFor = (name: string): Field | undefined => unknown.find(({ meant }) => meant === name)?.field;

  function locateMissing(name: string): Location {
    return document.at((fields.get(name) ?? slipFor(name))?.keySpan ?? document.lineAround(0));
  }

  function reportUnquoted(span: Span, section: SectionId): void {
    const source = document.text.slice(span.start, span.end);
    // An alias has no source of its own to quote.
    const fixes = source.startsWith('*') ? [] : [quote(document, span, true)];
    inspection.report(rules.unquotedValue, document.at(span), { source }, { section, fixes });
  }

  function reportShape(rule: Rule<WrongShape>, field: Field, more?: Particulars): void {
    inspection.report(rule, locateValue(document, field), { field: field.name, shape: field.shape }, more);
  }

  /** Gives the text, and reports a number, a boolean or a date that stands for it. */
  function textOf(field: Field | undefined, section: SectionId): string | undefined {
    if (field?.shape === 'unquoted') reportUnquoted(field.valueSpan, section);
    return field?.text;
  }

  const nameField = fields.get('name');
  const name = textOf(nameField, 'skills/name');
  if (isCollection(nameField)) reportShape(rules.requiredNotText, nameField, { section: 'skills/name' });
  else if (nameField && name) checkName(inspection, document, nameField, name, place);
  else {
    const slip = slipFor('name');
    const fix = slip ? renameKey(document, slip, 'name') : adoptName(document, nameField, place, place.folder, true);
    inspection.report(
      rules.noName,
      locateMissing('name'),
      { folder: place.folder, misspelt: slip?.name },
      { fixes: [fix] },
    );
  }

  const descriptionField = fields.get('description');
  const description = textOf(descriptionField, 'skills/description') ?? '';
  if (isCollection(descriptionField)) {
    const fixes = [quoteBrackets(document, descriptionField)];
    reportShape(rules.requiredNotText, descriptionField, { section: 'skills/description', fixes });
  } else if (!descriptionField || description.trim() === '') {
    const slip = slipFor('description');
    const comment = descriptionField && commentAfter(document, descriptionField);
    const found = comment ? 'comment' : descriptionField ? 'blank' : 'nothing';
    const fixes = [comment ? quote(document, comment, false) : slip && renameKey(document, slip, 'description')];
    inspection.report(rules.noDescription, locateMissing('description'), { found, misspelt: slip?.name }, { fixes });
  } else if (characterCount(description) > SKILL_LENGTHS.description) {
    inspection.report(rules.descriptionTooLong, locateValue(document, descriptionField), {
      length: characterCount(description),
    });
  }

  for (const key of ['license', 'compatibility'] as const) {
    const field = fields.get(key);
    const length = characterCount(textOf(field, `skills/${key}`) ?? '');
    if (isCollection(field))
      reportShape(rules.optionalNotText, field, { section: `skills/${key}`, fixes: [quoteBrackets(document, field)] });
    else if (field && key === 'compatibility' && (length === 0 || length > SKILL_LENGTHS.compatibility)) {
      inspection.report(rules.compatibilityLength, locateValue(document, field), { length });
    }
  }

  const toolsField = fields.get('allowed-tools');
  const tools = textOf(toolsField, 'skills/allowed-tools') ?? '';
  if (isCollection(toolsField))
    reportShape(rules.toolsNotText, toolsField, { fixes: [joinTools(document, toolsField)] });
  else if (toolsField && withoutCommas(tools) !== tools) {
    const fixes = [dropCommas(document, toolsField, tools)];
    inspection.report(rules.toolsWithCommas, locateValue(document, toolsField), {}, { fixes });
  }

  const metadata = fields.get('metadata');
  if (metadata && (metadata.shape === 'list' || metadata.text)) reportShape(rules.metadataNotAMap, metadata);
  for (const entry of frontmatter.fieldsOf(metadata?.value ?? null)) {
    if (entry.keyIsUnquoted) reportUnquoted(entry.keySpan, 'skills/metadata');
    if (isCollection(entry)) {
      const data = { field: entry.name, shape: entry.shape };
      inspection.report(rules.metadataNested, document.at(entry.keySpan), data, {
        fixes: [quoteBrackets(document, entry)],
      });
    } else {
      textOf(entry, 'skills/metadata');
    }
  }

  const reportedSlips = [slipFor('name'), slipFor('description')];
  for (const { field, meant } of unknown) {
    if (reportedSlips.includes(field)) continue;
    // A real `allowed-tools` lets tools run unasked, so switching one on is the author's choice.
    const safe = meant !== 'allowed-tools';
    const fixes =
      meant !== undefined && fitsAs(frontmatter, field, meant) ? [{ ...renameKey(document, field, meant), safe }] : [];
    inspection.report(rules.unknownField, document.at(field.keySpan), { field: field.name, meant }, { fixes });
  }
}

/** Under the right name, a value of the wrong kind would get the skill skipped. */
function fitsAs(frontmatter: Frontmatter, field: Field, name: string): boolean {
  if (name === 'metadata') return field.shape === 'map' && !frontmatter.fieldsOf(field.value).some(isCollection);
  return (
    Boolean(field.text) && (name !== 'compatibility' || characterCount(field.text ?? '') <= SKILL_LENGTHS.compatibility)
  );
}

function isCollection(field: Field | undefined): field is Field & { shape: 'list' | 'map' } {
  return field?.shape === 'list' || field?.shape === 'map';
}

/** A value of several lines, or of none, is shown by its key. */
function locateValue(document: TextDocument, { keySpan, valueSpan }: Field): Location {
  const isOnKeyLine = valueSpan.end > valueSpan.start && valueSpan.end <= document.lineAround(keySpan.start).end;
  return document.at(isOnKeyLine ? valueSpan : keySpan);
}

function commentAfter(document: TextDocument, { keySpan }: Field): Span | undefined {
  const rest = document.text.slice(keySpan.end, document.lineAround(keySpan.end).end).trimEnd();
  return /^:\s+#/.test(rest) ? { start: keySpan.end + rest.indexOf('#'), end: keySpan.end + rest.length } : undefined;
}
