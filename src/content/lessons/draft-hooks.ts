import { DRAFT_NAME, DRAFT_OPTIONS, withHooks } from '../draft-samples.ts';
import { atLeast, CONFORMS, is, only } from './claims.ts';
import type { LessonContent } from './lesson.ts';

const GREET = { command: './bin/check', args: ['--greet'] };
const GUARD = { command: './bin/check', args: ['--before-tool'] };

export const LESSON: LessonContent = {
  section: '7.3',
  paragraphs: [
    `This lesson previews ${DRAFT_NAME}. It is not published and may change, and most clients reject a plugin that declares it.`,
    'The draft adds a third component type. `hooks.json` lists programs to run at five events: `SessionStart`, `UserPromptSubmit`, `PreToolUse`, `PostToolUse` and `Stop`. Each event holds a list of handlers. A handler has a `command`, like a local server’s, and may have `args` and `extensions`.',
    'You already know how it fails. A fault at the top of the file disables hooks, and nothing else. An unknown event is skipped, and so is an invalid handler.',
  ],
  files: withHooks({ SessionStart: [GREET], BeforeTool: [GUARD], Stop: [{ command: './bin/check', timeout: 5 }] }),
  open: 'hooks.json',
  options: DRAFT_OPTIONS,
  question: 'By the draft, which of these handlers load?',
  choices: {
    start: only('handler', 'Only the one for `SessionStart`', 'SessionStart[0]'),
    known: only('handler', 'Those for `SessionStart` and `Stop`', 'SessionStart[0]', 'Stop[0]'),
    none: { text: 'None: hooks are disabled', holds: (report) => is(report, 'hooks', 'failed') },
  },
  answer: 'start',
  reason:
    '`BeforeTool` is not an event, so its handler is never reached. `timeout` is not a field of a handler, so that one is skipped.',
  task: 'Make all three handlers load, the second one before each use of a tool.',
  goals: [
    atLeast(3, 'handler', 'Three handlers load'),
    { text: 'One runs before a tool is used', holds: (report) => is(report, 'handler:PreToolUse[0]', 'loaded') },
    CONFORMS,
  ],
  hints: [
    'One event has the wrong name, and one handler has a field too many.',
    'Rename `BeforeTool` to `PreToolUse`, and remove `timeout`.',
  ],
  solution: withHooks({ SessionStart: [GREET], PreToolUse: [GUARD], Stop: [{ command: './bin/check' }] }),
};
