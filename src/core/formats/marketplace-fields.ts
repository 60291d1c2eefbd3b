// The fields that each client knows in a marketplace file. The descriptions are for the editor's hover.
import type { Schema } from '../spec/schemas.ts';
import { CLAUDE_FORMAT } from './claude-code.ts';
import { CODEX_FORMAT } from './codex.ts';
import { CURSOR_FORMAT } from './cursor.ts';
import { flag, object, oneOf, text, texts } from './fields.ts';
import type { Fields } from './fields.ts';
import type { Format } from './format.ts';
import { COPILOT_FORMAT } from './github-copilot.ts';

export interface MarketplaceForm {
  format: Format;
  client: string;
  top: Fields;
  metadata?: Fields;
  /** Besides the fields of the client's manifest. */
  entry: Fields;
  /** The manifest's fields that count in an entry, if not all of them. */
  takes?: readonly string[];
  /** Ends the description of each of those. */
  caveat?: string;
  /** For a source that is an object. */
  source?: Fields;
}

const name = text(
  'What users type after the `@` when they install a plugin. Lower-case letters, digits and hyphens work in every client.',
);
const plugins: Schema = {
  type: 'array',
  description: 'An entry for each plugin. A plugin that is not here is not offered.',
};
const description = text('What the marketplace is for, in a sentence.');
const version = text('The version of the marketplace itself.');
const owner: Schema = {
  ...object('Who maintains the marketplace. Some clients refuse a marketplace without it.'),
  properties: { name: text('The person or team.'), email: text('The owner’s email address.') },
};
const TOP = { name, owner, plugins, metadata: object('More about the marketplace.') };
const METADATA = {
  description,
  version,
  pluginRoot: text(
    'A folder to put in front of the entries’ sources, such as `./plugins`. Clients apply it differently, so it is safer to leave it out and write whole paths.',
  ),
};

const source: Schema = {
  ...text(
    'Where the plugin is. For a folder of this repository, write its path from the top, starting with `./`. For another repository, write an object.',
  ),
  'x-plugin': true,
};
const ENTRY = {
  name: text('What users type to install the plugin. Keep it the same as the `name` in the plugin’s manifest.'),
  source,
};
const category = text('A category to list the plugin under.');
const tags = texts('More words to filter by.');

const kind = (...kinds: string[]): Schema => oneOf(kinds, 'The kind of source, which decides its other fields.');
const repo = text('A GitHub repository, as `owner/name`.');
const GIT = {
  url: text('The address of a git repository.'),
  path: text('The plugin’s folder in that repository.'),
  ref: text('The branch or tag to install from.'),
  sha: text('The commit to install, as all 40 characters.'),
};
const NPM = {
  package: text('The name of an npm package.'),
  version: text('The version of that package, or a range.'),
  registry: text('The address of the npm registry that has it.'),
};

export const MARKETPLACE_FORMS: readonly MarketplaceForm[] = [
  {
    format: CLAUDE_FORMAT,
    client: 'Claude Code',
    top: { ...TOP, description, version, renames: object('For each name that a plugin once had, its name now.') },
    metadata: METADATA,
    entry: {
      ...ENTRY,
      category,
      tags,
      strict: flag(
        'With `false`, the entry is the plugin’s manifest. An entry that lists parts then conflicts with a manifest in the folder.',
      ),
    },
    source: { source: kind('github', 'url', 'git-subdir', 'npm'), repo, ...GIT, ...NPM },
  },
  {
    format: CODEX_FORMAT,
    client: 'Codex',
    caveat: 'In an entry, Codex reads it only if the plugin has no manifest.',
    top: {
      name,
      plugins,
      interface: {
        ...object('How the marketplace is shown.'),
        properties: { displayName: text('The name that users see. It may have capitals and spaces.') },
      },
    },
    entry: {
      ...ENTRY,
      category,
      policy: {
        ...object('How the plugin is offered.'),
        properties: {
          installation: oneOf(['AVAILABLE', 'INSTALLED_BY_DEFAULT', 'NOT_AVAILABLE'], 'Whether users can install it.'),
          authentication: oneOf(['ON_INSTALL', 'ON_USE'], 'When users are asked to log in to its services.'),
          products: texts('The products that offer it, such as `CODEX`.'),
        },
      },
    },
    source: {
      source: kind('local', 'url', 'git-subdir', 'npm'),
      ...GIT,
      path: {
        ...text('The plugin’s folder. For a `local` source, it starts with `./` at the top of this repository.'),
        'x-plugin': true,
      },
      ...NPM,
    },
  },
  {
    format: COPILOT_FORMAT,
    client: 'GitHub Copilot',
    takes: ['category', 'tags', 'mcpServers'],
    top: TOP,
    metadata: METADATA,
    entry: ENTRY,
    source: { source: kind('github', 'url', 'git-subdir'), repo, ...GIT },
  },
  { format: CURSOR_FORMAT, client: 'Cursor', top: TOP, metadata: METADATA, entry: ENTRY },
];
