import { manifest, skill } from '../samples.ts';
import { atLeast, NO_WARNINGS, only } from './claims.ts';
import type { LessonContent } from './lesson.ts';

const TOP = { 'plugin.json': manifest({ name: 'kitchen' }) };
const BAKE = skill('bake', 'Plans a bake. Use for bread and cakes.', 'Work back from the time of serving.');
const BREW = skill('brew', 'Times a brew. Use for tea and coffee.', 'Ask how strong it should be.');
const CHOP = skill('chop', 'Explains a cut. Use when a recipe names one.', 'Give the size in millimetres.');

export const LESSON: LessonContent = {
  section: '7.1',
  paragraphs: [
    'The manifest does not list skills, and cannot point to them. A client looks in one place: the folder `skills/` at the top of the plugin.',
    'Each folder directly inside it that holds a file named exactly `SKILL.md` is one skill. The search goes no deeper, and letter case counts.',
    'Anything else is simply not found. That is no error, so a client says nothing, and the plugin still conforms. This makes a misplaced skill the hardest mistake to notice. The playground shows such near misses as ignored, with a warning.',
  ],
  files: { ...TOP, 'skills/bake/SKILL.md': BAKE, 'skills/drinks/brew/SKILL.md': BREW, 'skills/chop/skill.md': CHOP },
  open: 'skills/drinks/brew/SKILL.md',
  question:
    'The files are `skills/bake/SKILL.md`, `skills/drinks/brew/SKILL.md` and `skills/chop/skill.md`. Which skills load?',
  choices: {
    all: only('skill', 'All three', 'bake', 'brew', 'chop'),
    two: only('skill', '`bake` and `brew`', 'bake', 'brew'),
    one: only('skill', 'Only `bake`', 'bake'),
  },
  answer: 'one',
  reason:
    '`brew` is one folder too deep, and the file of `chop` is in the wrong case. Neither fails: they are never found.',
  task: 'Get all three skills to load.',
  goals: [atLeast(3, 'skill', 'Three skills load'), NO_WARNINGS],
  hints: [
    'Nothing inside the files is wrong. Only their paths are.',
    'Rename `skill.md` to `SKILL.md`, and move the folder `brew` up into `skills`.',
  ],
  solution: { ...TOP, 'skills/bake/SKILL.md': BAKE, 'skills/brew/SKILL.md': BREW, 'skills/chop/SKILL.md': CHOP },
};
