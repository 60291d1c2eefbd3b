import { local, mcp, plugin, SCRIPT } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: plugin({
    'mcp.json': mcp({
      notes: local({ args: ['../notes.js'] }),
      lint: local({ command: 'bin/lint' }),
      build: local({ command: './build' }),
    }),
    'bin/lint': SCRIPT,
    'bin/build': SCRIPT,
    build: { link: '../bin/build' },
  }),
};
