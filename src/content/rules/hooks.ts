import type { FileLiteral, FileLiterals } from '../../core/base/files/memory.ts';
import { jsonFileText } from '../../core/base/files/write-json.ts';
import { plugin } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const HANDLER = { type: 'command', command: 'echo hi' };
const GROUPS = [{ hooks: [HANDLER] }];
const PATH = '${CLAUDE_PLUGIN_ROOT}/hooks/start.sh';
const START = { text: '#!/bin/sh\n# The hook would run here.\n', executable: true };

function withFile(top: object, files: FileLiterals = {}): FileLiterals {
  return plugin({ 'hooks/hooks.json': jsonFileText(top), ...files });
}

function withHandler(fields: object, files?: FileLiterals): FileLiterals {
  return withFile({ hooks: { Stop: [{ hooks: [{ ...HANDLER, ...fields }] }] } }, files);
}

function withScript(script: FileLiteral, command = `"${PATH}"`): FileLiterals {
  return withHandler({ command }, { 'hooks/start.sh': script });
}

const SHAPE = { effect: 'loads', passing: withHandler({}) } as const;
const SCRIPT = { effect: 'loads', passing: withScript(START) } as const;

export const HOOK_RULES: Explanations<'hook'> = {
  'hook/no-wrapper': {
    ...SHAPE,
    means:
      'A client’s hooks file, such as `hooks/hooks.json`, has its events at the top, or has no `hooks` at all. Codex needs the same inside its manifest, as `"hooks": { "hooks": { … } }`. Other clients’ manifests do not.',
    fixes: { 'Wrap in `hooks`': 'unsafe' },
    why: 'Clients look for events only inside `hooks`, so none of these hooks run.',
    failing: withFile({ Stop: GROUPS }),
  },
  'hook/no-group': {
    ...SHAPE,
    means:
      'A handler is directly in an event’s list. Claude Code, Codex and Gemini CLI need a group around it, which is an object with its own `hooks`. GitHub Copilot and Cursor do not, so a file that is written for them is not reported.',
    fixes: { 'Put it in a group': 'unsafe' },
    why: 'A client that needs the group does not run the handler.',
    failing: withFile({ hooks: { Stop: [HANDLER] } }),
  },
  'hook/no-such-event': {
    ...SHAPE,
    means:
      'A hook’s event is not one of Claude Code, Codex, GitHub Copilot, Cursor or Gemini CLI. An event that only some of them have is not reported here, but in the result of a client that lacks it.',
    fixes: { 'Rename to `Stop`': 'unsafe' },
    why: 'The hook never runs, and a client may not say so.',
    failing: withFile({ hooks: { Stopp: GROUPS } }),
  },
  'hook/unknown-field': {
    ...SHAPE,
    means:
      'A hooks file has a field that no known client reads in that place: at the top, in a group or in a handler. Remarks such as `description` or `_comment` are not reported in a group or a handler. At the top they are, as is `$schema`, unless only GitHub Copilot, Cursor or Gemini CLI is meant to read the file.',
    fixes: { 'Remove `$schema`': 'unsafe' },
    why: 'One unknown field at the top makes Codex drop the whole file. Further down, a misspelt field has no effect: without its `matcher`, a hook runs for every tool.',
    failing: withFile({ $schema: 'https://example.com/hooks.json', hooks: { Stop: GROUPS } }),
  },
  'hook/wrong-type': {
    effect: 'loads',
    means:
      'A value in a hooks file has the wrong JSON type, such as a `timeout` in quotes, or an event that is not an array.',
    fixes: { 'Remove the quotes': 'unsafe' },
    why: 'A client drops that handler, or the whole file.',
    failing: withHandler({ timeout: '10' }),
    passing: withHandler({ timeout: 10 }),
  },
  'hook/missing-script': {
    ...SCRIPT,
    means:
      'A hook runs a file by a path that starts with a root variable, and the plugin does not have that file. It is not reported if an earlier part of the command names the file, as a test for it does.',
    why: 'The client loads the hook, and the hook then fails each time its event occurs.',
    failing: withHandler({ command: `"${PATH}"` }),
  },
  'hook/not-executable': {
    ...SCRIPT,
    means:
      'A hook runs one of the plugin’s files directly, and that file lacks the executable bit. This is checked only if the source records file modes.',
    fixes: { 'Make it executable': 'unsafe' },
    why: 'On macOS and Linux the hook fails with “Permission denied”.',
    failing: withScript({ ...START, executable: false }),
  },
  'hook/crlf-script': {
    ...SCRIPT,
    means: 'A hook runs one of the plugin’s files directly, and that file’s `#!` line ends in CRLF.',
    fixes: { 'Use LF line endings': 'unsafe' },
    why: 'macOS and Linux take the carriage return as part of the interpreter’s name, and do not find it.',
    failing: withScript({ ...START, text: START.text.replaceAll('\n', '\r\n') }),
  },
  'hook/unquoted-root': {
    ...SCRIPT,
    means:
      'A hook’s shell command has a root variable, such as `${CLAUDE_PLUGIN_ROOT}`, outside quotes. A handler with `args` uses no shell, and is not reported. Neither is a command for Windows.',
    fixes: { 'Put it in quotes': 'safe' },
    why: 'The shell splits the path at each space. So the hook works for you, and fails for a user whose home folder is `/Users/Ana Silva`.',
    failing: withScript(START, PATH),
  },
};
