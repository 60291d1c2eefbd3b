import { manifest, skill } from '../samples.ts';
import { atLeast, loaded, NO_WARNINGS, only } from './claims.ts';
import type { LessonContent } from './lesson.ts';

const TOP = { 'plugin.json': manifest({ name: 'kitchen' }) };
const BREW = skill('brew', 'Times a brew. Use for tea and coffee.', 'Ask how strong it should be.');

function withBake(description: string): LessonContent['files'] {
  return {
    ...TOP,
    'skills/bake/SKILL.md': skill('bake', description, 'Work back from the time of serving.'),
    'skills/brew/SKILL.md': BREW,
  };
}

export const LESSON: LessonContent = {
  section: 'skills/frontmatter',
  paragraphs: [
    'A `SKILL.md` starts, on its very first line, with YAML between two lines of `---`. This frontmatter needs a `name` and a `description`. The model sees only those two until it picks the skill, and then reads the instructions below.',
    'YAML looks like plain text, and is not. In a value with no quotes, a colon followed by a space starts a new key. A space followed by `#` starts a comment.',
    'A skill with faulty frontmatter is skipped, and the others load. Real clients forgive some faults, and the playground marks those “Clients differ”.',
  ],
  files: withBake('Plans a bake. Use for: bread and cakes.'),
  open: 'skills/bake/SKILL.md',
  question: 'The skill `brew` is valid. Read the description of `bake`. By the specification, which skills load?',
  choices: {
    both: only('skill', 'Both', 'bake', 'brew'),
    brew: only('skill', 'Only `brew`', 'brew'),
    none: only('skill', 'Neither'),
  },
  answer: 'brew',
  reason:
    'The colon after “for” makes the YAML invalid, so `bake` is skipped. A lenient client would load it, but you cannot count on one.',
  task: 'Make `bake` load, and keep what its description says.',
  goals: [
    atLeast(2, 'skill', 'Both skills load'),
    {
      text: 'A description still mentions bread and cakes',
      holds: (report) =>
        loaded(report, 'skill').some(
          (one) => one.kind === 'skill' && /bread[^]*cake|cake[^]*bread/i.test(one.description ?? ''),
        ),
    },
    NO_WARNINGS,
  ],
  hints: [
    'YAML must be told that the whole line is one text.',
    'Put the description in double quotes, or reword it without the colon.',
  ],
  solution: withBake('"Plans a bake. Use for: bread and cakes."'),
};
