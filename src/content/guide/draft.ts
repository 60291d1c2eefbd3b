import type { Guide } from './guide.ts';

// These tell what the draft changes about loading. They do not grade it as required or recommended.
export const DRAFT_GUIDES = {
  '4.3': {
    title: 'The assets folder',
    summary: 'The draft reserves the top-level folder `assets/` for the plugin’s icon.',
    says: ['Anything else in that folder is ignored, and the plugin then does not conform.'],
    why: { ours: 'Keeping other files out of the folder lets a later version give it more uses.' },
    concerns: ['plugin'],
  },
  '4.3.1': {
    title: 'The icon',
    parent: '4.3',
    summary: 'The plugin’s icon is an image file such as `assets/icon.png`. It has to be a regular file.',
    says: [
      'Its name is `icon` followed by the image format’s extension, all in lowercase.',
      'PNG is the only format that you can rely on in every client.',
      'A problem with the icon never changes what loads.',
    ],
    why: { ours: 'With a fixed name, a client can find the icon without a field in the manifest.' },
    concerns: ['plugin'],
  },
  '7.3': {
    title: 'Hooks',
    summary: 'The draft adds hooks: programs that a client runs when something happens in a session.',
    says: ['They are a third component type, next to skills and MCP servers. You declare them in `hooks.json`.'],
    why: {
      ours: 'Several clients have hooks, each in its own format. A shared format would let the same hooks work in all of them.',
    },
    concerns: ['hooks', 'event', 'handler'],
  },
  '7.3.1': {
    title: 'The shape of hooks.json',
    parent: '7.3',
    summary: 'For each event, the file lists handlers: the programs to run when that event happens.',
    says: [
      'The file is in the plugin’s root folder. It has `$schema`, `hooks` and nothing more. `hooks` can be empty.',
      'There are five events: `SessionStart` and `Stop`, `UserPromptSubmit`, and `PreToolUse` and `PostToolUse`. Each event in the file needs at least one handler.',
      'A handler needs a `command`, which follows the same rules as a local server’s. Its only other fields are `args` and `extensions`.',
      '`${PLUGIN_ROOT}` and `${PLUGIN_DATA}` (§9.2) work in `args`. The handler’s working directory is the plugin’s root folder.',
    ],
    why: { ours: 'A handler is started much as a local server is, so authors and clients have little new to learn.' },
    concerns: ['hooks', 'event', 'handler'],
  },
  '7.3.2': {
    title: 'When a hook fails to load',
    parent: '7.3',
    summary:
      'Depending on where it is, an error disables all hooks, one event or one handler. Skills and servers load either way.',
    says: [
      'All hooks are disabled if `hooks.json` is not a regular file, is invalid JSON, or has the wrong top-level fields or version.',
      'An event is skipped if its name is unknown, or if its value is not an array with at least one handler.',
      'A handler is skipped if it is invalid, or if its command leads outside the plugin.',
    ],
    why: { ours: 'An error stops as little as possible, just as it does for servers in §7.2.2.' },
    concerns: ['hooks', 'event', 'handler'],
  },
} satisfies Record<string, Guide>;
