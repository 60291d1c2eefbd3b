import { expect, test } from 'vitest';
import { treeOf } from '../../../src/core/base/files/memory.ts';
import { findStraySkills } from '../../../src/sources/stray-skills.ts';

test('only real skills outside every plugin are stray', () => {
  const tree = treeOf({
    'SKILL.md': '',
    'plugins/a/skills/own/SKILL.md': '',
    'plugins/ab/SKILL.md': '',
    'skills/linked': { link: '../plugins/a/skills/own' },
    'skills/own/SKILL.md': { link: '../../plugins/a/skills/own/SKILL.md' },
    'skills/group/real/SKILL.md': '',
    'skills/group/real/template/SKILL.md': '',
    'node_modules/x/SKILL.md': '',
  });
  expect(findStraySkills(tree, ['plugins/a'], '')).toEqual(['', 'plugins/ab', 'skills/group/real']);
});
