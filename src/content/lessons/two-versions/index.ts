import { schemaId } from '../../../core/spec/identifiers.ts';
import { GREET_SKILL, manifest, mcp, remote } from '../../samples.ts';
import type { LessonContent } from '../lesson.ts';
import text from './EXERCISE.md?raw';

export const LESSON: LessonContent = {
  text,
  open: 'mcp.json',
  files: {
    'plugin.json': manifest({ name: 'hello', version: 'spring' }),
    ...GREET_SKILL,
    'mcp.json': mcp({ people: remote() }, { $schema: schemaId('mcp', '2.0.0') }),
  },
};
