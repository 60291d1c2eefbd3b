import { itemsOf, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { SkillSearch } from '../../../layouts/skill-search.ts';
import { oneOrMany } from '../common.ts';
import type { Opened, SkillReading } from '../model.ts';
import { versionOf } from './json.ts';
import { nameOf, SKILL_FILE } from './skill-file.ts';

/** The paths that `skills` in the manifest stands for, if it has a say. An item of the wrong type is `undefined`. */
export function listedSkillPaths({ manifest }: Opened): (string | undefined)[] | undefined {
  const field = valueOf(manifest, 'skills');
  if (!field || versionOf(manifest) !== undefined) return undefined;
  if (field.type !== 'object') return field.type === 'array' || field.value ? oneOrMany(field).map(textOf) : undefined;
  const paths = valueOf(field, 'paths');
  if (paths?.type !== 'array') return [undefined];
  return [...(valueOf(field, 'exclusive')?.value ? [] : ['skills']), ...itemsOf(paths).map(textOf)];
}

function below(path: string): SkillSearch {
  return { path, depth: Infinity, itself: 'only', passesOver: (name) => name.startsWith('.'), sortsByFile: true };
}

export const PORTABLE_SKILLS: SkillReading = {
  where: {
    evidence: 'github-copilot/skill-folders',
    says: 'looks at any depth in `skills/`, but not in hidden folders or below a folder that has a `SKILL.md`.',
  },
  searches: () => [below('skills')],
  judge: SKILL_FILE,
  sameName: {
    evidence: 'github-copilot/same-name',
    about: 'same name',
    says: (name) => `loads only the first skill named ${name}.`,
    hint: 'Give each skill a name of its own.',
    nameOf: (skill) => nameOf(skill).replaceAll(/ +/g, '-'),
  },
};

export const OWN_SKILLS: SkillReading = {
  ...PORTABLE_SKILLS,
  where: {
    evidence: 'github-copilot/skills-paths',
    says:
      'looks in the manifest’s `skills` paths, or else in `skills/`, or else for a `SKILL.md` at the top. ' +
      'It skips hidden folders, and the subfolders of a folder that has a `SKILL.md`.',
  },
  searches(opened) {
    const listed = listedSkillPaths(opened);
    if (listed) return listed.flatMap((path) => (path === undefined ? [] : below(path)));
    const hasFolder = opened.plugin.resolve('skills').kind !== 'missing';
    return [hasFolder ? below('skills') : { path: '', depth: 0, itself: 'only' }];
  },
};
