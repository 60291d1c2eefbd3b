import { manifest, skill } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'plugin.json',
  files: {
    'plugin.json': manifest({ name: 'acme.tools' }),
    'skills/lint.js/SKILL.md': skill(
      'lint.js',
      'Lints a script. Use before a commit.',
      'Run the linter, and explain each finding.',
    ),
  },
};
