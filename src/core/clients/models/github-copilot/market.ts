// It checks a whole marketplace when a user adds it, so one invalid entry costs all of them.
import { membersOf, textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import { COPILOT_MARKETPLACES } from '../../../formats/github-copilot.ts';
import type { MarketEntry } from '../../../layouts/market-files.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { removeField } from '../../../load/fixes/common-fixes.ts';
import { BYTE_ORDER_MARK, invalidName, misfit, NO_OWNER, REPEATED_NAME, spotAt, toFolder } from '../market-quirks.ts';
import type { MarketModel, MarketQuirk } from '../market.ts';
import type { Spot } from '../quirk.ts';
import { ANY } from '../shape.ts';
import { ENTRY_TYPES, ifObject, sourceShapeOf, TOP_TYPES, URLS, WITH_EMAIL } from './market-shape.ts';

const isName = (name: string): boolean => name.length <= 64 && /^[a-z\d-]+(\.[a-z\d-]+)*$/i.test(name);
const NAME_HINT = 'Use at most 64 ASCII letters, digits and hyphens. A period may stand between two of them.';

function invalidEmail(holder: 'owner' | 'author'): ReturnType<typeof misfit> {
  return {
    ...misfit(`github-copilot/market/${holder}-email`, ifObject({ [holder]: WITH_EMAIL })),
    about: 'invalid email address',
    says: (field) => `${field} is not an email address.`,
    hint: 'Write only the address, such as `team@example.com`, or remove the field.',
  };
}

const FILE: MarketModel['file'] = [
  BYTE_ORDER_MARK,
  { ...invalidName(isName), hint: NAME_HINT },
  {
    evidence: 'github-copilot/market/reserved-name',
    about: 'reserved name',
    says: (name) => `its name, ${name}, is that of a marketplace that is built in.`,
    hint: 'Give it a name of its own.',
    when({ json, origin }) {
      const node = valueOf(json.root, 'name');
      return (
        node?.value === 'awesome-copilot' && origin?.toLowerCase() !== 'github' && spotAt(json, node, textOf(node))
      );
    },
  },
  NO_OWNER,
  {
    ...misfit('github-copilot/market/owner-as-text', TOP_TYPES),
    hint: '`plugins` is an array, `owner` is an object with a `name`, and `metadata` is an object whose fields are text.',
  },
  invalidEmail('owner'),
];

const ENTRY_NAME = invalidName(isName);

const SPOILS_THE_FILE: readonly MarketQuirk<MarketEntry>[] = [
  REPEATED_NAME,
  {
    evidence: 'github-copilot/market/entry-name',
    about: 'invalid name of an entry',
    says: 'the `name` of an entry is missing, too long, or has a character that is not allowed.',
    hint: NAME_HINT,
    when: (entry) => entry.json.root.type === 'object' && ENTRY_NAME.when(entry),
  },
  {
    ...misfit('github-copilot/market/author-as-text', ENTRY_TYPES),
    says: (field) => `in one entry, ${field} is missing or has the wrong type.`,
    hint: 'An entry needs a `source`. `author` is an object with a `name`, `keywords` and `tags` are arrays of text, and `version` and `repository` are text. Leave a field out instead of writing `null`.',
  },
  invalidEmail('author'),
  {
    ...misfit('github-copilot/market/homepage', URLS),
    about: 'invalid URL',
    says: (field) => `in one entry, ${field} is not a URL.`,
    hint: 'Write the whole address, starting with `https://`, or remove the field.',
  },
  {
    evidence: 'github-copilot/market/local-source',
    about: 'unknown kind of source',
    says: 'the `source` of an entry is an object of a kind that is not allowed.',
    hint: 'For a plugin in this repository, write the path as text: `"source": "./plugins/demo"`. For one elsewhere, Copilot knows `github`, `url` and `git-subdir`.',
    when(entry) {
      const { json } = entry;
      const source = valueOf(json.root, 'source');
      if (source?.type !== 'object' || sourceShapeOf(source)) return false;
      return spotAt(json, source, undefined, toFolder(entry, source));
    },
  },
  {
    ...misfit('github-copilot/market/short-sha', ifObject({ source: (node) => (sourceShapeOf(node) ?? ANY)(node) })),
    about: 'invalid source',
    says: (field) => `in one entry, ${field} is missing or has the wrong form.`,
    hint: '`repo` is `owner/name`, `url` is a whole address such as `https://…`, and `sha` has all 40 digits. `git-subdir` also needs a `path`.',
  },
];

const pluginRootOf = ({ top }: MarketEntry): string => textAt(valueOf(top, 'metadata'), 'pluginRoot') ?? '';

/** It puts `pluginRoot` before every path, and then drops one `./`. So a root of `./` makes every path absolute. */
function joinedPath(entry: MarketEntry): string | undefined {
  const [source, root] = [textAt(entry.json.root, 'source'), pluginRootOf(entry)];
  if (source === undefined || /^(\w+:\/\/|git@)/.test(source)) return undefined;
  return (root ? `${root}/${source}` : source).replace(/^\.\//, '');
}

function folderOf(entry: MarketEntry): string | undefined {
  const path = joinedPath(entry);
  return path === undefined ? undefined : normalPath(path);
}

/** The source is right by itself, and `pluginRoot` spoils it. */
function spoiltByRoot(entry: MarketEntry): Spot | undefined {
  const { json, top } = entry;
  const source = valueOf(json.root, 'source');
  const [own, root] = [normalPath(textOf(source) ?? '/'), normalPath(pluginRootOf(entry))];
  const member = membersOf(valueOf(top, 'metadata')).get('pluginRoot');
  if (!source || !member || own === undefined || joinedPath(entry) === undefined) return undefined;
  const isSpoilt = root ? own.startsWith(`${root}/`) : root === '' && folderOf(entry) === undefined;
  return isSpoilt ? spotAt(json, source, joinedPath(entry), removeField(json.document, member)) : undefined;
}

const FAILS_ALONE: MarketModel['entry'] = [
  {
    evidence: 'github-copilot/market/plugin-root',
    about: '`pluginRoot` spoils the source',
    says: (path) => `\`metadata.pluginRoot\` is put before its source, which gives ${path}.`,
    hint: 'Remove `pluginRoot`, and write each source from the top of the repository, such as `./plugins/demo`.',
    when: spoiltByRoot,
  },
  {
    evidence: 'github-copilot/market/entries',
    id: 'outside',
    about: 'source outside the repository',
    says: (path) => `its source, ${path}, leads out of the repository.`,
    hint: 'Write the path of the plugin’s folder from the top of the repository, such as `./plugins/demo`.',
    when(entry) {
      const [source, path] = [valueOf(entry.json.root, 'source'), joinedPath(entry)];
      if (!source || path === undefined || normalPath(path) !== undefined || spoiltByRoot(entry)) return false;
      return spotAt(entry.json, source, pluginRootOf(entry) ? path : textOf(source));
    },
  },
];

export const MARKET: MarketModel = {
  places: COPILOT_MARKETPLACES,
  updates: 'always',
  file: FILE,
  entry: [...SPOILS_THE_FILE.map((quirk) => ({ ...quirk, refusesFile: true as const })), ...FAILS_ALONE],
  folderOf,
  copiesSymlinks: {
    evidence: 'market/symlink-into-the-repository',
    says: 'installs a copy of what this symlink leads to elsewhere in the repository.',
  },
};
