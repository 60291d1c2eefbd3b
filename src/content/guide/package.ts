import type { Guide } from './guide.ts';

export const PACKAGE_GUIDES = {
  '4.1': {
    title: 'Paths and symlinks',
    summary: 'A plugin is one folder, and none of its paths may lead outside that folder.',
    must: [
      'The plugin’s top-level folder is called the plugin root. It contains `plugin.json`.',
      'After following symlinks, every plugin file that a client finds, reads or runs is still inside the root. A client refuses a file that is outside it.',
      'A path to one of the plugin’s own files, such as `./bin/run`, starts with `./`. It is relative to the root, and stays inside it.',
      'When a path leads outside, only the part that needs it fails. For `plugin.json` that is the whole plugin. For `skills` or `mcp.json` it is all skills or all servers. For a `SKILL.md` it is that skill, and for a `command` or `cwd` it is that server. For any other path, the client just refuses to open it.',
      'A client does not apply this check to plain strings such as `args` and the values of `env`, even when they look like paths.',
    ],
    may: ['A symlink can point to another place in the same plugin.'],
    says: ['This is not a sandbox. It does not limit which files a server opens once it is running.'],
    why: {
      theirs: 'A plain folder can be read with everyday tools, edited in place and kept in git.',
      ours: 'Without this rule, a plugin could add a symlink to your SSH key and have the client read it as a skill.',
    },
    ruling:
      'A path counts as outside if it goes above the root at any step, or if a symlink’s target is absolute, even when no file exists there. If loading depends on a symlink that stays inside, you get a warning, because some installs lose symlinks.',
    concerns: ['plugin'],
  },
  '5': {
    title: 'The manifest',
    summary:
      '`plugin.json` makes a folder a plugin. It gives the plugin’s name and the version of the format that it uses.',
    must: [
      'Every plugin has a `plugin.json` in its root folder, with `$schema` and `name`.',
      'An error in the manifest makes a client reject the whole plugin. There are two exceptions: an unknown top-level field, and an `extensions` that is not an object.',
    ],
    why: { theirs: 'An author can write one manifest and count on every conforming client to look at it.' },
    concerns: ['plugin', 'field'],
  },
  '5.1': {
    title: 'Where the manifest is',
    parent: '5',
    summary: 'The manifest that every conforming client reads is the `plugin.json` in the plugin’s root folder.',
    must: ['A client looks for the manifest in the root folder.'],
    says: [
      'No other file can change the manifest’s fields or add to them.',
      'A client checks the manifest first. Only then does it look for skills and servers, or use any features of its own.',
    ],
    why: { theirs: 'With one agreed place, an author need not learn where each client keeps its manifest.' },
    ruling:
      'The file name is case-sensitive. A plugin can also have a client’s own manifest, such as `.claude-plugin/plugin.json`, but that does not replace `plugin.json`.',
    concerns: ['plugin'],
  },
  '5.2': {
    title: 'What the manifest may contain',
    parent: '5',
    summary: 'The manifest is a JSON object with ten possible fields. Its `$schema` decides which rules apply.',
    must: [
      'The manifest has only these top-level fields: `$schema`, `name`, `description`, `version`, `license`, `author`, `keywords`, `repository`, `homepage` and `extensions`.',
      'If there is any other field, a client tells the user, ignores the field, and keeps loading. The plugin loads, but does not conform.',
      'Any other schema error rejects the plugin, except an `extensions` that is not an object (§8.1). A client then loads and runs nothing from the plugin.',
      '`$schema` is exactly `https://agent-plugins.org/schemas/1.0.0/plugin.schema.json`. A client uses that string to choose among its built-in rules. It never downloads the URL during loading.',
      'A client rejects the plugin unless it supports that version of the format, or knows it to be compatible with one that it supports.',
    ],
    should: ['A client that rejects a version tells the user so.'],
    may: ['A client can load several versions with the same code, but only versions that it has declared compatible.'],
    says: ['If the official JSON Schema and the specification’s text disagree, the text wins.'],
    why: {
      theirs:
        'A fixed list lets tools catch typos and complete keys, and it keeps each client’s experiments under `extensions`.',
    },
    ruling:
      'Comments and trailing commas are invalid JSON. A file with a byte-order mark or a duplicate key loads with a warning. For a duplicate key, the last value is used.',
    inDraft: 'An `extensions` that is not an object rejects the plugin too, and `displayName` is an allowed field.',
    concerns: ['plugin', 'field'],
  },
  '5.3': {
    title: 'The two required fields',
    parent: '5',
    summary: '`$schema` and `name` are all that a manifest needs.',
    must: [
      'Both fields are present, and both are non-empty strings. §5.2 gives the value of `$schema`, and §5.5 has the rules for `name`.',
      'Otherwise a client rejects the plugin. It does not look for skills and servers, or run them.',
    ],
    should: ['The client says which of the two fields is missing or invalid.'],
    why: {
      ours: 'Without `$schema`, a client cannot tell which rules apply. Without `name`, it has nothing to call the plugin.',
    },
    concerns: ['plugin'],
  },
  '5.4': {
    title: 'Optional fields',
    parent: '5',
    summary:
      'Seven fields describe the plugin. Each must have the right JSON type, but a badly formed value still loads.',
    must: [
      '`keywords` is an array of strings and `author` is an object. The other five are strings: `version`, `description`, `license`, `homepage` and `repository`.',
      'Inside `author`, only the strings `name`, `email` and `url` are allowed. Anything else there rejects the plugin.',
      'A client still loads a plugin whose version, URL, email address or licence name is badly formed.',
    ],
    should: ['`version` follows Semantic Versioning.', '`license` is an SPDX identifier, such as `MIT`.'],
    may: ['Any of the seven can be left out, and so can any field of `author`.'],
    why: {
      ours: 'A client needs the right types to display these fields. But an unusual version number or URL is not worth rejecting a plugin for.',
    },
    ruling: 'A badly formed value of the right type gets a note, and the plugin loads.',
    inDraft: 'There is one more optional string, `displayName`.',
    concerns: ['plugin'],
  },
  '5.5': {
    title: 'The plugin’s name',
    parent: '5',
    summary: 'A name is short and lowercase, like `release-notes` or `acme.docs`.',
    must: [
      'It has 1 to 64 characters, each a letter from `a` to `z`, a digit, a hyphen or a period.',
      'It starts and ends with a letter or a digit.',
      'It does not contain `--` or `..`.',
    ],
    why: {
      ours: 'Clients put the name in paths, commands and URLs. A name like this needs no quoting there, and has only one spelling.',
    },
    concerns: ['plugin'],
  },
  '6.1': {
    title: 'Fixed locations',
    summary: 'Skills are in `skills/` and MCP servers are in `mcp.json`. The manifest does not list them.',
    must: ['A client looks in that place for each component type that it supports.'],
    says: ['The manifest cannot point to other locations, and cannot contain a skill or a server itself.'],
    why: {
      theirs:
        'Clients do not have to follow paths from the manifest, or decide which of several locations takes priority.',
    },
    ruling:
      'The names are case-sensitive. A name that is almost right, such as `Skills/` or `MCP.json`, is ignored with a warning.',
    inDraft: 'There is a third location, `hooks.json`. See §7.3.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
  '6.2': {
    title: 'A missing or unusable location',
    summary:
      '`skills/` and `mcp.json` are both optional. It is an error if one exists but is the wrong kind, such as a file named `skills`.',
    must: [
      'A client does not report an error when `skills/` or `mcp.json` is missing.',
      'If `skills` is not a folder, or `mcp.json` is not a regular file, the client disables that component type and still loads the other.',
    ],
    why: {
      ours: 'Many plugins have only skills or only servers. But if `skills` or `mcp.json` exists, the author meant it to load, so failing to load it is an error.',
    },
    ruling: 'If `skills` or `mcp.json` is a broken symlink or a symlink loop, it counts as unusable, not as missing.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
} satisfies Record<string, Guide>;
