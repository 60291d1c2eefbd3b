import type { Guide } from './guide.ts';

export const COMPONENT_GUIDES = {
  '7': {
    title: 'Component types',
    summary: 'Version 1.0.0 has two types of component: skills and MCP servers.',
    must: ['A client ignores any type that it does not support.'],
    says: [
      'Other types, such as commands or agents, are not part of the format. A plugin that has them can still conform.',
    ],
    why: {
      theirs:
        'Skills and MCP already had their own specifications, and many clients use them. The other types still differ too much from client to client.',
    },
    inDraft: 'Hooks are a third type. See §7.3.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
  '7.1': {
    title: 'Finding skills',
    parent: '7',
    summary:
      'A skill is a folder directly under `skills/` that contains a file called `SKILL.md`, in that letter case.',
    must: [
      'Each skill follows Agent Skills, a separate specification that says what goes in the file.',
      'A client does not look for skills in deeper folders.',
      'A client skips a skill that breaks the Agent Skills rules, and loads everything else.',
    ],
    should: ['The client tells the user about each skill that it skipped.'],
    says: ['How skills are offered to a user or a model is up to the client.'],
    why: {
      ours: 'A skill’s folder may contain examples and test data. A deeper search would load those as skills too.',
    },
    ruling:
      'Real clients disagree about which mistakes make a skill invalid. By default this tool follows the text of Agent Skills. You can also choose a lenient or a strict reading of it.',
    concerns: ['skills', 'skill'],
  },
  '7.2': {
    title: 'MCP servers',
    parent: '7',
    summary: '`mcp.json` tells a client how to start or reach each of the plugin’s servers.',
    says: [
      'What a client and a server then say to each other is defined by MCP, the Model Context Protocol.',
      'A client translates the file into its own settings, which may use other names and values.',
    ],
    why: {
      theirs:
        'Each client has its own format for server settings, and its own way to guess the transport. `mcp.json` means the same thing in every client.',
    },
    concerns: ['mcp', 'server'],
  },
  '7.2.1': {
    title: 'The shape of mcp.json',
    parent: '7.2',
    summary: 'The file has two fields, and each server in it states its transport: how a client connects to it.',
    must: [
      'Servers are declared in the `mcp.json` in the plugin’s root folder, and never in the manifest.',
      'The file is an object with `$schema` and `mcpServers`, and nothing more. `mcpServers` maps each server’s name to an object.',
      '`$schema` is exactly `https://agent-plugins.org/schemas/1.0.0/mcp.schema.json`. A client uses that string to choose among its built-in rules. It never downloads the URL during loading.',
      'Each server has a `type` of `stdio`, `streamable-http` or `sse`, and only the fields of that type. Any other field makes the server invalid.',
    ],
    may: [
      '`mcpServers` can be empty.',
      'A client can load several versions with the same code, but only versions that it has declared compatible.',
    ],
    why: { theirs: 'When each server states its type, no client has to guess how to connect.' },
    inDraft:
      'Each server can have its own `extensions`, in the same form as the manifest’s. If it is invalid, that server is skipped.',
    concerns: ['mcp', 'server'],
  },
  '7.2.1/stdio': {
    title: 'Local servers',
    parent: '7.2.1',
    summary:
      'A `stdio` server is a program that the client starts. It needs `command`, and can have `args`, `env` and `cwd`.',
    must: [
      '`command` is one program, not a shell command line. It is either a bare name such as `node`, which the system looks up, or a path such as `./bin/run`, relative to the plugin’s root folder.',
      'A program that ships in the plugin is started by its `./` path, not by a bare name.',
      '`args` is an array of strings. `env` is an object of environment variables, and each value is a string.',
      'A client fills in placeholders such as `${PLUGIN_ROOT}` in `args`, `env` and `cwd`, and never in `command`.',
      'A plugin does not rely on a `PATH` in `env` to find its command. Some clients may use it, and others may not.',
      '`cwd` is the server’s working directory. The default is the plugin’s root folder.',
      '`cwd` starts with `./`, or is `${PLUGIN_ROOT}` or `${PLUGIN_DATA}`, alone or followed by `/` and a path. It cannot lead outside the folder that it starts with.',
    ],
    may: [
      'A client can use an interpreter if the system needs one, for example for a `.cmd` file. It still has to keep the command in one piece and each argument separate.',
    ],
    why: {
      theirs:
        'Clients do not have to split and escape shell command lines. And a `./` path always runs the same file, however a client treats `PATH`.',
    },
    ruling:
      'A `./` path may contain spaces. If the path does not exist in the plugin, the server loads with a warning, because a build step might create it.',
    concerns: ['server'],
  },
  '7.2.1/remote': {
    title: 'Remote servers',
    parent: '7.2.1',
    summary: 'A `streamable-http` or `sse` server is reached at a `url`, and can have fixed `headers`.',
    must: [
      '`url` is a full `https://` or `http://` address, with no user name, password or `#` part.',
      '`url` uses HTTPS, unless its host is a loopback host, which means the user’s own machine.',
      'Each header is valid in HTTP, and no name appears twice, even in another letter case.',
      'A client sends the URL and the headers as written, and fills in no placeholder or variable.',
      'Headers contain no password, token or other secret.',
      'When a redirect or an SSE endpoint event leads to another origin, a client sends the plugin’s headers there only if the user agrees.',
    ],
    may: ['Plain `http://` is fine for the host `localhost` itself, or a loopback IP address such as `127.0.0.1`.'],
    says: [
      '`sse` is MCP’s older, deprecated transport.',
      'Signing in is the client’s job, and the format has no field for it. If signing in fails, that is a connection failure, and the plugin is still valid.',
      'A header that the client sets for HTTP, MCP or signing in overrides the plugin’s header of that name.',
    ],
    why: {
      theirs: 'Anyone who has the plugin can read its headers, so a secret is not safe there.',
      ours: 'Plain HTTP can be read and changed on the way, except when it never leaves the machine.',
    },
    ruling:
      '`0.0.0.0` and `a.localhost` are not loopback hosts. A value that looks like a secret gets only a warning, because this tool is guessing.',
    concerns: ['server'],
  },
  '7.2.1/transports': {
    title: 'Which transports a client supports',
    parent: '7.2.1',
    summary: 'A client that supports MCP does not have to support all three transports.',
    must: [
      'The client supports `stdio`, `streamable-http` or both.',
      'Its first attempt to connect uses the transport that `type` names.',
    ],
    should: ['The client supports `streamable-http` as well as `stdio`.'],
    may: ['The client can support `sse`, but does not have to.'],
    says: ['Each client decides whether to try another transport after a failure.'],
    why: {
      theirs:
        'Running a program and calling the web carry different risks. If both were required, every client would need more code and would have to accept both risks.',
    },
    concerns: ['server'],
    borrows: ['client/lacks-transport'],
  },
  '7.2.2': {
    title: 'When a server or mcp.json fails',
    parent: '7.2',
    summary:
      'An error in the file as a whole disables all servers. An error in one server skips only that server. Skills load either way.',
    must: [
      'A client reads the plugin’s servers only from the `mcp.json` in the root folder.',
      'It disables all of the plugin’s servers if that file is invalid JSON or has the wrong top-level fields. It also disables them if the version in `$schema` is unsupported, or differs from the manifest’s.',
      'It skips a server that is invalid, or whose transport it does not support.',
      'In all of these cases it still loads everything else. The same is true when a server does not start, connect, sign in or finish its handshake.',
    ],
    should: ['The client tells the user about each of these failures.'],
    why: {
      theirs:
        'The plugin’s skills are still useful when one server is down. Reporting the failure makes sure that the user notices it.',
    },
    ruling: 'This tool never starts a server. “Loads” means that a client would try to start it or connect to it.',
    concerns: ['mcp', 'server'],
    borrows: ['json/invalid', 'mcp/version-mismatch'],
  },
} satisfies Record<string, Guide>;
