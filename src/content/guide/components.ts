import type { Guide } from './guide.ts';

export const COMPONENT_GUIDES = {
  '7': {
    title: 'Component types',
    summary: 'Version 1.0.0 has two kinds of component: skills and MCP servers.',
    must: ['A client passes over any kind that it lacks.'],
    says: [
      'Other kinds, such as commands or agents, are not part of the format. A plugin that has them can still conform.',
    ],
    why: {
      theirs:
        'Those two already had specifications of their own, and many clients use them. The other kinds still differ too much from client to client.',
    },
    inDraft: 'Hooks are a third kind. See §7.3.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
  '7.1': {
    title: 'Finding skills',
    parent: '7',
    summary: 'A skill is a folder directly under `skills/` that holds a file called `SKILL.md`, in just that spelling.',
    must: [
      'Each skill follows Agent Skills, a separate specification that says what goes in the file.',
      'A client does not look further down for more skills.',
      'A client leaves out a skill that breaks Agent Skills, and loads everything else.',
    ],
    should: ['The client tells the user about a skill that it left out.'],
    says: ['How skills are offered to a user or a model is up to the client.'],
    why: { ours: 'A skill’s folder may hold examples and test data. A deeper search would load those as skills too.' },
    ruling:
      'Real loaders disagree about which faults break Agent Skills. This tool follows the text by default, and offers a lenient and a strict reading.',
    concerns: ['skills', 'skill'],
  },
  '7.2': {
    title: 'MCP servers',
    parent: '7',
    summary: '`mcp.json` tells a client how to start or reach each of the plugin’s servers.',
    says: [
      'What a client and a server then say to each other belongs to the Model Context Protocol.',
      'A client translates the file into its own settings, which may use other names and values.',
    ],
    why: {
      theirs:
        'Clients’ own server files have different shapes and guess the transport in different ways, so the format has one that means the same everywhere.',
    },
    concerns: ['mcp', 'server'],
  },
  '7.2.1': {
    title: 'The shape of mcp.json',
    parent: '7.2',
    summary: 'The file has two fields, and each server in it names its transport.',
    must: [
      'Portable servers are declared in the `mcp.json` at the top of the plugin, and never in the manifest.',
      'The file is an object with `$schema` and `mcpServers`, and nothing more. `mcpServers` maps each server’s name to an object.',
      '`$schema` is exactly `https://agent-plugins.org/schemas/1.0.0/mcp.schema.json`. A client picks its built-in rules by that string, and never downloads it during loading.',
      'Each server has a `type` of `stdio`, `streamable-http` or `sse`, and only the fields of that type. One stray field makes the server invalid.',
    ],
    may: [
      '`mcpServers` can be empty.',
      'A client can load several versions with the same code, but only those it has declared compatible.',
    ],
    why: { theirs: 'When each server states its type, no client has to guess how to connect.' },
    inDraft:
      'Each server can carry its own `extensions`, shaped like the manifest’s. If the shape is wrong, that server is left out.',
    concerns: ['mcp', 'server'],
  },
  '7.2.1/stdio': {
    title: 'Local servers',
    parent: '7.2.1',
    summary:
      'A `stdio` server is a program that the client starts. It needs `command`, and can have `args`, `env` and `cwd`.',
    must: [
      '`command` names one program, and is not a line for a shell. It is a bare name such as `node`, which the system looks up, or a `./` path from the top of the plugin.',
      'A program that ships in the plugin is named by its `./` path.',
      '`args` is a list of strings, and `env` is an object of strings.',
      'A client fills in placeholders in `args`, `env` and `cwd`, and never in `command`.',
      'A plugin does not count on a `PATH` in `env` to find its command. Clients are free to differ there.',
      'Without `cwd`, the server starts at the top of the plugin.',
      '`cwd` starts with `./`, or is `${PLUGIN_ROOT}` or `${PLUGIN_DATA}`, alone or followed by `/` and a path. It stays inside the folder that it starts from.',
    ],
    may: [
      'A client can go through an interpreter where the system needs one, as for a `.cmd` file. It still has to keep the command whole and the arguments apart.',
    ],
    why: {
      theirs:
        'Clients are spared from splitting and escaping shell lines. And a `./` path always runs the same file, however a client treats `PATH`.',
    },
    ruling:
      'A `./` path may hold spaces. A path that names nothing in the plugin loads with a warning, since a build step might make it.',
    concerns: ['server'],
  },
  '7.2.1/remote': {
    title: 'Remote servers',
    parent: '7.2.1',
    summary: 'A `streamable-http` or `sse` server is reached at a `url`, and can have fixed `headers`.',
    must: [
      '`url` is a full `https://` or `http://` address, with no user name, password or `#` part.',
      'It uses HTTPS unless the host is a loopback one.',
      'Each header is valid in HTTP, and no name comes twice, even in another letter case.',
      'A client sends the URL and the headers as written, and fills in no placeholder or variable.',
      'Headers hold no password, token or other secret.',
      'When a redirect or an SSE endpoint event leads to another origin, a client sends the plugin’s headers there only if the user agrees.',
    ],
    may: ['Plain `http://` is fine for the host `localhost` itself, or a loopback IP address such as `127.0.0.1`.'],
    says: [
      '`sse` is MCP’s older, deprecated transport.',
      'Signing in is the client’s job, and the format has no field for it. A refused sign-in is a failed connection, and leaves the plugin valid.',
      'A header that the client sets for HTTP, MCP or signing in wins over the plugin’s.',
    ],
    why: {
      theirs: 'Whoever has the plugin can read its headers, so they cannot keep a secret.',
      ours: 'Plain HTTP can be read and changed on the way, except when it never leaves the machine.',
    },
    ruling:
      '`0.0.0.0` and `a.localhost` are not loopback hosts. A likely secret is only a warning, because the tool is guessing.',
    concerns: ['server'],
  },
  '7.2.1/transports': {
    title: 'Which transports a client has',
    parent: '7.2.1',
    summary: 'A client with MCP need not have all three transports.',
    must: [
      'It has `stdio`, `streamable-http` or both.',
      'Its first try to connect uses the transport that `type` names.',
    ],
    should: ['It has both of those two.'],
    may: ['It can have `sse`, or leave it out.'],
    says: ['Whether it tries another transport after a failure is left open.'],
    why: {
      theirs:
        'Running a program and calling the web carry different risks. Demanding both would make each client build more and trust more.',
    },
    concerns: ['server'],
    borrows: ['client/lacks-transport'],
  },
  '7.2.2': {
    title: 'When a server or mcp.json fails',
    parent: '7.2',
    summary:
      'A fault in the file costs all servers, and a fault in one server costs only that one. Skills load either way.',
    must: [
      'A client takes the plugin’s servers from the top-level `mcp.json` alone.',
      'It turns off the plugin’s MCP if that file is not JSON, has a wrong top level, or names a version that the client lacks or the manifest does not share.',
      'It leaves out a server that is invalid, or whose transport it lacks.',
      'It goes on with the rest in all those cases, and also when a server does not start, connect, sign in or finish its handshake.',
    ],
    should: ['It tells the user about each of these.'],
    why: {
      theirs:
        'One server that is down is no reason to lose the plugin’s skills. The reports keep the loss from going unnoticed.',
    },
    ruling: 'This tool starts no server. “Loads” means that a client would try.',
    concerns: ['mcp', 'server'],
    borrows: ['json/invalid', 'mcp/version-mismatch'],
  },
} satisfies Record<string, Guide>;
