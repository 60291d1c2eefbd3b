import { schemaId } from '../../core/spec/identifiers.ts';
import { DRAFT_OPTIONS, draftPlugin, withHooks } from '../draft-samples.ts';
import { greet, plugin, remote, withManifest, withServer, withSkill } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const CHECK = { command: './bin/check' };
const SOUND = { passing: withHooks({ Stop: [CHECK] }), options: DRAFT_OPTIONS };
const LIKE_MCP = 'Hooks follow the pattern of `mcp.json`: a fault in the file costs every hook, and nothing else.';

export const CLIENT_RULES: Explanations<'client' | 'hooks' | 'assets'> = {
  'client/lacks-type': {
    means:
      'The chosen client has no skills, no MCP servers or no hooks. It never opens those files. The examples use the profile “Skills only”.',
    effect: 'ignores',
    why: 'A client needs only one component type to conform, so that it can take up the format step by step.',
    failing: withServer(remote()),
    passing: withSkill(greet()),
    options: { client: 'skills-only' },
  },
  'client/lacks-transport': {
    means:
      'The server is valid, but the chosen client lacks its transport. The examples use the profile “Local servers only”.',
    effect: 'ignores',
    why: 'Starting a process and calling the web are different kinds of risk, and a client may allow only one.',
    failing: withServer(remote()),
    passing: withServer({ type: 'stdio', command: 'node' }),
    options: { client: 'stdio-only' },
  },
  'client/refuses-draft': {
    means:
      'The draft is being previewed, but the chosen client is known to reject a plugin that declares it: Codex, Hermes and NanoClaw do.',
    effect: 'ignores',
    why: 'A client loads only the versions that it implements.',
    failing: draftPlugin(),
    passing: plugin(),
    options: { client: 'codex', draft: true },
  },
  'client/own-namespace': {
    means: 'The namespace is the chosen client’s own, so that client reads it. The examples use the profile “VS Code”.',
    effect: 'loads',
    why: 'What a namespace holds, and what happens when that is wrong, is for its owner alone to define.',
    failing: withManifest({ extensions: { 'com.github.copilot': {} } }),
    passing: plugin(),
    options: { client: 'vscode' },
  },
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
