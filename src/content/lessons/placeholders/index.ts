import { local, mcp, plugin } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

const env = { NOTES_DIR: '${PLUGIN_ROOT}/notes', API_KEY: '${NOTES_KEY}' };

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: plugin({
    'mcp.json': mcp({ notes: local({ args: ['${PLUGIN_ROOT}/server.js'], env }) }),
    'server.js': '// The server would go here.\n',
  }),
};
