import { schemaId } from '../../core/spec/identifiers.ts';
import { DRAFT_OPTIONS, draftPlugin, withHooks } from '../draft-samples.ts';
import type { Explanations } from './explanation.ts';

const CHECK = { command: './bin/check' };
const SOUND = { passing: withHooks({ Stop: [CHECK] }), options: DRAFT_OPTIONS };
const LIKE_MCP = 'Hooks follow the pattern of `mcp.json`: a fault in the file costs every hook, and nothing else.';

export const DRAFT_RULES: Explanations<'hooks' | 'assets'> = {
  'hooks/wrong-version': {
    means:
      'In the 1.1.0 draft: the `$schema` of `hooks.json` is missing, is not the identifier for that file, or names another version than the manifest’s.',
    effect: 'disables',
    fixes: { 'Use the 1.1.0 identifier': 'unsafe' },
    why: 'A plugin is read by the rules of one version throughout.',
    failing: withHooks({ Stop: [CHECK] }, { $schema: schemaId('hooks') }),
    ...SOUND,
  },
  'hooks/top-level': {
    means: 'In the 1.1.0 draft: `hooks.json` must hold exactly `$schema` and an object `hooks`, which may be empty.',
    effect: 'disables',
    fixes: { 'Remove `description`': 'unsafe' },
    why: LIKE_MCP,
    failing: withHooks({ Stop: [CHECK] }, { description: 'Checks.' }),
    ...SOUND,
  },
  'hooks/unknown-event': {
    means:
      'In the 1.1.0 draft: the events are `SessionStart`, `UserPromptSubmit`, `PreToolUse`, `PostToolUse` and `Stop`, in exactly that case.',
    effect: 'skips',
    fixes: { 'Rename to `Stop`': 'safe' },
    why: 'A client cannot know when to run the handlers of any other event. It still knows for the rest.',
    failing: withHooks({ stop: [CHECK] }),
    ...SOUND,
  },
  'hooks/no-handlers': {
    means: 'In the 1.1.0 draft: an event holds an empty list, or something that is not a list.',
    effect: 'skips',
    fixes: { 'Make it a list of one': 'safe' },
    why: 'Every event has the same shape, however many handlers it has.',
    failing: withHooks({ Stop: CHECK }),
    ...SOUND,
  },
  'hooks/invalid-handler': {
    means:
      'In the 1.1.0 draft: a handler needs a `command`, may have `args` and `extensions`, and has nothing else. Its `command` follows the rules of a local server’s.',
    effect: 'skips',
    fixes: { 'Remove `matcher`': 'unsafe' },
    why: 'A field such as `matcher` may have been meant to narrow when it runs, so running it without that is not safe.',
    failing: withHooks({ Stop: [{ ...CHECK, matcher: 'Edit' }] }),
    ...SOUND,
  },
  'assets/not-an-icon': {
    means:
      'In the 1.1.0 draft: the top-level `assets/` is reserved, and holds something other than a regular file `icon.<format>` in lower case. The plugin loads, and does not conform.',
    effect: 'ignores',
    why: 'Reserving the folder leaves a later version free to give other names in it a meaning.',
    failing: draftPlugin({ 'assets/logo.png': 'A picture would go here.\n' }),
    passing: draftPlugin({ 'assets/icon.png': 'A picture would go here.\n' }),
    options: DRAFT_OPTIONS,
  },
  'assets/no-png': {
    means: 'In the 1.1.0 draft: the plugin has an icon, but none in PNG.',
    effect: 'ignores',
    why: 'PNG is the one format that the draft calls portable.',
    failing: draftPlugin({ 'assets/icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>\n' }),
    passing: draftPlugin({ 'assets/icon.png': 'A picture would go here.\n' }),
    options: DRAFT_OPTIONS,
  },
};
