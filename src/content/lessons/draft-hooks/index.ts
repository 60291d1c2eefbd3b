import { withHooks } from '../../draft-samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'hooks.json',
  options: { draft: true },
  files: withHooks({
    SessionStart: [{ command: './bin/check', args: ['--greet'] }],
    BeforeTool: [{ command: './bin/check', args: ['--before-tool'] }],
    Stop: [{ command: './bin/check', timeout: 5 }],
  }),
};
