import type { Guide } from './guide.ts';

export const CLIENT_GUIDES = {
  '8': {
    title: 'Client extensions',
    summary: 'Whatever is meant for one client goes under that client’s namespace, such as `com.example.client`.',
    must: [
      'A client’s own manifest data is in `extensions`, under a domain name written backwards.',
      'Its own files are in a top-level folder with that same name.',
    ],
    should: ['A client takes the namespace from a domain that it owns, and does not change it.'],
    may: ['A client can use the data, the folder or both.'],
    says: ['The owner alone decides what is inside, how it is checked and what happens when it is wrong.'],
    why: { theirs: 'Domain names keep clients from clashing, and nobody has to run a register of them.' },
    ruling:
      'The text gives no grammar for a namespace. One that is not two or more labels joined by periods loads with a warning.',
    concerns: ['extension'],
  },
  '8.1': {
    title: 'Extension data in the manifest',
    parent: '8',
    summary: '`extensions` maps each namespace to an object, which only its owner reads.',
    must: [
      'The field is an object, and so is each value in it.',
      'When the field itself is something else, a client tells the user, passes over it and loads the plugin.',
      'A client passes over the namespaces that it does not know, and does not check what they hold.',
    ],
    may: ['The field can be left out.'],
    why: {
      ours: 'One plugin can then carry settings for many clients, and a mistake inside one client’s settings cannot break it in the others.',
    },
    ruling:
      'A namespace whose value is not an object rejects the plugin, by §5.2. This is disputed, since one can also read this section as telling a client not to look.',
    inDraft: 'An `extensions` that is not an object rejects the plugin.',
    concerns: ['extension'],
  },
  '8.2': {
    title: 'Extension folders',
    parent: '8',
    summary: 'One client’s files go in a folder at the top of the plugin that has its namespace as a name.',
    must: ['A client that reads files for a namespace looks for them in that folder.'],
    why: { theirs: 'Folders at the top keep a plugin flat, and can be found by their names alone.' },
    ruling:
      'A top-level folder whose name looks like a reverse domain is taken for one. Its contents do not affect conformance.',
    concerns: ['extension'],
    borrows: ['extension/namespace', 'client/own-namespace'],
  },
  '9.1': {
    title: 'A server’s environment',
    summary: 'A local server is told where the plugin is, and where it can keep data.',
    must: [
      'A client sets two environment variables to absolute paths: `PLUGIN_ROOT` is the plugin’s folder, and `PLUGIN_DATA` is a folder for this install alone.',
      'The data folder exists before the server starts. The server can write to it, and an update keeps what is in it.',
      'The server’s `env` is laid over the client’s starting environment. The two variables are set last, so they win.',
      'A plugin relies on no other variable unless its `env` sets it. The system’s search for a bare `command` is the one exception.',
    ],
    may: [
      'A client can pass on its own environment variables, filter them or drop them.',
      'It can remove the data folder along with the plugin.',
    ],
    says: [
      'The plugin’s own files are under the root. Caches, installed packages and other state belong in the data folder.',
    ],
    why: {
      theirs:
        'An update replaces the plugin’s files, so state needs another home. And clients differ in which variables they pass on.',
    },
    inDraft: 'A hook’s handler runs at the top of the plugin.',
    concerns: ['server'],
    borrows: ['server/reserved-env', 'server/path-variable'],
  },
  '9.2': {
    title: 'Placeholders',
    summary: '`${PLUGIN_ROOT}` and `${PLUGIN_DATA}` are the only placeholders, and they work in three fields.',
    must: [
      'A client replaces both wherever they stand in `args`, in `cwd` and in the values of `env`. It leaves `command` and the keys of `env` alone.',
      'It makes one pass, and does not look at the text that it put in.',
      'Anything else stays as written, so `${API_KEY}` and `$HOME` reach the server as those very characters.',
      '`env` holds no password, token or other secret.',
      '`env` has no key `PLUGIN_ROOT` or `PLUGIN_DATA`. Either one makes the server invalid, since the client sets them.',
    ],
    why: {
      theirs:
        'Servers often need absolute paths, which only the client knows. And whoever has the plugin can read `env`, so it cannot keep a secret.',
    },
    ruling: 'An unknown placeholder loads with a warning. So does a likely secret, because the tool is guessing.',
    inDraft: 'Both are also replaced in the `args` of a hook’s handler.',
    concerns: ['server'],
  },
  '10.1': {
    title: 'The version of the format',
    summary: 'The number in `$schema` is the specification’s version, and not the plugin’s.',
    must: [
      '`mcp.json` names the same version as `plugin.json`. If not, the servers are lost and the skills still load.',
      'Each release of the specification has both schemas under its own number, even if one did not change.',
      'Once a schema’s identifier is published, it never stands for other contents.',
    ],
    may: ['A plugin can stay with an older version. Each client decides by the identifier whether it has that one.'],
    why: {
      theirs: 'There is one number to understand, it selects all of the rules, and no plugin mixes two versions.',
    },
    ruling: 'A plugin that names 1.1.0 is rejected unless you preview the draft, as that version is not published.',
    inDraft: 'Each `$schema` has `1.1.0`, and that of `hooks.json` has to match too.',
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
    ruling: 'Which step a change needs is this tool’s advice, in Compare. The text has no such list.',
    concerns: ['plugin'],
  },
  '11.2': {
    title: 'Clients that support a part',
    summary: 'A client can conform with only skills, or with only MCP servers.',
    may: ['It can leave out a component type, if it follows all of the rules for what it does have.'],
    says: ['The section before this one asks for at least one of the two types.'],
    why: {
      ours: 'A client can take up the format in steps. So an author cannot assume that a skill’s server is there too.',
    },
    concerns: ['skills', 'mcp', 'hooks'],
    borrows: ['client/lacks-type'],
  },
  '11.3': {
    title: 'How far a failure reaches',
    summary: 'Only a fault in the manifest stops a whole plugin. Any other stops one component type, or one entry.',
    must: [
      'A client passes over the component types that it lacks.',
      'It refuses the plugin, and runs none of it, when the manifest breaks its schema. §5.2 and §8.1 each make one exception.',
      'When one type, one entry or one process fails, whatever is valid by itself still loads.',
    ],
    should: ['A client tells the user what was invalid and what failed.'],
    may: [
      'It can mention that it supports only part of a plugin. Lacking a type, a transport or an extension is no error.',
    ],
    why: {
      theirs: 'A plugin stays useful when one part of it is broken, and the reports keep that from going unnoticed.',
    },
    inDraft: 'Of those two exceptions, only the unknown field remains.',
    concerns: ['plugin', 'skills', 'mcp', 'hooks'],
  },
} satisfies Record<string, Guide>;
