import { listedUpTo, plural } from '../../base/text/wording.ts';
import type { HookLevel, ScriptFault } from '../../layouts/checks/rules.ts';
import { code } from '../../masking/quoting.ts';
import { wrongTypeWording } from './fields.ts';
import type { Messages } from './messages.ts';

const OWNERS: Record<HookLevel, string> = {
  top: 'The top level of these hooks',
  group: 'This group of hooks',
  handler: 'This hook',
};

const TYPE_HINTS: Record<string, string> = {
  number: 'Write a number, without quotes.',
  boolean: 'Write `true` or `false`, without quotes.',
  array: 'Put it in square brackets.',
};

function hooksIn({ uses }: ScriptFault): string {
  const events = [...new Set(uses.map(({ event }) => event))];
  return `the ${listedUpTo(events.map(code), 3)} ${plural(events.length, 'hook')}`;
}

export const HOOK_MESSAGES: Messages<'hook'> = {
  'hook/no-wrapper': ({ event }) => ({
    message:
      event === undefined
        ? 'This hooks file has no `hooks`.'
        : `The event ${code(event)} is not inside a \`hooks\` wrapper, so its hooks do not load.`,
    hint: 'Put the events inside `"hooks": { … }`. In Codex’s manifest, that makes two `hooks`, one inside the other.',
  }),
  'hook/no-group': ({ event }) => ({
    message: `This handler is directly in the list of ${code(event)}. Claude Code, Codex and Gemini CLI run only handlers that are in a group.`,
    hint: 'Write it as `{ "hooks": [ … ] }`, with any `matcher` beside `hooks`.',
  }),
  'hook/no-such-event': ({ event, meant }) => ({
    message: `No client that we know has a hook event named ${code(event)}, so none of them runs these hooks.`,
    hint: meant ? `Use ${code(meant)}.` : 'Use an event from your client’s documentation. Names are case-sensitive.',
  }),
  'hook/unknown-field': ({ field, level, meant, belongsIn, dropsFile }) => ({
    message: `${OWNERS[level]} has an unknown field, ${code(field)}${dropsFile ? ', which makes Codex drop all of them' : ''}.`,
    hint: meant ? `Use ${code(meant)}.` : belongsIn ? 'Move it into a handler, inside `hooks`.' : 'Remove it.',
  }),
  'hook/wrong-type': (data) => {
    const { message, hint } = wrongTypeWording(data);
    return { message, hint: TYPE_HINTS[data.expected ?? ''] ?? hint };
  },
  'hook/missing-script': (data) =>
    data.isOutside
      ? {
          message: `${code(data.path)} is outside the plugin’s folder, so ${hooksIn(data)} cannot run it once the plugin is installed.`,
          hint: 'Move the script into the plugin.',
        }
      : {
          message: `The plugin has no file ${code(data.path)}, so ${hooksIn(data)} cannot run unless a build step creates it.`,
          hint: 'Add it, or correct the path. Names are case-sensitive.',
        },
  'hook/not-executable': (data) => ({
    message: `${code(data.path)} lacks the executable bit, so ${hooksIn(data)} cannot run on macOS or Linux.`,
    hint: 'Set it with `chmod +x`, or run the file through its interpreter.',
  }),
  'hook/crlf-script': (data) => ({
    message: `The \`#!\` line of ${code(data.path)} ends in CRLF, so ${hooksIn(data)} cannot run on macOS or Linux.`,
    hint: 'Save it with LF line endings. A `.gitattributes` line with `eol=lf` keeps them that way.',
  }),
  'hook/unquoted-root': ({ variable }) => ({
    message: `${code(variable)} is not in quotes, so this hook fails if the plugin is installed in a path with a space.`,
    hint: 'Put the path in double quotes, which JSON writes as `\\"`.',
  }),
};
