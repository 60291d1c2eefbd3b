import { nodeAt, walk } from '../../core/base/files/tree.ts';
import { flatten } from '../../core/report/outcomes.ts';
import { GREET_SKILL, manifest } from '../samples.ts';
import { is, NO_WARNINGS, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

const COMMAND = 'Greet everyone in the channel.\n';

export const LESSON: LessonContent = {
  section: '8',
  paragraphs: [
    'Only skills and MCP servers travel between clients. Commands, agents and hooks are not part of 1.0.0, and a client that follows it ignores their folders without an error.',
    'A client that wants more takes a namespace: a domain that it owns, written backwards, such as `com.example.editor`. Its settings go in the manifest under `extensions`, keyed by that namespace. Its files go in a top-level folder of the same name.',
    'Every other client passes over both, and never checks what is inside. So one plugin can serve many clients, and break none.',
  ],
  files: {
    'plugin.json': manifest({ name: 'hello', extensions: { editor: { icon: 42 } } }),
    ...GREET_SKILL,
    'commands/wave.md': COMMAND,
  },
  open: 'plugin.json',
  question:
    'There is a skill, a `commands/` folder and some extension data. What does a client load, if it follows only the specification?',
  choices: {
    all: { text: 'The skill and the command', holds: (report) => is(report, 'path:commands', 'loaded') },
    skill: {
      text: 'Only the skill',
      holds: (report) => SKILL_LOADS.holds(report) && is(report, 'path:commands', 'ignored'),
    },
    rejected: { text: 'Nothing: `icon` is not a known field', holds: REJECTED.holds },
  },
  answer: 'skill',
  reason:
    'Commands are not a component type, and what is inside a namespace is never checked. But `editor` is not a reverse domain, so no client will claim it either.',
  task: 'The data and the command are both for the client `com.example.editor`. Put each where that client looks.',
  goals: [
    {
      text: 'The data is under `com.example.editor`',
      holds: ({ outcome }) =>
        flatten(outcome).some((one) => one.kind === 'extension' && one.name === 'com.example.editor' && one.hasData),
    },
    {
      text: 'The command is in that namespace’s folder',
      holds: (_report, root) =>
        !nodeAt(root, 'commands/wave.md') &&
        [...walk(root)].some(([path]) => /^com\.example\.editor\/(.*\/)?wave\.md$/.test(path)),
    },
    SKILL_LOADS,
    NO_WARNINGS,
  ],
  hints: [
    'Rename the key `editor` in `extensions`.',
    'Open `commands/wave.md`, choose Move in the … menu above the editor, and enter `com.example.editor`.',
  ],
  solution: {
    'plugin.json': manifest({ name: 'hello', extensions: { 'com.example.editor': { icon: 42 } } }),
    ...GREET_SKILL,
    'com.example.editor/commands/wave.md': COMMAND,
  },
};
