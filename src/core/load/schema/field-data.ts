// The data of the facts about a JSON file's fields. The manifest and every component type's file share these.

import type { JsonType } from '../../base/syntax/json-nodes.ts';
import type { SchemaFile } from '../../spec/identifiers.ts';

export interface WrongTypeData {
  kind: 'type';
  /** The way to the value. */
  keys: readonly (string | number)[];
  expected: string | undefined;
  found: JsonType;
}

export interface UnknownFieldData {
  kind: 'unknown';
  field: string;
  /** A known field, not yet present, that it was probably meant as. */
  meant: string | undefined;
  known: readonly string[];
}

export interface MissingFieldData {
  kind: 'missing';
  field: string;
  /** The field that was probably meant as this one. */
  misspelt: string | undefined;
}

export type FieldData = WrongTypeData | UnknownFieldData | MissingFieldData;

/** A `$schema` that does not name `version`. */
export type SchemaData = { file: SchemaFile; version: string } & (
  | MissingFieldData
  | { kind: 'wrong'; found: JsonType; written: string | undefined }
);
