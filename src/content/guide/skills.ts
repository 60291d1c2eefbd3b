import type { Guide } from './guide.ts';

export const SKILL_GUIDES = {
  'skills/format': {
    title: 'The SKILL.md file',
    summary: 'A skill’s file has two parts: fields in YAML, called the frontmatter, and then instructions in Markdown.',
    must: ['The frontmatter comes first. In a plugin, §7.1 has a client leave out a skill that lacks it.'],
    may: ['The instructions can take any form, and the folder can hold any other files.'],
    why: { ours: 'A client can list a skill from its first few lines, and leave the rest unread until it is needed.' },
    ruling: 'The frontmatter opens with `---` on the very first line, and ends at the next line that is only `---`.',
    concerns: ['skill'],
  },
  'skills/frontmatter': {
    title: 'A skill’s fields',
    parent: 'skills/format',
    summary: 'The frontmatter has two required fields and four optional ones.',
    must: ['It is valid YAML, with a `name` and a `description`.'],
    may: ['It can also have `license`, `compatibility`, `metadata` and `allowed-tools`.'],
    why: {
      ours: 'The two required fields are what an agent needs to choose a skill. The rest are for people and clients.',
    },
    ruling:
      'The text does not say what an unknown field means, so it loads with a warning. So does an unquoted number, boolean or date where a string is expected. An unquoted `: ` inside a value is not YAML, and fails.',
    concerns: ['skill'],
  },
  'skills/name': {
    title: 'A skill’s name',
    parent: 'skills/frontmatter',
    summary: 'A skill has the same name as its folder, such as `draft-notes`.',
    must: [
      '`name` is there, and equals the name of the folder that holds the file.',
      'It has 1 to 64 characters: lowercase letters, digits and hyphens. Unlike a plugin’s name, it has no periods.',
      'A hyphen is never first, last or next to another.',
    ],
    why: {
      ours: 'Some clients call a skill by its folder and some by this field. When they agree, it has one name everywhere.',
    },
    ruling:
      'The text speaks of Unicode, yet lists only `a` to `z`. So a lowercase letter such as `é` loads with a warning.',
    concerns: ['skill'],
  },
  'skills/description': {
    title: 'A skill’s description',
    parent: 'skills/frontmatter',
    summary: 'An agent reads the description to decide whether to use the skill.',
    must: ['`description` is there, with 1 to 1,024 characters.'],
    should: [
      'It gives the skill’s job, and the occasions for it.',
      'It uses the words that a matching task would use.',
    ],
    why: {
      theirs:
        'At the start an agent has only each skill’s name and description, and those words help it to spot a fitting task.',
    },
    ruling: 'Characters are counted as Unicode code points. A description of only spaces counts as missing.',
    concerns: ['skill'],
  },
  'skills/license': {
    title: 'A skill’s licence',
    parent: 'skills/frontmatter',
    summary: '`license` gives the terms on which the skill is offered.',
    should: ['It is brief: what the licence is called, or which file in the skill holds it.'],
    may: ['It can be left out.'],
    why: { ours: 'A skill is often copied out of its plugin, and its terms then go with it.' },
    ruling: 'Any string will do, and an empty field counts as absent. A list or a map fails the skill.',
    concerns: ['skill'],
    borrows: ['skill/optional-not-text', 'skill/unquoted-value'],
  },
  'skills/compatibility': {
    title: 'What a skill needs',
    parent: 'skills/frontmatter',
    summary: '`compatibility` says in words what the skill needs, such as a certain client, a program or the network.',
    must: ['If it is there, it has 1 to 500 characters.'],
    should: ['A skill with no special needs leaves it out. That is true of most.'],
    why: { ours: 'A reader learns what to install before the skill fails half way.' },
    concerns: ['skill'],
    borrows: ['skill/optional-not-text'],
  },
  'skills/metadata': {
    title: 'A skill’s metadata',
    parent: 'skills/frontmatter',
    summary: '`metadata` is the place for fields of your own.',
    must: ['If it is there, it is a map in which each key and each value is a string.'],
    should: ['Its keys are distinctive.'],
    why: {
      theirs: 'Clients get room for what the format does not define, and distinctive keys keep them from clashing.',
    },
    ruling: 'A nested list or map fails the skill. An unquoted `1.0` or `yes` is read as written, with a warning.',
    concerns: ['skill'],
    borrows: ['skill/unquoted-value'],
  },
  'skills/allowed-tools': {
    title: 'A skill’s allowed tools',
    parent: 'skills/frontmatter',
    summary: '`allowed-tools` names the tools that are approved in advance for this skill.',
    must: ['If it is there, it is one string, with spaces between the tools.'],
    says: ['The field is an experiment, and agents differ in what they do with it.'],
    why: { ours: 'It saves the user a question for each call. So read it before you install someone else’s skill.' },
    ruling: 'A YAML list fails the skill, which is disputed. Commas in the string get a note.',
    concerns: ['skill'],
  },
  'skills/size': {
    title: 'How long a skill is',
    summary:
      'An agent reads a skill in three steps: its name and description, then its instructions, then other files as it needs them.',
    should: [
      '`SKILL.md` has fewer than 500 lines, and its instructions fewer than 5,000 tokens.',
      'Details go in files of their own.',
    ],
    why: {
      theirs:
        'The whole file is read once the skill is chosen. Other files use up context only when a task calls for them.',
    },
    ruling: 'A longer skill gets a note, and loads. The count of tokens is an estimate.',
    concerns: ['skill'],
  },
  'skills/references': {
    title: 'A skill’s other files',
    summary: 'Instructions can point to scripts and documents in the skill’s folder.',
    should: [
      'Such a path is relative, and counts from that folder.',
      '`SKILL.md` points to each file directly, and not through a chain of other files.',
    ],
    why: {
      ours: 'A relative path works wherever the skill is installed, and an agent may not follow a long chain to its end.',
    },
    ruling: 'A Markdown link to a file that is not there gets a note, and the skill loads.',
    concerns: ['skill'],
  },
} satisfies Record<string, Guide>;
