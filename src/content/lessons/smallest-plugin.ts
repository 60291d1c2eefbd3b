import { schemaId } from '../../core/spec/identifiers.ts';
import { GREET_SKILL, manifest } from '../samples.ts';
import { CONFORMS, is, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

export const LESSON: LessonContent = {
  section: '5.3',
  paragraphs: [
    'A plugin is a folder that adds to an AI agent. It can hold two kinds of component: skills, which are written instructions, and MCP servers, which are programs that offer tools.',
    'The program that loads a plugin, such as an editor, is called a client. It starts with one file at the top of the folder: the manifest, `plugin.json`. Only if it accepts that does it look for components.',
    'The manifest needs just two fields. `name` says what the plugin is called. `$schema` says which version of the specification it is written for. Everything else is optional, components too.',
  ],
  files: { 'plugin.json': manifest({ $schema: undefined, name: 'hello' }), ...GREET_SKILL },
  open: 'plugin.json',
  question: 'This plugin has one valid skill, and the manifest in the editor. What does a client do?',
  choices: {
    loaded: { text: 'It loads the plugin and the skill', holds: SKILL_LOADS.holds },
    empty: {
      text: 'It loads the plugin, without the skill',
      holds: (report) => is(report, 'plugin', 'loaded') && !SKILL_LOADS.holds(report),
    },
    rejected: REJECTED,
  },
  answer: 'rejected',
  reason:
    '`$schema` is missing, so the manifest is rejected. The skill is not at fault: it is never reached. The value of `$schema` looks like a web address, but a client only compares the text.',
  task: 'Complete the manifest.',
  goals: [CONFORMS, SKILL_LOADS],
  hints: ['One of the two required fields is missing.', `Add \`"$schema": "${schemaId('plugin')}",\` above \`name\`.`],
  solution: { 'plugin.json': manifest({ name: 'hello' }), ...GREET_SKILL },
};
