import { getNodeValue } from 'jsonc-parser';
import { itemsOf, membersOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode, Member } from '../../base/syntax/json-nodes.ts';
import { nearSpelling } from '../../base/text/spelling.ts';
import { fieldsOf, schemaOf } from '../../spec/schemas.ts';
import type { Schema } from '../../spec/schemas.ts';
import type { MissingFieldData, UnknownFieldData, WrongTypeData } from './field-data.ts';

interface SchemaError {
  keyword: string;
  instancePath: string;
  params: { missingProperty?: string; additionalProperty?: string };
}

export interface Validator {
  (value: unknown): boolean;
  errors?: SchemaError[] | null;
}

export interface Shape {
  schema: Schema;
  validate: Validator;
}

type Keys = (string | number)[];

export interface MissingField {
  kind: 'missing';
  field: string;
  object: JsonNode;
  /** The member that was probably meant as this field. It is not reported a second time. */
  misspelt?: Member;
}

export interface UnknownField {
  kind: 'unknown';
  /** The way to the object that holds it. */
  keys: Keys;
  member: Member;
  object: JsonNode;
  known: string[];
  /** A known field, not yet present, that it was probably meant as. */
  meant?: string;
}

export interface WrongType {
  kind: 'type';
  keys: Keys;
  node: JsonNode;
  schema: Schema | undefined;
}

export type ShapeFault = MissingField | UnknownField | WrongType;

/**
 * Missing fields, unknown fields and wrong types, one for each mistake. A value of the right type that breaks a pattern
 * is left to the loaders, which can say what is wrong with it. `synonyms` holds other formats' names for our fields.
 */
export function shapeFaults(
  shape: Shape,
  root: JsonNode,
  synonyms: ReadonlyMap<string, string> = new Map(),
): ShapeFault[] {
  if (shape.validate(getNodeValue(root))) return [];
  const faults = (shape.validate.errors ?? []).flatMap((error) => faultOf(error, root, shape.schema, synonyms) ?? []);
  const merged = new Set<ShapeFault>();
  for (const missing of faults) {
    if (missing.kind !== 'missing') continue;
    const slip = faults.find(
      (fault) => fault.kind === 'unknown' && fault.object === missing.object && fault.meant === missing.field,
    );
    if (slip?.kind !== 'unknown') continue;
    missing.misspelt = slip.member;
    merged.add(slip);
  }
  return faults.filter((fault) => !merged.has(fault));
}

function faultOf(
  { keyword, instancePath, params }: SchemaError,
  root: JsonNode,
  rootSchema: Schema,
  synonyms: ReadonlyMap<string, string>,
): ShapeFault | undefined {
  const keys: Keys = [];
  let node: JsonNode | undefined = root;
  let schema: Schema | undefined = rootSchema;
  for (const step of instancePath.split('/').slice(1)) {
    const key: string | number =
      node?.type === 'array' ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~');
    node = typeof key === 'number' ? itemsOf(node)[key] : valueOf(node, key);
    schema = schemaOf(schema, key);
    keys.push(key);
  }
  if (!node) return undefined;
  if (keyword === 'type') return { kind: 'type', keys, node, schema };
  if (params.missingProperty !== undefined) return { kind: 'missing', field: params.missingProperty, object: node };
  const members = membersOf(node);
  const member = params.additionalProperty === undefined ? undefined : members.get(params.additionalProperty);
  if (!member) return undefined;
  const known = fieldsOf(schema);
  const free = known.filter((field) => !members.has(field));
  const meant = free.find((field) => field === synonyms.get(member.name)) ?? nearSpelling(member.name, free);
  return { kind: 'unknown', keys, member, object: node, known, meant };
}

/** Whether a top-level member would be sound under the name that it was meant to have. */
export function fitsAsMeant(shape: Shape, { member, meant }: UnknownField): boolean {
  const value: unknown = getNodeValue(member.value);
  shape.validate({ [meant ?? '']: value });
  return !shape.validate.errors?.some(({ instancePath }) => instancePath !== '');
}

export function wrongTypeData({ kind, keys, node, schema }: WrongType): WrongTypeData {
  return { kind, keys, expected: schema?.type, found: node.type };
}

export function unknownFieldData({ kind, member, meant, known }: UnknownField): UnknownFieldData {
  return { kind, field: member.name, meant, known };
}

export function missingFieldData({ kind, field, misspelt }: MissingField): MissingFieldData {
  return { kind, field, misspelt: misspelt?.name };
}
