import type { Guide } from './guide.ts';

// These tell what the draft changes about loading. They do not grade it as required or recommended.
export const DRAFT_GUIDES = {
  '4.3': {
    title: 'The assets folder',
    summary: 'The draft reserves `assets/`, at the top of the plugin, for the plugin’s icon.',
    says: ['Anything else in that folder is ignored, and the plugin then does not conform.'],
    why: { ours: 'Keeping the folder clear lets a later version give it more uses.' },
    concerns: ['plugin'],
  },
  '4.3.1': {
    title: 'The icon',
    parent: '4.3',
    summary: 'An icon is an ordinary file such as `assets/icon.png`.',
    says: [
      'Its name is `icon` and the format’s extension, all in lowercase.',
      'PNG is the one format to count on in every client.',
      'Whatever is wrong with an icon, the same things load.',
    ],
    why: { ours: 'With a fixed name, a client finds the picture with no field in the manifest.' },
    concerns: ['plugin'],
  },
  '7.3': {
    title: 'Hooks',
    summary: 'The draft adds hooks: programs that a client runs when something happens in a session.',
    says: ['They are a third component type, beside skills and MCP servers, and live in `hooks.json`.'],
    why: { ours: 'Several clients have hooks, each in its own form. One form would let them travel with the plugin.' },
    concerns: ['hooks', 'event', 'handler'],
  },
  '7.3.1': {
    title: 'The shape of hooks.json',
    parent: '7.3',
    summary: 'The file maps each event to the handlers that run on it.',
    says: [
      'It lies at the top of the plugin, and has `$schema`, `hooks` and nothing more. `hooks` can be empty.',
      'There are five events: `SessionStart` and `Stop`, `UserPromptSubmit`, and `PreToolUse` and `PostToolUse`. Each one that is listed has one or more handlers.',
      'A handler needs `command`, written as for a local server. Its only other fields are `args` and `extensions`.',
      'The two placeholders of §9.2 work in `args`, and the handler starts at the top of the plugin.',
    ],
    why: { ours: 'A handler is started much as a local server is, so authors and clients have little new to learn.' },
    concerns: ['hooks', 'event', 'handler'],
  },
  '7.3.2': {
    title: 'When a hook fails to load',
    parent: '7.3',
    summary: 'A fault costs all hooks, one event or one handler. Skills and servers load either way.',
    says: [
      'All hooks are off if `hooks.json` is not an ordinary file, is not JSON, or has a wrong top level or version.',
      'An event is left out if its name is unknown, or it has no list with a handler in it.',
      'A handler is left out if it is invalid, or its command leads out of the plugin.',
    ],
    why: { ours: 'These are the same small boundaries that §7.2.2 draws for servers.' },
    concerns: ['hooks', 'event', 'handler'],
  },
} satisfies Record<string, Guide>;
