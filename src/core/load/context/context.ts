import type { ComponentSpec, SpecTypeKind } from '../../spec/components.ts';
import type { Schema, ShapeName } from '../../spec/schemas.ts';
import type { Section } from '../../spec/sections.ts';
import type { PluginReader } from '../reading/reader.ts';
import type { Facts } from '../rules/inspection.ts';
import type { Shape } from '../schema/shape.ts';

/** What every component type's loader is given, once the manifest has been read. */
export interface LoadContext {
  reader: PluginReader;
  /** The version whose rules apply. It is the current one when the manifest declares none that is supported. */
  version: SpecVersion;
  /** The version in the manifest's `$schema`, supported or not. */
  declaredVersion: string | undefined;
}

/** All that the loaders know about a version. None of them compares version numbers. */
export interface SpecVersion {
  id: string;
  /** For a draft: the revision that it follows. */
  draft?: string;
  shapes: Record<ShapeName, Shape>;
  /** Whether a plugin still loads when its `extensions` is not an object. */
  forgivesExtensions: boolean;
  components: readonly ComponentType[];
  /** What else it gives a meaning to at the top of a plugin. */
  reserved: readonly TopLevelPart[];
  /** Where this version's text has a section. */
  locate: (section: Section) => Section;
}

export interface TopLevelPart {
  /** The names at the top of a plugin that it accounts for. */
  paths: readonly string[];
  inspect: (context: LoadContext) => Promise<Facts[]>;
}

export interface ComponentType extends ComponentSpec<SpecTypeKind> {
  /** Gives the type's own facts, and after them those of anything near it that is ignored. */
  inspect: TopLevelPart['inspect'];
  /** For a JSON file: what hover and completion go by. */
  schemaIn?: (version: SpecVersion) => Schema;
}
