import type { TextDocument } from '../../base/text/document.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { characterCount } from '../../base/text/wording.ts';
import type { Location } from '../../report/types.ts';
import { fieldsOf, SKILL_LENGTHS, SKILL_SCHEMA } from '../../spec/schemas.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Inspection } from '../rules/inspection.ts';
import * as rules from './field-rules.ts';
import { renameKey, withoutCommas } from './fixes.ts';
import type { Field, Frontmatter } from './frontmatter.ts';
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

  /** Gives the text, and reports a number, a boolean or a date that stands for it. */
  function textOf(field: Field | undefined, section: SectionId): string | undefined {
    if (field?.shape === 'unquoted') {
      inspection.report(rules.unquotedValue, document.at(field.valueSpan), document, field.valueSpan, section);
    }
    return field?.text;
  }

  const nameField = fields.get('name');
  const name = textOf(nameField, 'skills/name');
  if (isCollection(nameField))
    inspection.report(rules.requiredNotText, locateValue(document, nameField), document, nameField, 'skills/name');
  else if (nameField && name) checkName(inspection, document, nameField, name, place);
  else {
    const slip = slipFor('name');
    const fix = slip ? renameKey(document, slip, 'name') : adoptName(document, nameField, place, place.folder, true);
    inspection.report(rules.noName, locateMissing('name'), place.folder, slip, fix);
  }

  const descriptionField = fields.get('description');
  const description = textOf(descriptionField, 'skills/description') ?? '';
  if (isCollection(descriptionField)) {
    inspection.report(
      rules.requiredNotText,
      locateValue(document, descriptionField),
      document,
      descriptionField,
      'skills/description',
    );
  } else if (!descriptionField || description.trim() === '') {
    inspection.report(
      rules.noDescription,
      locateMissing('description'),
      document,
      descriptionField,
      slipFor('description'),
    );
  } else if (characterCount(description) > SKILL_LENGTHS.description) {
    inspection.report(rules.descriptionTooLong, locateValue(document, descriptionField), characterCount(description));
  }

  for (const key of ['license', 'compatibility'] as const) {
    const field = fields.get(key);
    const length = characterCount(textOf(field, `skills/${key}`) ?? '');
    if (isCollection(field))
      inspection.report(rules.optionalNotText, locateValue(document, field), document, field, `skills/${key}`);
    else if (field && key === 'compatibility' && (length === 0 || length > SKILL_LENGTHS.compatibility)) {
      inspection.report(rules.compatibilityLength, locateValue(document, field), length);
    }
  }

  const toolsField = fields.get('allowed-tools');
  const tools = textOf(toolsField, 'skills/allowed-tools') ?? '';
  if (isCollection(toolsField))
    inspection.report(rules.toolsNotText, locateValue(document, toolsField), document, toolsField);
  else if (toolsField && withoutCommas(tools) !== tools) {
    inspection.report(rules.toolsWithCommas, locateValue(document, toolsField), document, toolsField, tools);
  }

  const metadata = fields.get('metadata');
  if (metadata && (metadata.shape === 'list' || metadata.text))
    inspection.report(rules.metadataNotAMap, locateValue(document, metadata), metadata);
  for (const entry of frontmatter.fieldsOf(metadata?.value ?? null)) {
    if (entry.keyIsUnquoted)
      inspection.report(rules.unquotedValue, document.at(entry.keySpan), document, entry.keySpan, 'skills/metadata');
    if (isCollection(entry)) inspection.report(rules.metadataNested, document.at(entry.keySpan), document, entry);
    else textOf(entry, 'skills/metadata');
  }

  const reportedSlips = [slipFor('name'), slipFor('description')];
  for (const { field, meant } of unknown) {
    if (!reportedSlips.includes(field))
      inspection.report(
        rules.unknownField,
        document.at(field.keySpan),
        document,
        field,
        meant,
        fitsAs(frontmatter, field, meant),
      );
  }
}

/** Under the right name, a value of the wrong kind would get the skill skipped. */
function fitsAs(frontmatter: Frontmatter, field: Field, name: string | undefined): boolean {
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
