// What it asks of a `SKILL.md`. Every field is optional, and a few must have the right type.
import { baseName } from '../../../base/files/tree.ts';
import { memoised } from '../../../base/memoised.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { notUtf8, symlinkAsText } from '../../../load/reading/path-rules.ts';
import { lateFrontmatter, noFrontmatter } from '../../../load/skills/frontmatter-rules.ts';
import { allBut, factsOf } from '../../fact-tests.ts';
import type { Judge } from '../model.ts';
import * as file from './frontmatter.ts';

/** A skill at the top is named after the plugin's folder, which we do not see. */
export const nameOf = memoised(
  (skill: SkillPart): string => file.declaredName(skill) ?? (baseName(skill.folder) || 'plugin'),
);

export const SKILL_FILE: Judge<SkillPart> = {
  quirks: [
    { ...file.INVALID_YAML, evidence: 'github-copilot/yaml' },
    ...file.ANY_FILE,
    { ...file.notAString('a skill'), evidence: 'github-copilot/field-types' },
    {
      ...file.notABoolean('a skill', ['user-invocable', 'disable-model-invocation']),
      evidence: 'github-copilot/field-types',
      id: 'boolean',
    },
    {
      evidence: 'github-copilot/skill-names',
      about: 'name not allowed',
      says: (name) => `skips a skill named ${name}.`,
      hint: file.NAME_HINT,
      when: (skill) =>
        file.valuesOf(skill) && !file.isAllowedName(nameOf(skill)) && file.spotOf(skill, 'name', nameOf(skill)),
    },
    { ...file.longDescription('a skill'), evidence: 'github-copilot/skill-lengths' },
    file.NOT_UTF8,
  ],
  tolerates: allBut(
    factsOf(notUtf8),
    factsOf(symlinkAsText),
    factsOf(noFrontmatter),
    factsOf(lateFrontmatter),
    file.MALFORMED,
  ),
};
