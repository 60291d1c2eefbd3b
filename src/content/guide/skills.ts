import type { Guide } from './guide.ts';

export const SKILL_GUIDES = {
  'skills/format': {
    title: 'The SKILL.md file',
    summary: 'A skill’s file has two parts: fields in YAML, called the frontmatter, and then instructions in Markdown.',
    must: ['The frontmatter comes first. In a plugin, a client skips a skill that has no frontmatter (§7.1).'],
    may: ['The instructions can take any form, and the folder can contain any other files.'],
    why: { ours: 'A client can list a skill from its first few lines, and leave the rest unread until it is needed.' },
    ruling:
      'The very first line of the file must be `---`. The frontmatter ends when another line contains only `---`.',
    concerns: ['skill'],
  },
  'skills/frontmatter': {
    title: 'A skill’s fields',
    parent: 'skills/format',
    summary: 'The frontmatter has two required fields and four optional ones.',
    must: ['The frontmatter is valid YAML, with a `name` and a `description`.'],
    may: ['It can also have `license`, `compatibility`, `metadata` and `allowed-tools`.'],
    why: {
      ours: 'The two required fields are what an agent needs to choose a skill. The optional fields are for people and clients.',
    },
    ruling:
      'The specification does not say what to do with an unknown field, so the skill loads with a warning. The same happens when a string is expected and YAML reads the unquoted value as a number, a boolean or a date. An unquoted value that contains `: ` is invalid YAML, so the skill is skipped.',
    concerns: ['skill'],
  },
  'skills/name': {
    title: 'A skill’s name',
    parent: 'skills/frontmatter',
    summary: 'A skill has the same name as its folder, such as `draft-notes`.',
    must: [
      '`name` is present, and is the same as the name of the skill’s folder.',
      'It has 1 to 64 characters: lowercase letters, digits and hyphens. Unlike a plugin’s name, it has no periods.',
      'A hyphen is never first, last or next to another.',
    ],
    why: {
      ours: 'Some clients take a skill’s name from its folder, and some from this field. When the two match, the skill has the same name everywhere.',
    },
    ruling:
      'The specification mentions Unicode letters, but lists only `a` to `z`. So a name with a lowercase letter such as `é` loads with a warning.',
    concerns: ['skill'],
  },
  'skills/description': {
    title: 'A skill’s description',
    parent: 'skills/frontmatter',
    summary: 'An agent reads the description to decide whether to use the skill.',
    must: ['`description` is present, and has 1 to 1,024 characters.'],
    should: [
      'It explains the skill’s job, and the situations in which an agent should choose it.',
      'It includes words that are likely to appear in a matching request.',
    ],
    why: {
      theirs:
        'At the start an agent has only each skill’s name and description, so those words are how it recognises a matching task.',
    },
    ruling: 'Characters are counted as Unicode code points. A description of only spaces counts as missing.',
    concerns: ['skill'],
  },
  'skills/license': {
    title: 'A skill’s licence',
    parent: 'skills/frontmatter',
    summary: '`license` gives the terms on which the skill is offered.',
    should: ['The value is short: the licence’s name, or the file in the skill that contains the licence.'],
    may: ['It can be left out.'],
    why: { ours: 'A skill is often copied out of its plugin, and this field keeps the licence with the copy.' },
    ruling: 'Any string is accepted, and an empty field counts as missing. A list or a map makes the skill invalid.',
    concerns: ['skill'],
    borrows: ['skill/optional-not-text', 'skill/unquoted-value'],
  },
  'skills/compatibility': {
    title: 'What a skill needs',
    parent: 'skills/frontmatter',
    summary: '`compatibility` says in words what the skill needs, such as a certain client, a program or the network.',
    must: ['If the field is present, it has 1 to 500 characters.'],
    should: ['A skill with no special needs leaves it out. Most skills have none.'],
    why: { ours: 'It tells users what to install first, so that the skill does not fail halfway through.' },
    concerns: ['skill'],
    borrows: ['skill/optional-not-text'],
  },
  'skills/metadata': {
    title: 'A skill’s metadata',
    parent: 'skills/frontmatter',
    summary: '`metadata` is the place for fields of your own.',
    must: ['If the field is present, it is a map in which each key and each value is a string.'],
    should: ['Its keys have names that others are unlikely to use.'],
    why: {
      theirs:
        'Clients can store data that the format does not define. Distinctive keys keep one client’s data from clashing with another’s.',
    },
    ruling:
      'A nested list or map makes the skill invalid. An unquoted `1.0` or `yes` is read as a string, with a warning.',
    concerns: ['skill'],
    borrows: ['skill/unquoted-value'],
  },
  'skills/allowed-tools': {
    title: 'A skill’s allowed tools',
    parent: 'skills/frontmatter',
    summary: '`allowed-tools` names the tools that are approved in advance for this skill.',
    must: ['If the field is present, it is one string, with spaces between the tools.'],
    says: ['The field is experimental, and agents differ in what they do with it.'],
    why: {
      ours: 'The agent can use these tools without asking the user each time. So read this field before you install someone else’s skill.',
    },
    ruling:
      'A YAML list makes the skill invalid, although clients disagree about this. Commas in the string get a note.',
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
      'Paths to these files are relative to the skill’s folder.',
      '`SKILL.md` points to each file directly, and not through a chain of other files.',
    ],
    why: {
      ours: 'A relative path works wherever the skill is installed, and an agent may not follow a long chain to its end.',
    },
    ruling: 'If a Markdown link points to a missing file, the skill gets a note and still loads.',
    concerns: ['skill'],
  },
} satisfies Record<string, Guide>;
