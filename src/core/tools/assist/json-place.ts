import { getLocation } from 'jsonc-parser';
import { itemsOf, spanOf, textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import { parseJson } from '../../base/syntax/json.ts';
import type { Span } from '../../base/text/document.ts';
import type { SpecVersion } from '../../load/context/context.ts';
import { TRANSPORTS } from '../../spec/components.ts';
import { fieldsOf, schemaOf } from '../../spec/schemas.ts';
import type { Schema } from '../../spec/schemas.ts';

/** What the cursor is on in a JSON file, which may be half typed. */
export interface JsonPlace {
  top: JsonNode;
  keys: (string | number)[];
  isKey: boolean;
  /** The key or value under the cursor. */
  token: Span | undefined;
  /** The object or list around it. */
  parent: JsonNode | undefined;
  parentSchema: Schema | undefined;
}

export function placeIn(schema: Schema, version: SpecVersion, text: string, offset: number): JsonPlace | undefined {
  const { root } = parseJson(text);
  if (!root) return undefined;
  const { path: keys, isAtPropertyKey, previousNode } = getLocation(text, offset);
  let parent: JsonNode | undefined = root;
  let parentSchema: Schema | undefined = schema;
  for (const [depth, key] of keys.slice(0, -1).entries()) {
    parent = typeof key === 'number' ? itemsOf(parent)[key] : valueOf(parent, key);
    const isServer = schema === version.shapes.mcpTop.schema && keys[0] === 'mcpServers' && depth === 1;
    parentSchema = isServer ? serverSchema(version, parent) : schemaOf(parentSchema, key);
  }
  const span = previousNode && spanOf(previousNode);
  return {
    top: root,
    keys,
    isKey: isAtPropertyKey,
    token: span && offset <= span.end ? span : undefined,
    parent,
    parentSchema,
  };
}

/** The variant that its `type` names, or all of them until there is one. */
function serverSchema({ shapes: { stdio, remote } }: SpecVersion, server: JsonNode | undefined): Schema {
  const type = textAt(server, 'type');
  const variants =
    type === 'stdio' ? [stdio] : TRANSPORTS.some((transport) => transport === type) ? [remote] : [stdio, remote];
  const properties = Object.fromEntries(
    variants.flatMap(({ schema }) => fieldsOf(schema).map((field) => [field, schemaOf(schema, field) ?? {}])),
  );
  return { properties: { ...properties, type: { ...properties.type, const: undefined, enum: [...TRANSPORTS] } } };
}
