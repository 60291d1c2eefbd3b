import { anyDepthBelow, COPILOT_FORMAT, listedPaths } from '../../../formats/github-copilot.ts';
import type { SkillReader } from '../model.ts';
import { asListed } from './frontmatter.ts';
import { isSpoilt, missingPath } from './paths.ts';
import { nameOf, SKILL_FILE } from './skill-file.ts';

export const PORTABLE_SKILLS: SkillReader = {
  where: {
    evidence: 'github-copilot/skill-folders',
    says: 'looks at any depth in `skills/`, but not in hidden folders or below a folder that has a `SKILL.md`.',
  },
  searches: () => [anyDepthBelow('skills')],
  judge: SKILL_FILE,
  sameName: {
    evidence: 'github-copilot/same-name',
    about: 'same name',
    says: (name) => `loads only the first skill named ${name}.`,
    hint: 'Give each skill a name of its own.',
    nameOf: (skill) => asListed(nameOf(skill)),
  },
};

export const OWN_SKILLS: SkillReader = {
  ...PORTABLE_SKILLS,
  where: {
    evidence: 'github-copilot/skills-paths',
    says:
      'looks in the manifest’s `skills` paths, or else in `skills/`, or else for a `SKILL.md` at the top. ' +
      'It skips hidden folders, and the subfolders of a folder that has a `SKILL.md`.',
    hint: '`skills` must be a path, an array of paths or `{ "paths": […] }`. It loads no skills from the paths in a marketplace entry.',
  },
  // From a folder, such a list stops the install.
  searches: (opened) =>
    opened.entry && isSpoilt(listedPaths(opened.manifest, 'skills')) ? [] : COPILOT_FORMAT.skillSearches(opened),
  misses: [missingPath('skills')],
};
