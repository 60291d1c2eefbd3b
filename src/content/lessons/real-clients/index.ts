import { GREET_SKILL, manifest, mcp, remote } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: {
    'plugin.json': manifest({ name: 'travel' }),
    ...GREET_SKILL,
    'mcp.json': mcp({ maps: remote({ type: 'sse', url: 'https://maps.example.com/sse' }) }),
  },
};
