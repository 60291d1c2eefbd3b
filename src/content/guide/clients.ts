import type { Guide } from './guide.ts';

export const CLIENT_GUIDES = {
  '8': {
    title: 'Client extensions',
    summary:
      'Data and files for just one client go under that client’s namespace: a domain name written backwards, such as `com.example.client`.',
    must: [
      'A client’s own manifest data is in `extensions`, with its namespace as the key.',
      'A client’s own files are in a top-level folder named after its namespace.',
    ],
    should: ['A client takes the namespace from a domain that it owns, and does not change it.'],
    may: ['A client can use the data, the folder or both.'],
    says: [
      'The client that owns a namespace decides what goes in it, how that is checked, and what happens when it is invalid.',
    ],
    why: { theirs: 'Domain names keep clients from clashing, and nobody has to maintain a list of namespaces.' },
    ruling:
      'The specification gives no exact syntax for a namespace. This tool expects two or more parts joined by periods, like `com.example`. Anything else loads with a warning.',
    concerns: ['extension'],
  },
  '8.1': {
    title: 'Extension data in the manifest',
    parent: '8',
    summary: '`extensions` maps each namespace to an object, which only the client that owns the namespace reads.',
    must: [
      '`extensions` is an object, and so is each value in it.',
      'If `extensions` itself is not an object, a client tells the user, ignores it and loads the plugin.',
      'A client ignores namespaces that it does not know, and does not check their contents.',
    ],
    may: ['`extensions` can be left out.'],
    why: {
      ours: 'One plugin can then carry settings for many clients, and a mistake inside one client’s settings cannot break it in the others.',
    },
    ruling:
      'A namespace whose value is not an object rejects the plugin, because of §5.2. This is disputed: this section can also be read as telling a client not to check that value at all.',
    inDraft: 'An `extensions` that is not an object rejects the plugin.',
    concerns: ['extension'],
  },
  '8.2': {
    title: 'Extension folders',
    parent: '8',
    summary: 'Files for one client go in a top-level folder named after its namespace, such as `com.example.client/`.',
    must: ['A client that reads files for a namespace looks for them in that folder.'],
    why: { theirs: 'Top-level folders avoid deep nesting, and a client can find its folder by name.' },
    ruling:
      'Any top-level folder whose name looks like a reverse domain counts as an extension folder. Its contents do not affect conformance.',
    concerns: ['extension'],
    borrows: ['extension/namespace', 'client/own-namespace'],
  },
  '9.1': {
    title: 'A server’s environment',
    summary: 'Two environment variables tell a local server where the plugin is, and where it can keep data.',
    must: [
      'A client sets two environment variables to absolute paths: `PLUGIN_ROOT` is the plugin’s folder, and `PLUGIN_DATA` is a data folder that only this installed plugin uses.',
      'The data folder exists before the server starts. The server can write to it, and an update keeps what is in it.',
      'The client starts from an environment of its choice, and applies the server’s `env` on top. It sets `PLUGIN_ROOT` and `PLUGIN_DATA` last, so nothing overrides them.',
      'A plugin does not rely on any other environment variable unless its `env` sets it. The one exception is the system’s search for a bare `command` such as `node`.',
    ],
    may: [
      'A client can pass on its own environment variables, filter them or drop them.',
      'A client can delete the data folder when it uninstalls the plugin.',
    ],
    says: [
      'The plugin’s own files are under `PLUGIN_ROOT`. Caches, installed packages and other state belong in the data folder.',
    ],
    why: {
      theirs:
        'An update replaces the plugin’s files, so its state has to be stored somewhere else. And clients differ in which environment variables they pass on.',
    },
    inDraft: 'A hook’s handler runs with the plugin’s root folder as its working directory.',
    concerns: ['server'],
    borrows: ['server/reserved-env', 'server/path-variable'],
  },
  '9.2': {
    title: 'Placeholders',
    summary: '`${PLUGIN_ROOT}` and `${PLUGIN_DATA}` are the only placeholders, and they work in three fields.',
    must: [
      'A client replaces both wherever they appear in `args`, in `cwd` and in the values of `env`. It does not replace them in `command` or in the keys of `env`.',
      'It replaces them once. If an inserted path itself contains a placeholder, that is not replaced.',
      'Anything else stays as written, so `${API_KEY}` and `$HOME` reach the server as literal text.',
      '`env` contains no password, token or other secret.',
      '`env` has no key `PLUGIN_ROOT` or `PLUGIN_DATA`. Either one makes the server invalid, since the client sets them.',
    ],
    why: {
      theirs:
        'Servers often need absolute paths, which only the client knows. And anyone who has the plugin can read `env`, so a secret is not safe there.',
    },
    ruling:
      'A server with an unknown placeholder loads with a warning. A value that looks like a secret also gets only a warning, because this tool is guessing.',
    inDraft: 'Both are also replaced in the `args` of a hook’s handler.',
    concerns: ['server'],
  },
  '10.1': {
    title: 'The version of the format',
    summary: 'The number in `$schema` is the specification’s version, and not the plugin’s.',
    must: [
      '`mcp.json` names the same version as `plugin.json`. If it does not, no server loads, but the skills still do.',
      'Each release of the specification gives both schemas its version number, even if one of them did not change.',
      'Once a schema is published, its identifier is never reused for a different schema.',
    ],
    may: [
      'A plugin can stay with an older version. Each client reads `$schema` to decide whether it supports that version.',
    ],
    why: {
      theirs: 'A single number is easy to understand. It selects all of the rules, and no plugin can mix two versions.',
    },
    ruling: 'A plugin that names 1.1.0 is rejected unless you preview the draft, as that version is not published.',
    inDraft: 'Each `$schema` has `1.1.0`, including the `$schema` in `hooks.json`.',
    concerns: ['plugin', 'mcp', 'hooks'],
  },
  '10.2': {
    title: 'The plugin’s own version',
    summary: '`version` numbers your releases. It has no effect on what loads.',
    should: [
      'It follows Semantic Versioning. The first number goes up for a change that breaks something, the second for a compatible feature, and the third for a compatible fix.',
    ],
    may: ['A client can use it to notice an update, or a cached copy that is out of date.'],
    why: {
      ours: 'A user can tell from the number whether an update is safe. If it stays the same, a client may keep the old copy.',
    },
    ruling:
      'Compare suggests which of the three numbers to raise. That is this tool’s advice: the specification does not list which changes need which.',
    concerns: ['plugin'],
  },
  '11.2': {
    title: 'Clients that support only some components',
    summary: 'A client can conform with only skills, or with only MCP servers.',
    may: ['A client can leave out a component type, as long as it follows all of the rules for what it does support.'],
    says: ['The previous section requires a client to support at least one of the two types.'],
    why: {
      ours: 'A client can adopt the format in steps. So a skill cannot assume that the plugin’s servers were loaded too.',
    },
    concerns: ['skills', 'mcp', 'hooks'],
    borrows: ['client/lacks-type'],
  },
  '11.3': {
    title: 'How far a failure reaches',
    summary:
      'Only an error in the manifest stops the whole plugin. Any other error stops one component type, such as all servers, or one entry, such as one skill.',
    must: [
      'A client ignores the component types that it does not support.',
      'It rejects the plugin, and runs none of it, when the manifest has a schema error. There are two exceptions: an unknown top-level field (§5.2), and an `extensions` that is not an object (§8.1).',
      'When one component type, one entry or one process fails, every other valid part still loads.',
    ],
    should: ['A client tells the user what was invalid and what failed.'],
    may: [
      'A client can mention that it supports only part of a plugin. An unsupported component type, transport or extension is not an error.',
    ],
    why: {
      theirs:
        'A plugin stays useful when one part of it is broken. Reporting the failure makes sure that the user notices it.',
    },
    inDraft:
      'An unknown top-level field is the only exception. An `extensions` that is not an object rejects the plugin.',
    concerns: ['plugin', 'skills', 'mcp', 'hooks'],
  },
} satisfies Record<string, Guide>;
