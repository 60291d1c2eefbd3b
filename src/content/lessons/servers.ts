import { resolvePath } from '../../core/files/resolve.ts';
import type { Launch, PluginReport } from '../../core/report.ts';
import { greet, local, manifest, mcp, plugin, remote, SCRIPT } from '../samples.ts';
import { atLeast, CONFORMS, is, loaded, NO_WARNINGS, only, REJECTED } from './lesson.ts';
import type { Lesson } from './lesson.ts';

function launches(report: PluginReport): Launch[] {
  return loaded(report, 'server').flatMap((server) =>
    server.kind === 'server' && server.launch ? [server.launch] : [],
  );
}

function processes(report: PluginReport): Extract<Launch, { transport: 'stdio' }>[] {
  return launches(report).filter((launch) => launch.transport === 'stdio');
}

function withTransports(weatherType: string, mapsScheme: string): Lesson['files'] {
  return plugin({
    'mcp.json': mcp({
      dev: remote({ url: 'http://localhost:3000/mcp' }),
      weather: remote({ type: weatherType, url: 'https://weather.example.com/mcp' }),
      maps: remote({ type: 'sse', url: `${mapsScheme}://maps.example.com/sse` }),
    }),
  });
}

export const TRANSPORTS: Lesson = {
  id: 'transports',
  title: 'Three transports',
  section: '7.2.1',
  paragraphs: [
    'MCP servers are declared in `mcp.json`, each under its name. Every server states its `type`, and a client never guesses it.',
    'There are three. `stdio` starts a program on the user’s machine, and needs a `command`. `streamable-http` reaches a server on the web, and needs a `url`. `sse` is the older way to do that: it is valid, though a client need not have it.',
    'A `url` must be complete, with no user, password or `#`. It must use `https://`, unless its host is `localhost` or a loopback address.',
  ],
  files: withTransports('http', 'http'),
  open: 'mcp.json',
  question: 'Which of these three servers load?',
  choices: {
    all: only('server', 'All three', 'dev', 'weather', 'maps'),
    weather: only('server', 'Only `weather`', 'weather'),
    dev: only('server', 'Only `dev`', 'dev'),
    none: only('server', 'None'),
  },
  answer: 'dev',
  reason:
    'Plain HTTP is fine for `localhost`, and not for `maps`. The URL of `weather` is sound, but `http` is not a transport. Each server fails on its own.',
  task: 'Make all three load, each at its own host.',
  goals: [
    atLeast(3, 'server', 'Three servers load'),
    {
      text: 'They still reach the weather and maps hosts',
      holds: (report) =>
        ['weather', 'maps'].every((host) =>
          launches(report).some((launch) => 'url' in launch && launch.url.includes(`//${host}.example.com`)),
        ),
    },
  ],
  hints: [
    '`weather` needs the full name of its transport.',
    'Use `streamable-http` for `weather`, and `https://` for `maps`.',
  ],
  solution: withTransports('streamable-http', 'https'),
};

const GREET = { 'skills/greet/SKILL.md': greet() };

export const UNKNOWN_FIELD: Lesson = {
  id: 'unknown-field',
  title: 'One unknown field, three places',
  section: '7.2.2',
  paragraphs: [
    'A failure stops at one of three boundaries: the plugin, a component type, or one entry. Whatever lies inside that boundary is lost, and whatever lies outside still loads. The boxes in the result are those boundaries.',
    'An unknown field shows this well, because its cost depends only on where it stands. At the top of `plugin.json` it is forgiven and ignored. At the top of `mcp.json` it disables every server. Inside one server it skips that server.',
    'When an outer boundary fails, the inner ones are never reached, so one fault can hide another.',
  ],
  files: {
    'plugin.json': manifest({ timeout: 30 }),
    'mcp.json': mcp(
      { fast: remote(), slow: remote({ url: 'https://slow.example.com/mcp', timeout: 30 }) },
      { timeout: 30 },
    ),
    ...GREET,
  },
  open: 'mcp.json',
  question:
    '`timeout` stands in `plugin.json`, at the top of `mcp.json`, and inside the server `slow`. There is also a sound skill. What loads?',
  choices: {
    fast: { text: 'The skill and `fast`', holds: (report) => is(report, 'server:fast', 'loaded') },
    skill: {
      text: 'Only the skill',
      holds: (report) => is(report, 'skill:greet', 'loaded') && loaded(report, 'server').length === 0,
    },
    rejected: { text: 'Nothing', holds: REJECTED.holds },
  },
  answer: 'skill',
  reason:
    'The manifest forgives it, so the skill loads. The top of `mcp.json` does not, so even `fast` is never reached.',
  task: 'Remove the three, one at a time, starting at the top of `mcp.json`. Watch the red move inwards.',
  goals: [atLeast(2, 'server', 'Both servers load'), atLeast(1, 'skill', 'The skill loads'), CONFORMS],
  hints: [
    'When you remove a last field, remove the comma before it too.',
    'With both servers loading, the one in `plugin.json` still keeps the plugin from conforming.',
  ],
  solution: plugin({
    'mcp.json': mcp({ fast: remote(), slow: remote({ url: 'https://slow.example.com/mcp' }) }),
    ...GREET,
  }),
};

function withPaths(lint: Record<string, unknown>, target: string): Lesson['files'] {
  return plugin({
    'mcp.json': mcp({
      notes: local({ args: ['../notes.js'] }),
      lint: local(lint),
      build: local({ command: './build' }),
    }),
    'bin/lint': SCRIPT,
    'bin/build': SCRIPT,
    build: { link: target },
  });
}

export const PATHS: Lesson = {
  id: 'paths',
  title: 'Commands, paths and links',
  section: '4.1',
  paragraphs: [
    'A `command` is one program, never a command line. It is either a bare name such as `node`, which is looked for on the user’s machine, or a path that starts with `./`, which is looked for in the plugin. Arguments go in `args`.',
    'Every path that a client follows must stay inside the plugin. That is judged after links are followed, so an innocent-looking path can still escape. Only the part that needs the path fails.',
    'Arguments are different. To the client they are just text, even when they look like paths.',
  ],
  files: withPaths({ command: 'bin/lint' }, '../bin/build'),
  open: 'mcp.json',
  question:
    'The plugin has `bin/lint` and `bin/build`. At its top, `build` is a link to `../bin/build`. Which servers load?',
  choices: {
    bundled: only('server', '`lint` and `build`', 'lint', 'build'),
    build: only('server', 'Only `build`', 'build'),
    notes: only('server', 'Only `notes`', 'notes'),
    none: only('server', 'None'),
  },
  answer: 'notes',
  reason:
    'The `..` in `notes` is in an argument, which is not checked. `bin/lint` lacks its `./`. And `./build` follows a link that climbs out of the plugin.',
  task: 'Make `lint` and `build` run the two programs in `bin/`, and leave no link that leads out.',
  goals: [
    atLeast(3, 'server', 'Three servers load'),
    {
      text: 'Both programs in `bin/` are run',
      holds: (report, root) => {
        const ends = processes(report).map(({ command }) => resolvePath(root, command));
        return ['bin/lint', 'bin/build'].every((program) =>
          ends.some((end) => end.kind === 'file' && end.path === program),
        );
      },
    },
    NO_WARNINGS,
  ],
  hints: [
    'A path in `command` starts with `./`.',
    'Open the link `build`. Its target is read from the folder that it is in, so it should be `bin/build`.',
  ],
  solution: withPaths({ command: './bin/lint' }, 'bin/build'),
};

function withEnv(env: Record<string, string>): Lesson['files'] {
  return plugin({
    'mcp.json': mcp({ notes: local({ args: ['${PLUGIN_ROOT}/server.js'], env }) }),
    'server.js': '// The server would go here.\n',
  });
}

export const PLACEHOLDERS: Lesson = {
  id: 'placeholders',
  title: 'Placeholders, data and secrets',
  section: '9.2',
  paragraphs: [
    'A client fills in exactly two placeholders, and only in `args`, `env` and `cwd`. `${PLUGIN_ROOT}` is where the plugin is installed, and an update replaces what is there. `${PLUGIN_DATA}` is a writable folder that outlasts updates.',
    'Any other `${…}` stays as it is. Nothing is taken from the user’s environment.',
    'That leaves no place for a secret, on purpose. A placeholder cannot fetch one, and whatever you write in `env` or `headers` is published with the plugin. Signing in to a remote server is the client’s job.',
  ],
  files: withEnv({ NOTES_DIR: '${PLUGIN_ROOT}/notes', API_KEY: '${NOTES_KEY}' }),
  open: 'mcp.json',
  question: 'The user has `NOTES_KEY` set in their shell. What does the server get as `API_KEY`?',
  choices: {
    value: {
      text: 'The user’s key',
      holds: (report) =>
        processes(report).some(({ env }) => env.some(({ name, value }) => name === 'API_KEY' && !value.includes('${'))),
    },
    literal: {
      text: 'The very text `${NOTES_KEY}`',
      holds: (report) => processes(report).some(({ env }) => env.some(({ value }) => value === '${NOTES_KEY}')),
    },
    skipped: { text: 'Nothing: the server is skipped', holds: (report) => is(report, 'server:notes', 'failed') },
  },
  answer: 'literal',
  reason:
    'The entry is valid, so it loads. But the unknown placeholder stays as text, and the server will start with a key that is no key.',
  task: 'Take `API_KEY` out, and make `NOTES_DIR` a place that an update does not wipe.',
  goals: [
    {
      text: '`NOTES_DIR` is in the data folder',
      holds: (report) =>
        processes(report).some(({ env }) =>
          env.some(({ name, value }) => name === 'NOTES_DIR' && value.startsWith('${PLUGIN_DATA}')),
        ),
    },
    {
      text: '`API_KEY` is gone',
      holds: (report) => processes(report).some(({ env }) => env.every(({ name }) => name !== 'API_KEY')),
    },
    NO_WARNINGS,
  ],
  hints: [
    'Only one of the two placeholders names a folder that outlasts updates.',
    'Use `${PLUGIN_DATA}/notes`, and delete the line with `API_KEY` and the comma before it.',
  ],
  solution: withEnv({ NOTES_DIR: '${PLUGIN_DATA}/notes' }),
};
