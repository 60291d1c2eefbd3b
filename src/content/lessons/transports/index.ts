import { mcp, plugin, remote } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: plugin({
    'mcp.json': mcp({
      dev: remote({ url: 'http://localhost:3000/mcp' }),
      weather: remote({ type: 'http', url: 'https://weather.example.com/mcp' }),
      maps: remote({ type: 'sse', url: 'http://maps.example.com/sse' }),
    }),
  }),
};
