import mcp from '../../../schemas/1.0.0/mcp.schema.json' with { type: 'json' };
import plugin from '../../../schemas/1.0.0/plugin.schema.json' with { type: 'json' };
import skill from '../../../schemas/skill.schema.json' with { type: 'json' };

/** The part of JSON Schema that messages, hover and completion read. */
export interface Schema {
  description?: string;
  'x-section'?: string;
  /** A client's field that holds a path in the plugin, or a list of them. */
  'x-path'?: boolean;
  /** A marketplace's field that holds a plugin's folder. */
  'x-plugin'?: boolean;
  /** For a client's field that holds a command: the placeholder for the plugin's folder. */
  'x-root'?: string;
  /** Only other clients know it, so it is explained and not offered. */
  'x-foreign'?: boolean;
  type?: string;
  const?: string;
  enum?: string[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
}

export type ShapeName = 'manifest' | 'mcpTop' | 'stdio' | 'remote';

export const SCHEMAS: Record<ShapeName, Schema> = {
  manifest: plugin,
  mcpTop: mcp.$defs.top,
  stdio: mcp.$defs.stdio,
  remote: mcp.$defs.remote,
};

export const SKILL_SCHEMA: Schema = skill;

export const SKILL_LENGTHS = {
  name: skill.properties.name.maxLength,
  description: skill.properties.description.maxLength,
  compatibility: skill.properties.compatibility.maxLength,
};

export function fieldsOf(schema: Schema | undefined): string[] {
  return Object.keys(schema?.properties ?? {});
}

/** The schema of a member or an item. Any key is an ordinary key, `constructor` too. */
export function schemaOf(parent: Schema | undefined, key: string | number): Schema | undefined {
  if (typeof key === 'number') return parent?.items;
  if (parent?.properties && Object.hasOwn(parent.properties, key)) return parent.properties[key];
  return typeof parent?.additionalProperties === 'object' ? parent.additionalProperties : undefined;
}
