import { LIMITS, OUR_LIMIT } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import { typeInWords } from '../../base/syntax/json-nodes.ts';
import type { JsonType } from '../../base/syntax/json-nodes.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { listed } from '../../base/text/wording.ts';
import type { SectionId } from '../../spec/sections.ts';
import { removeField, renameField, retype } from '../fixes/common-fixes.ts';
import { splice } from '../fixes/fix.ts';
import type { Fix } from '../fixes/fix.ts';
import { removeSpan } from '../fixes/json-changes.ts';
import { defineRule } from '../rules/rule.ts';
import type { Wording } from '../rules/rule.ts';
import { keysInWords } from '../schema/shape.ts';
import type { UnknownField, WrongType } from '../schema/shape.ts';

export const invalid = defineRule({
  id: 'json/invalid',
  severity: 'error',
  section: '5.2',
  title: 'the file is not JSON',
  describe: (path: string, problem: string, hint: string, section: SectionId) => ({
    message: `${code(path)} is not valid JSON: ${problem}.`,
    hint,
    section,
  }),
});

export const comment = defineRule({
  id: 'json/comment',
  severity: 'error',
  section: '5.2',
  title: 'the JSON has a comment',
  describe: (document: TextDocument, span: Span, section: SectionId) => ({
    message: `${code(document.location.path)} has a comment, and JSON allows none.`,
    hint: 'Move the text to a README.',
    section,
    fixes: [{ label: 'Remove the comment', safe: false, changes: () => [removeSpan(document, span)] }],
  }),
});

export const trailingComma = defineRule({
  id: 'json/trailing-comma',
  severity: 'error',
  section: '5.2',
  title: 'the JSON has a trailing comma',
  describe: (document: TextDocument, span: Span, section: SectionId) => ({
    message: `${code(document.location.path)} has a comma after a last item, and JSON allows none there.`,
    hint: 'Remove the comma.',
    section,
    fixes: [{ label: 'Remove the comma', safe: true, changes: () => [splice(document, span, '')] }],
  }),
});

export const notAnObject = defineRule({
  id: 'json/not-an-object',
  severity: 'error',
  section: '5.2',
  title: 'the file is not a JSON object',
  describe: (path: string, type: JsonType, section: SectionId) => ({
    message: `${code(path)} must hold an object, not ${typeInWords(type)}.`,
    hint: 'Put its fields between `{` and `}`.',
    section,
  }),
});

export const duplicateKey = defineRule({
  id: 'json/duplicate-key',
  severity: 'warning',
  section: '5.2',
  title: 'a key appears twice',
  describe: (name: string, section: SectionId) => ({
    message: `The key ${code(name)} appears more than once in this object, and only this last one counts.`,
    hint: 'Remove or rename the earlier one.',
    section,
  }),
});

export const tooDeep = defineRule({
  id: 'limit/nesting',
  severity: 'error',
  section: '5.2',
  title: 'the file is nested too deeply to check',
  limit: true,
  describe: (section: SectionId) => ({
    message: `This is nested over ${LIMITS.nesting} levels deep, so it could not be checked. ${OUR_LIMIT}`,
    hint: 'Flatten it.',
    section,
  }),
});

const TYPE_HINTS: Record<string, string> = {
  string: 'Write it as one text in double quotes.',
  array: 'Write it as `["…", "…"]`.',
  object: 'Write it as `{ "…": … }`.',
};

/** The wording that the manifest and the servers share for a value of the wrong type. */
export function describeWrongType(document: TextDocument, fault: WrongType, fix?: Fix): Wording {
  const { keys, node, schema } = fault;
  return {
    message: `${code(keysInWords(keys))} must be ${typeInWords(schema?.type)}, not ${typeInWords(node.type)}.`,
    hint: node.type === 'null' ? 'Give it a value, or leave it out.' : TYPE_HINTS[schema?.type ?? ''],
    fixes: [fix ?? retype(document, fault)],
  };
}

/** The wording for a field that a closed object does not have. */
export function describeUnknownField(document: TextDocument, fault: UnknownField, owner: string): Wording {
  const { member, meant, known } = fault;
  return {
    message: `${owner} has no field ${code(member.name)}.`,
    hint: meant ? `Use ${code(meant)}.` : `Remove it. The only fields are ${listed(known.map(code))}.`,
    fixes: [meant ? renameField(document, member, meant) : removeField(document, member)],
  };
}
