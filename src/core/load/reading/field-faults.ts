// Reports a fault in a JSON file's fields under the given rule, with its usual place and fix.

import { textOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { TextDocument } from '../../base/text/document.ts';
import type { SchemaFile } from '../../spec/identifiers.ts';
import { schemaId } from '../../spec/identifiers.ts';
import { addTextField, renameField, renameOrRemove, retype, setSchema } from '../fixes/common-fixes.ts';
import type { Fix } from '../fixes/fix.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Rule } from '../rules/rule.ts';
import type { MissingFieldData, SchemaData, UnknownFieldData, WrongTypeData } from '../schema/field-data.ts';
import { missingFieldData, unknownFieldData, wrongTypeData } from '../schema/shape.ts';
import type { MissingField, UnknownField, WrongType } from '../schema/shape.ts';
import { locate, locateMissing } from './json-file.ts';

export function reportWrongType(
  inspection: Inspection,
  rule: Rule<WrongTypeData>,
  document: TextDocument,
  fault: WrongType,
  fix?: Fix,
): void {
  inspection.report(rule, locate(document, fault.node), wrongTypeData(fault), {
    fixes: [fix ?? retype(document, fault)],
  });
}

export function reportUnknownField(
  inspection: Inspection,
  rule: Rule<UnknownFieldData>,
  document: TextDocument,
  fault: UnknownField,
): void {
  inspection.report(rule, locate(document, fault.member.key), unknownFieldData(fault), {
    fixes: [renameOrRemove(document, fault)],
  });
}

/** `add` is offered when no other field was meant as this one. */
export function reportMissingField(
  inspection: Inspection,
  rule: Rule<MissingFieldData>,
  document: TextDocument,
  fault: MissingField,
  add?: Fix,
): void {
  const { field, misspelt } = fault;
  inspection.report(rule, locateMissing(document, fault), missingFieldData(fault), {
    fixes: [misspelt ? renameField(document, misspelt, field) : add],
  });
}

/** The identifier that a file should have. */
interface Expected {
  file: SchemaFile;
  version: string;
}

export function reportMissingSchema(
  inspection: Inspection,
  rule: Rule<SchemaData>,
  document: TextDocument,
  fault: MissingField,
  { file, version }: Expected,
): void {
  const { misspelt, object } = fault;
  const fix = misspelt
    ? renameField(document, misspelt, '$schema')
    : addTextField(document, object, '$schema', schemaId(file, version), true);
  inspection.report(
    rule,
    locateMissing(document, fault),
    { ...missingFieldData(fault), file, version },
    { fixes: [fix] },
  );
}

export function reportWrongSchema(
  inspection: Inspection,
  rule: Rule<SchemaData>,
  document: TextDocument,
  node: JsonNode,
  { file, version }: Expected,
): void {
  const written = textOf(node);
  // Another maker's schema says that the file was written for something else, and changing that is a choice.
  const isSlip = written !== undefined && written.includes('agent-plugins.org') && written.includes(version);
  inspection.report(
    rule,
    locate(document, node),
    { kind: 'wrong', found: node.type, written, file, version },
    { fixes: [setSchema(document, node, file, version, isSlip)] },
  );
}
