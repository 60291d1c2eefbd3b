import { nodeAt, walk } from '../../core/files/tree.ts';
import { schemaId } from '../../core/spec/identifiers.ts';
import { flatten } from '../../core/summary/outcomes.ts';
import { greet, manifest, mcp, remote, skill } from '../samples.ts';
import { atLeast, CONFORMS, is, loaded, NO_WARNINGS, REJECTED } from './lesson.ts';
import type { Lesson } from './lesson.ts';

const GREET = { 'skills/greet/SKILL.md': greet() };
const SKILL_LOADS = atLeast(1, 'skill', 'The skill loads');

export const SMALLEST: Lesson = {
  id: 'smallest-plugin',
  title: 'The smallest plugin',
  section: '5.3',
  paragraphs: [
    'A plugin is a folder. The program that loads it, such as an editor or a coding agent, is called a client. The client starts with one file at the top of the folder: the manifest, `plugin.json`.',
    'The manifest needs just two fields. `name` says what the plugin is called. `$schema` says which version of the specification it is written for. That looks like a web address, but a client only compares the text.',
    'Skills and MCP servers, the two kinds of component, are optional. They are looked for only after the manifest has been accepted.',
  ],
  files: { 'plugin.json': manifest({ $schema: undefined, name: 'hello' }), ...GREET },
  open: 'plugin.json',
  question: 'This plugin has one sound skill, and the manifest that you see. What does a client do?',
  choices: {
    loaded: { text: 'It loads the plugin and the skill', holds: SKILL_LOADS.holds },
    empty: {
      text: 'It loads the plugin, without the skill',
      holds: (report) => is(report, 'plugin', 'loaded') && !SKILL_LOADS.holds(report),
    },
    rejected: REJECTED,
  },
  answer: 'rejected',
  reason: '`$schema` is missing, so the manifest is rejected. The skill is not at fault: it is never reached.',
  task: 'Complete the manifest.',
  goals: [CONFORMS, SKILL_LOADS],
  hints: ['One of the two required fields is missing.', `Add \`"$schema": "${schemaId('plugin')}",\` above \`name\`.`],
  solution: { 'plugin.json': manifest({ name: 'hello' }), ...GREET },
};

function linter(pluginName: string, skillName: string): Lesson['files'] {
  return {
    'plugin.json': manifest({ name: pluginName }),
    [`skills/${skillName}/SKILL.md`]: skill(
      skillName,
      'Lints a script. Use before a commit.',
      'Run the linter, and explain each finding.',
    ),
  };
}

export const NAMES: Lesson = {
  id: 'names',
  title: 'Names',
  section: '5.5',
  paragraphs: [
    'A plugin’s name ends up in paths, addresses and commands, so it is kept plain. It has up to 64 lower-case letters, digits, hyphens and periods. It starts and ends with a letter or a digit, and has no `--` and no `..`.',
    'A skill’s name comes from another specification, Agent Skills, and is stricter in two ways. It has no periods, and it must be the same as the name of the skill’s folder.',
    'The cost of a bad name differs too. The plugin’s rejects everything. A skill’s costs only that skill.',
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
    'The name stands in two places: `name` in `SKILL.md`, and the folder. To rename a folder, use its menu in Files.',
  ],
  solution: linter('acme.tools', 'lint-js'),
};

export const CLOSED_MANIFEST: Lesson = {
  id: 'closed-manifest',
  title: 'The closed manifest',
  section: '5.2',
  paragraphs: [
    'The manifest has ten possible fields, each with a fixed type. Nearly any fault in it rejects the whole plugin: a number where text is due, or even an extra field inside `author`.',
    'Two faults are forgiven. One is an unknown field at the top level. The other is an `extensions` that is not an object. The client reports the field, ignores it, and goes on.',
    'Forgiven is not the same as allowed. Such a plugin loads, and still does not conform. The verdict always answers those two questions separately.',
  ],
  files: { 'plugin.json': manifest({ name: 'hello', licence: 'MIT', extensions: [] }), ...GREET },
  open: 'plugin.json',
  question: '`licence` is misspelt, and `extensions` is a list. What does a client do?',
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
  solution: { 'plugin.json': manifest({ name: 'hello', license: 'MIT', extensions: {} }), ...GREET },
};

const COMMAND = 'Greet everyone in the channel.\n';

export const EXTENSIONS: Lesson = {
  id: 'extensions',
  title: 'Extensions, and what travels',
  section: '8',
  paragraphs: [
    'Only skills and MCP servers travel between clients. Commands, agents and hooks are not part of 1.0.0, and a client that follows it ignores their folders without an error.',
    'A client that wants more takes a namespace: a domain that it owns, written backwards, such as `com.example.editor`. Its settings go in the manifest under `extensions`, keyed by that namespace. Its files go in a top-level folder of the same name.',
    'Every other client passes over both, and never checks what is inside. So one plugin can serve many clients, and break none.',
  ],
  files: {
    'plugin.json': manifest({ name: 'hello', extensions: { editor: { icon: 42 } } }),
    ...GREET,
    'commands/wave.md': COMMAND,
  },
  open: 'plugin.json',
  question: 'There is a skill, a `commands/` folder and some extension data. What does every client with skills load?',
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
    'Select `commands/` in the result, choose Move in the … menu above the editor, and enter `com.example.editor`.',
  ],
  solution: {
    'plugin.json': manifest({ name: 'hello', extensions: { 'com.example.editor': { icon: 42 } } }),
    ...GREET,
    'com.example.editor/commands/wave.md': COMMAND,
  },
};

function released(version: string, mcpVersion: string): Lesson['files'] {
  return {
    'plugin.json': manifest({ name: 'hello', version }),
    ...GREET,
    'mcp.json': mcp({ people: remote() }, { $schema: schemaId('mcp', mcpVersion) }),
  };
}

export const VERSIONS: Lesson = {
  id: 'two-versions',
  title: 'Two version numbers',
  section: '10.1',
  paragraphs: [
    'A plugin carries two version numbers, and they have nothing to do with each other.',
    'The one inside `$schema` is the specification’s. It tells the client which rules to read the plugin by. A client rejects a manifest whose version it does not know. `mcp.json` has a `$schema` too, and it must name the same version as the manifest’s.',
    'The field `version` is the plugin’s own, and you raise it with each release. Clients may use it to notice updates. Semantic Versioning is recommended, but any text is accepted, and so is none.',
  ],
  files: released('spring', '2.0.0'),
  open: 'mcp.json',
  question:
    'The manifest has `"version": "spring"`. For release 2.0.0, the author raised the number in `mcp.json`. What does a client do?',
  choices: {
    loaded: { text: 'It loads the skill and the server', holds: (report) => loaded(report, 'server').length === 1 },
    disabled: {
      text: 'It loads the skill, and no server',
      holds: (report) => is(report, 'mcp', 'failed') && SKILL_LOADS.holds(report),
    },
    rejected: REJECTED,
  },
  answer: 'disabled',
  reason:
    '`spring` earns only a note. But the two `$schema` versions differ, which disables MCP and leaves the skills alone.',
  task: 'Make this release 2.0.0 of the plugin, with everything loading.',
  goals: [
    { text: 'The plugin’s own version is 2.0.0', holds: ({ outcome }) => outcome.version === '2.0.0' },
    atLeast(1, 'server', 'The server loads'),
    SKILL_LOADS,
  ],
  hints: [
    'The specification is still at 1.0.0, so both `$schema` values must say that.',
    '`2.0.0` belongs in `version`, in `plugin.json`.',
  ],
  solution: released('2.0.0', '1.0.0'),
};
