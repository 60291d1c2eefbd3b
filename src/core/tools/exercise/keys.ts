// The keys of `EXERCISE.md`, each with what hover and completion say of it.

export const TOP_KEYS = {
  title: 'The name of the exercise. Required.',
  task: 'What the learner is asked to do, in a sentence or two.',
  goals: 'A list of what must hold for the task to be complete. Required.',
  hints: 'A list of hints, which are shown one at a time.',
  solution: 'A list of changes that solves the task.',
  wrong: 'A list of wrong solutions. The author’s check makes sure that the goals refuse each.',
  right: 'A list of other right solutions. The author’s check makes sure that the goals accept each.',
  question: 'A question about the starting files. The result is hidden until it is answered.',
  fixes: 'Whether the learner is offered the playground’s fixes. The default is `true`.',
  open: 'The file that is open at first.',
  section: 'The section of the specification that the exercise is about, such as `7.2.1`.',
  lang: 'The language of the text, such as `de` or `ar`. It sets the direction too.',
  client: 'The client that the result shows at first. It changes no goal.',
  draft: 'Set to `true` for an exercise about the 1.1.0 draft.',
};

export const QUESTION_KEYS = {
  text: 'The question.',
  choices: 'Two or more choices, each under an id of your own.',
  answer: 'The id of the right choice.',
  reason: 'Why that is the answer. It is shown once the learner has chosen.',
};

export const CHOICE_KEYS = {
  text: 'What the choice says.',
  goals: 'What would hold in the starting files if this choice were right. The author’s check tries it.',
};

const TARGET_KEYS = {
  skill: 'A skill, by the name of its folder.',
  server: 'An MCP server, by its name.',
  event: 'An event of the draft’s hooks, such as `Stop`.',
  handler: 'A handler of the draft’s hooks, such as `Stop[0]`.',
  file: 'A file, folder or symlink, by its path from the root. `.` is the root.',
  part: 'The whole `plugin`, or all of its `skills`, `mcp` or `hooks`.',
  at: 'A value in its JSON or frontmatter, such as `env.HOME` or `args.0`. If a key holds a period, write a list of keys.',
};

export const TEST_KEYS = {
  status: 'What a client does with it. A goal that asks nothing else asks for `loads`.',
  only: 'With `part`: exactly these entries load.',
  equals: 'The value is exactly this.',
  contains: 'The text holds this text, or each of a list. Letter case and spacing do not count.',
  words:
    'The text has just these words, in this order. Letter case and punctuation do not count. Of a skill: its instructions.',
  absent: '`true`: it is not there. `false`: it is.',
  'not-empty': 'It is there, and holds more than spaces.',
  keys: 'It has exactly these keys, in any order. For a folder: exactly these names.',
  'resolves-to': 'As a path, it leads to this place, such as `./bin/run`.',
  inside: 'As a path, it leads to this place or below it, such as `${PLUGIN_DATA}`.',
  unchanged: 'It is as in the starting files.',
  'moved-to':
    'The file is gone from its path, and is unchanged at this path. With a `/` at the end: anywhere in this folder.',
};

export const GOAL_KEYS = {
  ...TARGET_KEYS,
  ...TEST_KEYS,
  except: 'With `unchanged`: the keys that may differ. For a folder: the paths in it.',
  client: 'The client, or the list of clients, for `status` and `only`. The default is the specification.',
  conforms: 'The plugin conforms (`true`), also with no warning (`no-warnings`), or does not (`false`).',
  all: 'A list of goals that must all be met. They are shown as one.',
  any: 'A list of goals of which one must be met.',
  text: 'What the learner reads, in place of the default text.',
};

const ACTION_KEYS = {
  set: 'The new value, in a JSON file.',
  replace: 'A text that stands in the file exactly once. `with` takes its place.',
  write: 'The whole new text of the file.',
  delete: 'Set to `true` to delete it.',
  'move-to': 'The new path of the file or folder.',
  'copy-to': 'The path of a copy of the file or folder.',
  'symlink-to': 'Makes the path a symlink with this target.',
};

export const CHANGE_KEYS = { ...TARGET_KEYS, ...ACTION_KEYS, with: 'What takes the place of the text in `replace`.' };

export const ATTEMPT_KEYS = {
  name: 'A few words that say what this solution does.',
  changes: 'A list of changes, which are made after those of `solution`.',
  from: 'Set to `start` to make the changes to the starting files instead.',
};
