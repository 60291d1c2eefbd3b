import { local, mcp, plugin } from '../samples.ts';
import { is, NO_WARNINGS, processes } from './claims.ts';
import type { LessonContent } from './lesson.ts';

function withEnv(env: Record<string, string>): LessonContent['files'] {
  return plugin({
    'mcp.json': mcp({ notes: local({ args: ['${PLUGIN_ROOT}/server.js'], env }) }),
    'server.js': '// The server would go here.\n',
  });
}

export const LESSON: LessonContent = {
  section: '9.2',
  paragraphs: [
    'A client fills in exactly two placeholders, and only in `args`, `env` and `cwd`. `${PLUGIN_ROOT}` is where the plugin is installed, and an update replaces what is there. `${PLUGIN_DATA}` is a writable folder that outlasts updates.',
    'Any other `${…}` stays as it is. Nothing is taken from the user’s environment.',
    'That leaves no place for a secret, on purpose. A placeholder cannot fetch one, and whatever you write in `env` or `headers` is published with the plugin. Signing in to a remote server is the client’s job.',
  ],
  files: withEnv({ NOTES_DIR: '${PLUGIN_ROOT}/notes', API_KEY: '${NOTES_KEY}' }),
  open: 'mcp.json',
  question: 'The user has `NOTES_KEY` set in their shell. What does the server get as `API_KEY`?',
  choices: {
    value: {
      text: 'The user’s key',
      holds: (report) =>
        processes(report).some(({ env }) => env.some(({ name, value }) => name === 'API_KEY' && !value.includes('${'))),
    },
    literal: {
      text: 'The very text `${NOTES_KEY}`',
      holds: (report) => processes(report).some(({ env }) => env.some(({ value }) => value === '${NOTES_KEY}')),
    },
    skipped: { text: 'Nothing: the server is skipped', holds: (report) => is(report, 'server:notes', 'failed') },
  },
  answer: 'literal',
  reason:
    'The entry is valid, so it loads. But the unknown placeholder stays as text, so the server starts with a useless key.',
  task: 'Take `API_KEY` out, and make `NOTES_DIR` a place that an update does not wipe.',
  goals: [
    {
      text: '`NOTES_DIR` is in the data folder',
      holds: (report) =>
        processes(report).some(({ env }) =>
          env.some(({ name, value }) => name === 'NOTES_DIR' && value.startsWith('${PLUGIN_DATA}')),
        ),
    },
    {
      text: '`API_KEY` is gone',
      holds: (report) => processes(report).some(({ env }) => env.every(({ name }) => name !== 'API_KEY')),
    },
    NO_WARNINGS,
  ],
  hints: [
    'Only one of the two placeholders names a folder that outlasts updates.',
    'Use `${PLUGIN_DATA}/notes`, and delete the line with `API_KEY` and the comma before it.',
  ],
  solution: withEnv({ NOTES_DIR: '${PLUGIN_DATA}/notes' }),
};
