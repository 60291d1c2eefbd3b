import { manifest, skill } from '../samples.ts';
import { atLeast, loaded, NO_WARNINGS, only } from './lesson.ts';
import type { Lesson } from './lesson.ts';

const TOP = { 'plugin.json': manifest({ name: 'kitchen' }) };
const BAKE = skill('bake', 'Plans a bake. Use for bread and cakes.', 'Work back from the time of serving.');
const BREW = skill('brew', 'Times a brew. Use for tea and coffee.', 'Ask how strong it should be.');
const CHOP = skill('chop', 'Explains a cut. Use when a recipe names one.', 'Give the size in millimetres.');

export const DISCOVERY: Lesson = {
  id: 'finding-skills',
  title: 'Where skills are found',
  section: '7.1',
  paragraphs: [
    'The manifest does not list skills, and cannot point to them. A client looks in one place: the folder `skills/` at the top of the plugin.',
    'Each folder directly inside it that holds a file named exactly `SKILL.md` is one skill. The search goes no deeper, and letter case counts.',
    'Anything else is simply not found. That is no error, so a client says nothing, and the plugin still conforms. This makes a misplaced skill the hardest mistake to notice. The playground shows such near misses as ignored, with a warning.',
  ],
  files: { ...TOP, 'skills/bake/SKILL.md': BAKE, 'skills/drinks/brew/SKILL.md': BREW, 'skills/chop/skill.md': CHOP },
  open: 'skills/drinks/brew/SKILL.md',
  question:
    'The files are `skills/bake/SKILL.md`, `skills/drinks/brew/SKILL.md` and `skills/chop/skill.md`. Which skills load?',
  choices: {
    all: only('skill', 'All three', 'bake', 'brew', 'chop'),
    two: only('skill', '`bake` and `brew`', 'bake', 'brew'),
    one: only('skill', 'Only `bake`', 'bake'),
  },
  answer: 'one',
  reason:
    '`brew` is one folder too deep, and the file of `chop` is in the wrong case. Neither fails: they are never found.',
  task: 'Get all three skills to load.',
  goals: [atLeast(3, 'skill', 'Three skills load'), NO_WARNINGS],
  hints: [
    'Nothing inside the files is wrong. Only their paths are.',
    'Rename `skill.md` to `SKILL.md`, and move the folder `brew` up into `skills`.',
  ],
  solution: { ...TOP, 'skills/bake/SKILL.md': BAKE, 'skills/brew/SKILL.md': BREW, 'skills/chop/SKILL.md': CHOP },
};

function withBake(description: string): Lesson['files'] {
  return {
    ...TOP,
    'skills/bake/SKILL.md': skill('bake', description, 'Work back from the time of serving.'),
    'skills/brew/SKILL.md': BREW,
  };
}

export const FRONTMATTER: Lesson = {
  id: 'frontmatter',
  title: 'Frontmatter',
  section: 'skills/frontmatter',
  paragraphs: [
    'A `SKILL.md` starts, on its very first line, with YAML between two lines of `---`. This frontmatter needs a `name` and a `description`. The model sees only those two until it picks the skill, and then reads the instructions below.',
    'YAML looks like plain text, and is not. In a value with no quotes, a colon followed by a space starts a new key. A space followed by `#` starts a comment.',
    'A skill with faulty frontmatter is skipped, and the others load. Real clients forgive some faults, and the playground marks those “Clients differ”.',
  ],
  files: withBake('Plans a bake. Use for: bread and cakes.'),
  open: 'skills/bake/SKILL.md',
  question: 'The other skill, `brew`, is sound. Read this one’s description. By the specification, which skills load?',
  choices: {
    both: only('skill', 'Both', 'bake', 'brew'),
    brew: only('skill', 'Only `brew`', 'brew'),
    none: only('skill', 'Neither'),
  },
  answer: 'brew',
  reason:
    'The `: ` after “for” makes the YAML invalid, so `bake` is skipped. A lenient client would load it, but you cannot count on one.',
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
