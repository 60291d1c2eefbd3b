import { manifest, skill } from '../samples.ts';
import { CONFORMS, is, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

function linter(pluginName: string, skillName: string): LessonContent['files'] {
  return {
    'plugin.json': manifest({ name: pluginName }),
    [`skills/${skillName}/SKILL.md`]: skill(
      skillName,
      'Lints a script. Use before a commit.',
      'Run the linter, and explain each finding.',
    ),
  };
}

export const LESSON: LessonContent = {
  section: '5.5',
  paragraphs: [
    'A plugin’s name ends up in paths, addresses and commands, so it is kept plain. It has up to 64 lower-case letters, digits, hyphens and periods. It starts and ends with a letter or a digit, and never has two hyphens or two periods in a row.',
    'A skill’s name comes from another specification, Agent Skills, and is stricter in two ways. It has no periods, and it must be the same as the name of the skill’s folder.',
    'The cost differs too. If the plugin’s name is bad, nothing loads. If a skill’s name is bad, only that skill is skipped.',
  ],
  files: linter('acme.tools', 'lint.js'),
  open: 'plugin.json',
  question: 'The plugin is named `acme.tools`, and its skill `lint.js`. What does a client do?',
  choices: {
    loaded: { text: 'It loads both', holds: SKILL_LOADS.holds },
    skipped: {
      text: 'It loads the plugin, and skips the skill',
      holds: (report) => is(report, 'skill:lint.js', 'failed'),
    },
    rejected: REJECTED,
  },
  answer: 'skipped',
  reason:
    'A period is fine in a plugin’s name, and not in a skill’s. Only the skill’s box turns red, because the failure stops there.',
  task: 'Give the skill a name that loads.',
  goals: [SKILL_LOADS, CONFORMS],
  hints: [
    'A hyphen can stand where the period is.',
    'The name stands in two places: `name` in `SKILL.md`, and the folder. The button in the red box changes both.',
  ],
  solution: linter('acme.tools', 'lint-js'),
};
