import { schemaId } from '../../core/spec/identifiers.ts';
import { jsonFileText } from '../../core/tools/assist/templates.ts';
import { local, mcp, plugin, remote, SCRIPT, withServer } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const SOUND = withServer(remote());
const BUNDLED = { 'bin/server': SCRIPT };
const RUNS_BUNDLED = withServer(local({ command: './bin/server' }), BUNDLED);
const BUILT = local({ args: ['${PLUGIN_ROOT}/build/server.js'] });
const ONE_SHAPE = 'Clients’ own files all differ a little. One exact shape means the same thing to all of them.';
const NO_SHELL =
  'No shell stands between the client and the program, so nothing has to be quoted or escaped, on any system.';
const ROOT_MOVES = 'Each client installs a plugin in a place of its own, so a path must be tied to the plugin.';
const VISIBLE = 'A plugin is published and copied, so all that it holds is public. Signing in is the client’s job.';
const VALID_HTTP = 'The client sends these as they are, so they must make a valid request.';

function withTop(fields: Record<string, unknown>): Record<string, string> {
  return { 'mcp.json': mcp({ tools: remote() }, fields) };
}

export const MCP_RULES: Explanations<'mcp' | 'server'> = {
  'mcp/no-schema': {
    means: '`mcp.json` has no `$schema`. It needs its own, besides the manifest’s.',
    effect: 'disables',
    fixes: { 'Add `$schema`': 'safe' },
    why: 'Other tools use a file of the same name in another shape. The identifier says that this one is ours, and of which version.',
    failing: plugin(withTop({ $schema: undefined })),
    passing: SOUND,
  },
  'mcp/wrong-schema': {
    means: '`$schema` is not the identifier for `mcp.json`. Copying the manifest’s is a common cause.',
    effect: 'disables',
    fixes: { 'Use the 1.0.0 identifier': 'safe' },
    why: 'A client picks its rules by this exact text, and never fetches it.',
    failing: plugin(withTop({ $schema: schemaId('plugin') })),
    passing: SOUND,
  },
  'mcp/version-mismatch': {
    means: '`mcp.json` and `plugin.json` name different versions of the specification.',
    effect: 'disables',
    fixes: { 'Use the 1.0.0 identifier': 'unsafe' },
    why: 'A plugin is read by the rules of one version throughout.',
    failing: plugin(withTop({ $schema: schemaId('mcp', '1.1.0') })),
    passing: SOUND,
  },
  'mcp/no-servers': {
    means: '`mcp.json` has no `mcpServers`. An empty one is fine; another name for it, such as `servers`, is not.',
    effect: 'disables',
    fixes: { 'Rename to `mcpServers`': 'safe' },
    why: ONE_SHAPE,
    failing: plugin(withTop({ mcpServers: undefined, servers: { tools: remote() } })),
    passing: SOUND,
  },
  'mcp/flat-servers': {
    means: 'The servers stand directly at the top of the file, as Claude Code allows in its own layout.',
    effect: 'disables',
    fixes: { 'Wrap in `mcpServers`': 'safe' },
    why: ONE_SHAPE,
    failing: plugin({ 'mcp.json': jsonFileText({ $schema: schemaId('mcp'), tools: remote() }) }),
    passing: SOUND,
  },
  'mcp/unknown-field': {
    means:
      'The top of `mcp.json` has a field besides `$schema` and `mcpServers`. Unlike in the manifest, that is not forgiven.',
    effect: 'disables',
    fixes: { 'Remove `inputs`': 'unsafe' },
    why: 'Such a field could be meant to change how every server starts, so starting them without it is not safe.',
    failing: plugin(withTop({ inputs: [] })),
    passing: SOUND,
  },
  'mcp/servers-not-an-object': {
    means: '`mcpServers` is a list, or something else that is not an object.',
    effect: 'disables',
    why: 'Each server’s key is its name.',
    failing: plugin({ 'mcp.json': mcp([remote()]) }),
    passing: SOUND,
  },
  'server/not-an-object': {
    means: 'An entry of `mcpServers` is a text, such as a bare URL, or another value that is not an object.',
    effect: 'skips',
    why: ONE_SHAPE,
    failing: withServer('https://example.com/mcp'),
    passing: SOUND,
  },
  'server/no-type': {
    means: 'The server does not name its transport. Many clients infer it in their own files; here it is required.',
    effect: 'skips',
    fixes: { 'Add `"type": "stdio"`': 'safe' },
    why: 'A URL alone could mean either remote transport, and clients have guessed differently.',
    failing: withServer(local({ type: undefined })),
    passing: withServer(local()),
  },
  'server/unknown-type': {
    means:
      '`type` is not `stdio`, `streamable-http` or `sse`. The usual cause is `http`, which several clients use in their own files.',
    effect: 'skips',
    fixes: { 'Change to `streamable-http`': 'safe' },
    why: 'There are two transports over HTTP, and the name has to tell them apart.',
    failing: withServer(remote({ type: 'http' })),
    passing: SOUND,
  },
  'server/type-mismatch': {
    means: 'A `stdio` server has a `url` and no `command`, or a remote one has a `command` and no `url`.',
    effect: 'skips',
    fixes: { 'Change to `streamable-http`': 'unsafe' },
    why: 'A client goes by `type` alone, and never works the transport out from the other fields.',
    failing: withServer(remote({ type: 'stdio' })),
    passing: SOUND,
  },
  'server/missing-field': {
    means: 'A `stdio` server has no `command`, or a remote one has no `url`.',
    effect: 'skips',
    fixes: { 'Rename to `command`': 'safe' },
    why: 'There is nothing to start or to contact.',
    failing: withServer({ type: 'stdio', cmd: 'node' }),
    passing: withServer(local()),
  },
  'server/unknown-field': {
    means:
      'The server has a field that its transport does not have, such as `timeout`, `disabled`, or `env` on a remote server.',
    effect: 'skips',
    fixes: { 'Remove `timeout`': 'unsafe' },
    why: 'The field may have been meant to restrict the server, so starting it without that is not safe.',
    failing: withServer(remote({ timeout: 30 })),
    passing: SOUND,
  },
  'server/wrong-type': {
    means: 'A value is of the wrong kind. Every argument, variable and header is text, even a port number.',
    effect: 'skips',
    fixes: { 'Put it in quotes': 'safe' },
    why: 'A process and a request take only text, and languages turn numbers into text differently.',
    failing: withServer(local({ env: { PORT: 8080 } })),
    passing: withServer(local({ env: { PORT: '8080' } })),
  },
  'server/sse-deprecated': {
    means:
      'The server uses the older HTTP+SSE transport. That is valid, but a client need not have it, and then skips the server.',
    effect: 'loads',
    why: 'MCP has replaced that transport. It is kept for servers that have not moved yet.',
    failing: withServer(remote({ type: 'sse' })),
    passing: SOUND,
  },
  'server/unknown-placeholder': {
    means:
      '`args`, `env` or `cwd` holds a `${…}` other than `${PLUGIN_ROOT}` and `${PLUGIN_DATA}`. It is not read from the user’s environment: the server gets those very characters.',
    effect: 'loads',
    fixes: { 'Use `${PLUGIN_ROOT}`': 'safe' },
    why: 'With only two placeholders, a plugin starts the same way in every client.',
    failing: withServer(local({ args: ['${CLAUDE_PLUGIN_ROOT}/bin/server'] }), BUNDLED),
    passing: withServer(local({ args: ['${PLUGIN_ROOT}/bin/server'] }), BUNDLED),
  },
  'server/literal-placeholder': {
    means:
      '`command`, `url`, a header or a variable’s name holds a `${…}`. Nothing is ever expanded there, not even the two known placeholders.',
    effect: 'loads',
    why: 'What will run, and what will be sent where, can be read straight from the file.',
    failing: withServer(remote({ headers: { Authorization: 'Bearer ${TOKEN}' } })),
    passing: SOUND,
  },
  'server/likely-secret': {
    means:
      'A value in `env`, `headers`, `args` or the URL looks like a credential. The specification forbids those in `env` and `headers`. This is only a warning because it is a guess, and the value is masked everywhere but in the editor.',
    effect: 'loads',
    why: VISIBLE,
    failing: withServer(local({ env: { API_KEY: 'made-up-0123456789' } })),
    passing: withServer(local({ env: { API_KEY_FILE: '${PLUGIN_DATA}/key' } })),
  },
  'server/command-line': {
    means:
      'A `command` that does not start with `./` holds white space, so it is a program together with its arguments.',
    effect: 'skips',
    fixes: { 'Split into `command` and `args`': 'safe' },
    why: NO_SHELL,
    failing: withServer(local({ command: 'npx -y @example/tools@1.0.0' })),
    passing: withServer(local({ command: 'npx', args: ['-y', '@example/tools@1.0.0'] })),
  },
  'server/command-placeholder': {
    means: '`command` starts with `${PLUGIN_ROOT}/` or another layout’s name for it.',
    effect: 'skips',
    fixes: { 'Change to `./bin/server`': 'safe' },
    why: '`./` already means the plugin root there, and a client can check such a path before it runs anything.',
    failing: withServer(local({ command: '${PLUGIN_ROOT}/bin/server' }), BUNDLED),
    passing: RUNS_BUNDLED,
  },
  'server/command-form': {
    means: '`command` is empty or absolute, starts with `../`, or is a path with no `./` in front.',
    effect: 'skips',
    fixes: { 'Change to `./bin/server`': 'safe' },
    why: 'There are two forms, and the start tells them apart: a bare name is looked for on the machine, and a `./` path in the plugin.',
    failing: withServer(local({ command: 'bin/server' }), BUNDLED),
    passing: RUNS_BUNDLED,
  },
  'server/bundled-but-bare': {
    means:
      '`command` is a bare name, and the top of the plugin has a file of that name. The client will not look there.',
    effect: 'loads',
    fixes: { 'Change to `./start.sh`': 'unsafe' },
    why: 'A program that ships with the plugin must be named with `./`. This is only a warning because the file may be a namesake.',
    failing: withServer(local({ command: 'start.sh' }), { 'start.sh': SCRIPT }),
    passing: withServer(local({ command: './start.sh' }), { 'start.sh': SCRIPT }),
  },
  'server/cwd-form': {
    means: '`cwd` does not start with `./`, `${PLUGIN_ROOT}` or `${PLUGIN_DATA}`. Even a lone `.` is not enough.',
    effect: 'skips',
    fixes: { 'Change to `./`': 'safe' },
    why: ROOT_MOVES,
    failing: withServer(local({ cwd: '.' })),
    passing: withServer(local({ cwd: './' })),
  },
  'server/cwd-leaves-data': {
    means: '`cwd` starts in `${PLUGIN_DATA}`, and climbs out of it with `..`.',
    effect: 'skips',
    why: 'What lies beside the data folder may be another plugin’s data.',
    failing: withServer(local({ cwd: '${PLUGIN_DATA}/../other' })),
    passing: withServer(local({ cwd: '${PLUGIN_DATA}/work' })),
  },
  'server/backslash': {
    means:
      'A `./` command or a `cwd` holds a backslash. On Windows that separates folders, and elsewhere it is part of a name. If the path would escape on Windows, the server fails.',
    effect: 'loads',
    fixes: { 'Change to `./bin/server`': 'safe' },
    why: 'One plugin should work on every system.',
    failing: withServer(local({ command: './bin\\server' }), BUNDLED),
    passing: RUNS_BUNDLED,
  },
  'server/missing-path': {
    means:
      'A `./` command, a `cwd` in the plugin, an argument that is wholly a `${PLUGIN_ROOT}/` path, or the script that an interpreter is given names something that is not there. The entry is valid, and will fail when it starts.',
    effect: 'loads',
    why: 'Loading judges the configuration. A failure to start comes later, and costs only that server.',
    failing: withServer(local({ command: './bin/server' })),
    passing: RUNS_BUNDLED,
  },
  'server/git-ignored': {
    means:
      'The program or script that a server starts is in the plugin, and a `.gitignore` in the plugin excludes it. For a zip this is only a note, since git may track the file anyway.',
    effect: 'loads',
    fixes: { 'Stop ignoring `build/`': 'unsafe' },
    why: 'Most clients install from a git repository, and none runs a build step. The server works for its author, and starts for nobody else.',
    failing: withServer(BUILT, { 'build/server.js': 'serve();\n', '.gitignore': 'build/\n' }),
    passing: withServer(BUILT, { 'build/server.js': 'serve();\n', '.gitignore': 'coverage/\n' }),
  },
  'server/crlf-script': {
    means: 'A `./` command is a script, and its `#!` line ends in CRLF, as files saved on Windows do.',
    effect: 'loads',
    fixes: { 'Use LF line ends': 'safe' },
    why: 'macOS and Linux take the invisible CR as part of the interpreter’s name, and report that no such program exists.',
    failing: { ...RUNS_BUNDLED, 'bin/server': { ...SCRIPT, text: SCRIPT.text.replaceAll('\n', '\r\n') } },
    passing: RUNS_BUNDLED,
  },
  'server/link-as-text': {
    means: 'The program or script that a server starts is a one-line file that holds only a relative path.',
    effect: 'loads',
    fixes: { 'Replace it with a copy': 'unsafe' },
    why: 'Unless symlinks are switched on, git on Windows writes each one as a file that holds its target. Running that file does not run the target.',
    failing: withServer(BUILT, { 'build/server.js': '../src/server.js', 'src/server.js': 'serve();\n' }),
    passing: withServer(BUILT, { 'build/server.js': 'serve();\n' }),
  },
  'server/not-executable': {
    means:
      'A `./` command lacks the executable bit. This is checked only when the source records modes, which a dropped folder does not.',
    effect: 'loads',
    fixes: { 'Make it executable': 'safe' },
    why: 'The client starts the file directly, and macOS and Linux refuse that without the bit.',
    failing: withServer(local({ command: './bin/server' }), { 'bin/server': { ...SCRIPT, executable: false } }),
    passing: RUNS_BUNDLED,
  },
  'server/reserved-env': {
    means: '`env` has an entry named `PLUGIN_ROOT` or `PLUGIN_DATA`, whatever its value.',
    effect: 'skips',
    fixes: { 'Remove `PLUGIN_ROOT`': 'unsafe' },
    why: 'The client sets both for every server, and a server must be able to trust them.',
    failing: withServer(local({ env: { PLUGIN_ROOT: '${PLUGIN_ROOT}' } })),
    passing: withServer(local({ env: { HOME_DIR: '${PLUGIN_ROOT}' } })),
  },
  'server/reserved-env-case': {
    means:
      '`env` has a name such as `plugin_root`. On Windows that is the reserved variable, and elsewhere it is another one.',
    effect: 'loads',
    why: 'The client sets its two variables last, over any name that the system takes to be the same.',
    failing: withServer(local({ env: { plugin_data: 'cache' } })),
    passing: withServer(local({ env: { CACHE_NAME: 'cache' } })),
  },
  'server/path-variable': {
    means:
      '`env` sets `PATH`, and `command` is a bare name. Each client decides whether that `PATH` is used to find it.',
    effect: 'loads',
    why: 'Systems differ in which `PATH` they search when a process is started, so a plugin may not depend on it.',
    failing: withServer(local({ command: 'server', env: { PATH: '${PLUGIN_ROOT}/bin' } }), BUNDLED),
    passing: RUNS_BUNDLED,
  },
  'server/invalid-url': {
    means:
      '`url` is not an absolute `http://` or `https://` address. It may be relative, use another scheme, or hold white space.',
    effect: 'skips',
    why: 'Both remote transports run over HTTP, and there is no base address to complete a partial one.',
    failing: withServer(remote({ url: 'wss://example.com/mcp' })),
    passing: SOUND,
  },
  'server/url-user': {
    means: '`url` has a user, with or without a password, before an `@`. An empty one counts too.',
    effect: 'skips',
    fixes: { 'Remove the user information': 'unsafe' },
    why: VISIBLE,
    failing: withServer(remote({ url: 'https://bot@example.com/mcp' })),
    passing: SOUND,
  },
  'server/url-fragment': {
    means: '`url` holds a `#`, even with nothing after it.',
    effect: 'skips',
    fixes: { 'Remove the fragment': 'unsafe' },
    why: 'A fragment is never sent to a server, so it could only mean something that clients would read differently.',
    failing: withServer(remote({ url: 'https://example.com/mcp#tools' })),
    passing: SOUND,
  },
  'server/plain-http': {
    means:
      '`url` uses `http://`, and its host is not `localhost`, an address from `127.0.0.0` to `127.255.255.255`, or `[::1]`. `0.0.0.0` and `a.localhost` do not qualify.',
    effect: 'skips',
    fixes: { 'Change to `https://`': 'unsafe' },
    why: 'Tool calls and their results must not cross a network in the clear.',
    failing: withServer(remote({ url: 'http://example.com/mcp' })),
    passing: withServer(remote({ url: 'http://localhost:3000/mcp' })),
  },
  'server/odd-loopback': {
    means:
      '`url` uses `http://` with a host such as `LOCALHOST` or `127.1`, which is loopback only once it has been tidied.',
    effect: 'loads',
    fixes: { 'Change to `127.0.0.1`': 'safe' },
    why: 'Plain HTTP is allowed for an exact list of hosts, so that a client needs no name look-up to decide.',
    dispute:
      'A client that parses the URL first sees an ordinary loopback host, and this tool does that. One that compares the text as written skips the server.',
    failing: withServer(remote({ url: 'http://127.1:3000/mcp' })),
    passing: withServer(remote({ url: 'http://127.0.0.1:3000/mcp' })),
  },
  'server/header-name': {
    means: 'A header’s name is empty, or has a space, a colon or another character that HTTP does not allow there.',
    effect: 'skips',
    why: VALID_HTTP,
    failing: withServer(remote({ headers: { 'X Tenant': 'docs' } })),
    passing: withServer(remote({ headers: { 'X-Tenant': 'docs' } })),
  },
  'server/header-value': {
    means: 'A header’s value has a control character other than a tab.',
    effect: 'skips',
    why: 'A line break there would slip a further header into the request.',
    failing: withServer(remote({ headers: { 'X-Tenant': 'docs\r\nX-Role: admin' } })),
    passing: withServer(remote({ headers: { 'X-Tenant': 'docs' } })),
  },
  'server/odd-header-value': {
    means: 'A header’s value has a character beyond ASCII, or a space at either end.',
    effect: 'loads',
    fixes: { 'Remove the spaces': 'safe' },
    why: 'HTTP libraries differ here. Some refuse the request, and some send other bytes than you wrote.',
    failing: withServer(remote({ headers: { 'X-Tenant': 'docs ' } })),
    passing: withServer(remote({ headers: { 'X-Tenant': 'docs' } })),
  },
  'server/header-twice': {
    means: 'Two headers have names that differ only in case.',
    effect: 'skips',
    fixes: { 'Remove `x-tenant`': 'unsafe' },
    why: 'To HTTP they are one header, and clients would differ on which value to send.',
    failing: withServer(remote({ headers: { 'X-Tenant': 'docs', 'x-tenant': 'sales' } })),
    passing: withServer(remote({ headers: { 'X-Tenant': 'docs' } })),
  },
};
