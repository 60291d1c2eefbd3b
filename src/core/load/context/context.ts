import type { PluginReader } from '../reading/reader.ts';
import type { SkillCache } from '../skills/skill.ts';
import type { SpecVersion } from '../versions.ts';

/** What every component type's loader is given, once the manifest has been read. */
export interface LoadContext {
  reader: PluginReader;
  /** The version whose rules apply. It is the current one when the manifest declares none that is supported. */
  version: SpecVersion;
  /** The version in the manifest's `$schema`, supported or not. */
  declaredVersion: string | undefined;
  skillCache: SkillCache;
}
