import type { FileNode } from '../../base/files/tree.ts';
import type { Field } from '../../base/syntax/field.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Facts } from '../rules/inspection.ts';

/** What one `SKILL.md` says, and all of the tree that this rested on. */
export interface SkillRecord {
  path: string;
  target: string | undefined;
  takenNames: Map<string, boolean>;
  /** Left out when it could not be read. */
  document: TextDocument | undefined;
  fields: ReadonlyMap<string, Field> | undefined;
  facts: Facts;
}

/** Lets a caller who loads a plugin again and again parse only the skills that changed. */
export type SkillCache = WeakMap<FileNode, SkillRecord[]>;
