import { GREET_SKILL, manifest } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'plugin.json',
  files: {
    'plugin.json': manifest({ name: 'hello', extensions: { editor: { icon: 42 } } }),
    ...GREET_SKILL,
    'commands/wave.md': 'Greet everyone in the channel.\n',
  },
};
