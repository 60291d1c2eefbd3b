import { mcp, plugin, remote } from '../samples.ts';
import { atLeast, launches, only } from './claims.ts';
import type { LessonContent } from './lesson.ts';

function withTransports(weatherType: string, mapsScheme: string): LessonContent['files'] {
  return plugin({
    'mcp.json': mcp({
      dev: remote({ url: 'http://localhost:3000/mcp' }),
      weather: remote({ type: weatherType, url: 'https://weather.example.com/mcp' }),
      maps: remote({ type: 'sse', url: `${mapsScheme}://maps.example.com/sse` }),
    }),
  });
}

export const LESSON: LessonContent = {
  section: '7.2.1',
  paragraphs: [
    'MCP servers are declared in `mcp.json`, each under its name. Every server states its `type`: the transport by which a client talks to it. A client never guesses that.',
    'There are three. `stdio` starts a program on the user’s machine, and needs a `command`. `streamable-http` reaches a server on the web, and needs a `url`. `sse` is the older way to do that: it is valid, though a client need not have it.',
    'A `url` must be complete, with no user, password or `#`. It must use `https://`, unless its host is `localhost` or an address of the same machine, such as `127.0.0.1`.',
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
    'Plain HTTP is fine for `localhost`, and not for `maps`. The URL of `weather` is valid, but `http` is not a transport. Each server fails on its own.',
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
