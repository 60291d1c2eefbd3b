import type { Guide } from './guide.ts';

export const PACKAGE_GUIDES = {
  '4.1': {
    title: 'Paths and symlinks',
    summary: 'A plugin is one folder, and no path that it supplies may lead out of that folder.',
    must: [
      'The top of the folder, called the plugin root, holds `plugin.json`.',
      'Every plugin file that a client finds, reads or runs is still inside the root once symlinks are followed. A client refuses one that is not.',
      'A field that takes a plugin-relative path starts with `./`, counts from the root, and ends up inside it.',
      'An escape costs as little as possible: the plugin for `plugin.json`, one component type for `skills` or `mcp.json`, one skill for its `SKILL.md`, and one server for its `command` or `cwd`. Any other such path is only refused.',
      'A client does not apply this check to plain strings such as `args` and the values of `env`, even when they look like paths.',
    ],
    may: ['A symlink can point to another place in the same plugin.'],
    says: ['This is no sandbox. It does not limit what a server opens once it is running.'],
    why: {
      theirs: 'A plain folder can be read with everyday tools, edited where it lies and kept in git.',
      ours: 'Without the boundary, a plugin could link to your SSH key and have the client read it as a skill.',
    },
    ruling:
      'A step above the root, or an absolute target, is an escape even if nothing is there. A needed symlink that stays inside gets a warning, because some installs lose it.',
    concerns: ['plugin'],
  },
  '5': {
    title: 'The manifest',
    summary: '`plugin.json` makes a folder a plugin. It names the plugin and the version of the format.',
    must: [
      'Each plugin has one at its top, with `$schema` and `name`.',
      'A client refuses the whole plugin for a fault in it, with two exceptions: an unknown top-level field, and an `extensions` that is not an object.',
    ],
    why: { theirs: 'An author can write one manifest and count on every conforming client to look at it.' },
    concerns: ['plugin', 'field'],
  },
  '5.1': {
    title: 'Where the manifest is',
    parent: '5',
    summary: 'There is one portable manifest, and it is the `plugin.json` at the top of the plugin.',
    must: ['A client looks there for it.'],
    says: [
      'Its fields cannot be changed or added to by a second file.',
      'It is checked first. Only then does a client look for skills and servers, or do anything of its own.',
    ],
    why: { theirs: 'With one agreed place, an author need not learn where each client keeps its manifest.' },
    ruling:
      'The name has to match in letter case too. A client’s own manifest, such as `.claude-plugin/plugin.json`, may lie beside the portable one, but does not stand in for it.',
    concerns: ['plugin'],
  },
  '5.2': {
    title: 'What the manifest may hold',
    parent: '5',
    summary: 'The manifest is a JSON object with a fixed list of ten fields. Its `$schema` picks the rules.',
    must: [
      'It uses no top-level field but these: `$schema`, `name`, `description`, `version`, `license`, `author`, `keywords`, `repository`, `homepage` and `extensions`.',
      'For any other field, a client tells the user, gives the field no meaning, and goes on loading. The plugin still does not conform.',
      'Apart from that and the case in §8.1, a manifest that breaks the schema is rejected. Nothing in the plugin is then found or run.',
      '`$schema` is exactly `https://agent-plugins.org/schemas/1.0.0/plugin.schema.json`. A client picks its built-in rules by that string, and never downloads it during loading.',
      'A client rejects a plugin whose version it neither has nor knows to be compatible.',
    ],
    should: ['A client that rejects a version tells the user so.'],
    may: ['A client can load several versions with the same code, but only those it has declared compatible.'],
    says: ['Where the official JSON Schema and the text disagree, the text wins.'],
    why: {
      theirs:
        'A fixed list lets tools catch typos and complete keys, and it keeps each client’s experiments under `extensions`.',
    },
    ruling:
      'Comments and trailing commas are not JSON. A byte-order mark or a repeated key loads with a warning, and the last of the repeated keys counts.',
    inDraft: 'An `extensions` that is not an object rejects the plugin too, and `displayName` joins the list.',
    concerns: ['plugin', 'field'],
  },
  '5.3': {
    title: 'The two required fields',
    parent: '5',
    summary: '`$schema` and `name` are all that a manifest needs.',
    must: [
      'Both are there, and both are strings that are not empty. §5.2 gives the value of the first, and §5.5 the form of the second.',
      'Otherwise a client refuses the plugin, and neither looks for nor runs its skills and servers.',
    ],
    should: ['The client says which of the two is at fault.'],
    why: {
      ours: 'Without the first a client cannot tell which rules apply, and without the second it has nothing to list the plugin under.',
    },
    concerns: ['plugin'],
  },
  '5.4': {
    title: 'Optional fields',
    parent: '5',
    summary: 'Seven fields describe the plugin. Their JSON types are binding, and their contents are not.',
    must: [
      '`keywords` is a list of strings and `author` is an object. The other five are strings: `version`, `description`, `license`, `homepage` and `repository`.',
      'Inside `author`, only the strings `name`, `email` and `url` are allowed. Anything else there rejects the plugin.',
      'A client does not turn a plugin away only for an odd version, URL, email address or licence name.',
    ],
    should: ['`version` follows Semantic Versioning.', '`license` is an SPDX identifier, such as `MIT`.'],
    may: ['Any of the seven can be left out, and so can any field of `author`.'],
    why: {
      ours: 'A client has to rely on the types to show these fields. A matter of style is no reason to lose a plugin.',
    },
    ruling: 'An odd value of the right type gets a note, and loads.',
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
      'It holds neither `--` nor `..`.',
    ],
    why: {
      ours: 'Clients put the name in paths, commands and URLs, where such a name needs no quoting and has only one spelling.',
    },
    concerns: ['plugin'],
  },
  '6.1': {
    title: 'Fixed locations',
    summary: 'Skills are in `skills/` and MCP servers are in `mcp.json`. The manifest does not list them.',
    must: ['A client looks in that place for each component type that it supports.'],
    says: ['The manifest can neither point somewhere else nor hold a skill or a server itself.'],
    why: {
      theirs: 'No client has to follow pointers in the manifest, or decide which of several sources comes first.',
    },
    ruling:
      'Names match in exact letter case. A near miss, such as `Skills/` or `MCP.json`, is ignored with a warning.',
    inDraft: 'There is a third place, `hooks.json`. See §7.3.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
  '6.2': {
    title: 'A missing or unusable location',
    summary: 'A plugin can do without `skills/` or `mcp.json`. Something else under one of those names is a fault.',
    must: [
      'A client sees no error in a location that is not there.',
      'If `skills` is not a folder, or `mcp.json` is not an ordinary file, the client drops that component type and still loads the other.',
    ],
    why: {
      ours: 'Many plugins have only skills or only servers. But a name that is there was meant to load, so its loss deserves a fault.',
    },
    ruling: 'A symlink of that name with no target, or in a loop, counts as there and unusable.',
    concerns: ['skills', 'mcp', 'hooks'],
  },
} satisfies Record<string, Guide>;
