import { schemaId } from '../../core/spec/identifiers.ts';
import { DRAFT_OPTIONS, draftPlugin, withHooks } from '../draft-samples.ts';
import type { Explanations } from './explanation.ts';

const CHECK = { command: './bin/check' };
const SOUND = { passing: withHooks({ Stop: [CHECK] }), options: DRAFT_OPTIONS };
const LIKE_MCP =
  'Hooks follow the pattern of `mcp.json`: an error in the file disables every hook, and the rest of the plugin still loads.';

export const DRAFT_RULES: Explanations<'hooks' | 'assets'> = {
  'hooks/wrong-version': {
    means:
      'In the 1.1.0 draft: the `$schema` of `hooks.json` is missing, is not the schema URL for that file, or has a different version from `plugin.json`.',
    effect: 'disables',
    fixes: { 'Use the 1.1.0 schema URL': 'unsafe' },
    why: 'A client reads all of a plugin’s files by the rules of one version.',
    failing: withHooks({ Stop: [CHECK] }, { $schema: schemaId('hooks') }),
    ...SOUND,
  },
  'hooks/top-level': {
    means:
      'In the 1.1.0 draft: `hooks.json` must have exactly two fields, `$schema` and `hooks`. `hooks` is an object, and may be empty.',
    effect: 'disables',
    fixes: { 'Remove `description`': 'unsafe' },
    why: LIKE_MCP,
    failing: withHooks({ Stop: [CHECK] }, { description: 'Checks.' }),
    ...SOUND,
  },
  'hooks/unknown-event': {
    means:
      'In the 1.1.0 draft: the events are `SessionStart`, `UserPromptSubmit`, `PreToolUse`, `PostToolUse` and `Stop`. The names are case-sensitive.',
    effect: 'skips',
    fixes: { 'Rename to `Stop`': 'safe' },
    why: 'A client cannot know when to run the handlers of any other event. The known events still work.',
    failing: withHooks({ stop: [CHECK] }),
    ...SOUND,
  },
  'hooks/no-handlers': {
    means: 'In the 1.1.0 draft: an event’s value is an empty array, or is not an array.',
    effect: 'skips',
    fixes: { 'Wrap it in an array': 'safe' },
    why: 'Every event has the same shape, however many handlers it has.',
    failing: withHooks({ Stop: CHECK }),
    ...SOUND,
  },
  'hooks/invalid-handler': {
    means:
      'In the 1.1.0 draft: a handler needs a `command`, may have `args` and `extensions`, and has nothing else. Its `command` follows the same rules as the `command` of a local server.',
    effect: 'skips',
    fixes: { 'Remove `matcher`': 'unsafe' },
    why: 'A field such as `matcher` may have been meant to limit when the handler runs, so it is not safe to ignore the field and run the handler.',
    failing: withHooks({ Stop: [{ ...CHECK, matcher: 'Edit' }] }),
    ...SOUND,
  },
  'assets/not-an-icon': {
    means:
      'In the 1.1.0 draft: the top-level `assets/` is reserved for icons, but contains something other than a regular file named `icon.<format>` in lower case. The plugin loads, but does not conform.',
    effect: 'ignores',
    why: 'Reserving the folder leaves a later version free to give other names in it a meaning.',
    failing: draftPlugin({ 'assets/logo.png': 'A picture would go here.\n' }),
    passing: draftPlugin({ 'assets/icon.png': 'A picture would go here.\n' }),
    options: DRAFT_OPTIONS,
  },
  'assets/no-png': {
    means: 'In the 1.1.0 draft: the plugin has an icon, but none in PNG.',
    effect: 'ignores',
    why: 'PNG is the only icon format that the draft expects to work across clients.',
    failing: draftPlugin({ 'assets/icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>\n' }),
    passing: draftPlugin({ 'assets/icon.png': 'A picture would go here.\n' }),
    options: DRAFT_OPTIONS,
  },
};
