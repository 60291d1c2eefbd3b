import { expect, test } from 'vitest';
import { treeOf } from '../../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../../src/core/base/files/memory.ts';
import { contentsOf } from '../../../../../src/state/features/overview/contents.ts';
import { under } from '../../../../support/repository.ts';

const SKILLS = { 'skills/a/SKILL.md': '', 'tools/b/SKILL.md': '' };

test.each<[string, FileLiterals, string[]]>([
  ['no manifest', SKILLS, ['tools/b']],
  ['no manifest, in a zip’s wrapping folder', under('repo', SKILLS), ['repo/tools/b']],
  ['no manifest, and a skill at the top', { ...SKILLS, 'SKILL.md': '' }, ['tools/b']],
  ['no manifest, and `skills` is a symlink', { skills: { link: 'tools' }, 'tools/b/SKILL.md': '' }, []],
  ['a plugin at the top', { ...SKILLS, 'plugin.json': '' }, []],
  ['a client’s plugin at the top', { ...SKILLS, '.claude-plugin/plugin.json': '' }, []],
  ['a plugin beside them', { ...SKILLS, 'p/plugin.json': '' }, ['skills/a', 'tools/b']],
])('the skills that are listed apart: %s', (_title, files, expected) => {
  expect(contentsOf(treeOf(files), '').straySkills).toEqual(expected);
});
