import { GREET_SKILL, manifest, mcp, remote } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: {
    'plugin.json': manifest({ timeout: 30 }),
    'mcp.json': mcp(
      { fast: remote(), slow: remote({ url: 'https://slow.example.com/mcp', timeout: 30 }) },
      { timeout: 30 },
    ),
    ...GREET_SKILL,
  },
};
