import { manifest, skill } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'skills/drinks/brew/SKILL.md',
  files: {
    'plugin.json': manifest({ name: 'kitchen' }),
    'skills/bake/SKILL.md': skill(
      'bake',
      'Plans a bake. Use for bread and cakes.',
      'Work back from the time of serving.',
    ),
    'skills/drinks/brew/SKILL.md': skill(
      'brew',
      'Times a brew. Use for tea and coffee.',
      'Ask how strong it should be.',
    ),
    'skills/chop/skill.md': skill(
      'chop',
      'Explains a cut. Use when a recipe names one.',
      'Give the size in millimetres.',
    ),
  },
};
