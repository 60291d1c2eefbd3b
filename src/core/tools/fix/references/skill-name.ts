import { baseName, parentPath } from '../../../base/files/tree.ts';
import { TextDocument } from '../../../base/text/document.ts';
import { Inspection } from '../../../load/rules/inspection.ts';
import { setName } from '../../../load/skills/fixes.ts';
import { readFrontmatter } from '../../../load/skills/frontmatter.ts';
import type { Replacement } from './draft.ts';

/** A skill's `name` follows its folder, if the two were the same. `name` is the new one, which may not be allowed. */
export function renamedSkill(from: string, to: string, text: string): (Replacement & { name: string }) | undefined {
  const [was, name] = [baseName(parentPath(from)), baseName(parentPath(to))];
  if (baseName(to) !== 'SKILL.md' || was === name) return undefined;
  const document = new TextDocument({ path: to }, text);
  const field = readFrontmatter(new Inspection('skill/frontmatter'), document)?.fields.get('name');
  if (field?.text !== was) return undefined;
  const { start, end, insert } = setName(document, field, name);
  return { start, end, insert, name };
}
