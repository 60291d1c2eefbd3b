import { GREET_SKILL, manifest } from '../samples.ts';
import { CONFORMS, is, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

export const LESSON: LessonContent = {
  section: '5.2',
  paragraphs: [
    'The manifest is closed: it has ten possible fields, each with a fixed type. Nearly any fault in it rejects the whole plugin: a number where text is due, or even an extra field inside `author`.',
    'Two faults are forgiven. One is an unknown field at the top level. The other is an `extensions` that is not an object. The client reports the field, ignores it, and goes on.',
    'Forgiven is not the same as allowed. Such a plugin loads, and still does not conform: it breaks a rule of the specification. The result always answers those two questions separately.',
  ],
  files: { 'plugin.json': manifest({ name: 'hello', licence: 'MIT', extensions: [] }), ...GREET_SKILL },
  open: 'plugin.json',
  question:
    'The manifest says `licence` where the field is `license`, and its `extensions` is a list. What does a client do?',
  choices: {
    conforms: { text: 'It loads the plugin, which conforms', holds: CONFORMS.holds },
    forgiven: {
      text: 'It loads the plugin, which does not conform',
      holds: (report) => is(report, 'plugin', 'loaded') && !report.conforms,
    },
    rejected: REJECTED,
  },
  answer: 'forgiven',
  reason:
    'These are exactly the two forgiven faults. Both fields are ignored, so the plugin has in effect no licence. Try `"version": 1` to see a fault that is not forgiven.',
  task: 'Make it conform, and keep its licence.',
  goals: [
    CONFORMS,
    { text: 'The manifest states a licence', holds: ({ outcome }) => outcome.fields.includes('license') },
    SKILL_LOADS,
  ],
  hints: ['The field has the American spelling: `license`.', '`extensions` must be an object. An empty one is `{}`.'],
  solution: { 'plugin.json': manifest({ name: 'hello', license: 'MIT', extensions: {} }), ...GREET_SKILL },
};
