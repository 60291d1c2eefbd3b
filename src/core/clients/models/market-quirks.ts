// What several clients ask of a marketplace.
import { resolvePath } from '../../base/files/resolve.ts';
import { itemsOf, membersOf, textAt, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { MarketEntry } from '../../layouts/market-files.ts';
import { changeTo } from '../../load/fixes/common-fixes.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import { appendMembers, removeMember, replaceNode, sourceFor } from '../../load/fixes/json-changes.ts';
import { locate, locateObject } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { byteOrderMark } from '../../load/reading/path-rules.ts';
import { code } from '../../masking/quoting.ts';
import { factsOf } from '../fact-tests.ts';
import { hasFact } from './common.ts';
import type { EntryInFiles, EntryQuirk, MarketPart, MarketQuirk } from './market.ts';
import type { Spot } from './model.ts';
import type { Shape } from './shape.ts';

export function spotAt({ document }: JsonFile, node: JsonNode, detail?: string, ...fixes: (Fix | undefined)[]): Spot {
  const isWhole = node.type === 'object' || node.type === 'array';
  return { location: (isWhole ? locateObject : locate)(document, node), detail, fixes };
}

export const BYTE_ORDER_MARK: MarketQuirk<MarketPart> = {
  evidence: 'market/byte-order-mark',
  about: 'byte-order mark',
  says: 'the file starts with a byte-order mark.',
  hint: 'Save it as UTF-8 without one.',
  when: hasFact(factsOf(byteOrderMark)),
};

/** `isValid` is the client's own rule, which `hint` puts in words. */
export function invalidName(isValid: (name: string) => boolean): MarketQuirk<{ json: JsonFile }> {
  return {
    evidence: 'market/name-with-space',
    about: 'invalid name',
    says: 'its `name` is missing, or has a character that is not allowed.',
    hint: 'Use only ASCII letters, digits and hyphens.',
    when({ json }) {
      const [node, name] = [valueOf(json.root, 'name'), textAt(json.root, 'name')];
      if (name !== undefined && isValid(name)) return false;
      const plain = name
        ?.toLowerCase()
        .replaceAll(/[^a-z\d]+/g, '-')
        .replaceAll(/^-|-$/g, '');
      // Users have added the marketplace by its name.
      return spotAt(
        json,
        node ?? json.root,
        name,
        node && plain ? changeTo(json.document, node, plain, false) : undefined,
      );
    },
  };
}

function addOwner({ document, root }: JsonFile): Fix | undefined {
  const authors = new Set(
    itemsOf(valueOf(root, 'plugins')).flatMap((one) => textAt(valueOf(one, 'author'), 'name') ?? []),
  );
  const [name, other] = authors;
  if (name === undefined || other !== undefined) return undefined;
  const changes: Fix['changes'] = () => [appendMembers(document, root, [['owner', { name }]])];
  return { label: `Make ${code(name)} the owner`, safe: false, changes };
}

export const NO_OWNER: MarketQuirk<MarketPart> = {
  evidence: 'market/no-owner',
  about: 'no owner',
  says: 'it has no `owner`.',
  hint: 'Add `"owner": { "name": "…" }`, with the name of whoever maintains it.',
  when: ({ json }) => !valueOf(json.root, 'owner') && spotAt(json, json.root, undefined, addOwner(json)),
};

function asPerson({ document }: JsonFile, node: JsonNode, field: string): Fix | undefined {
  const name = textOf(node);
  if (name === undefined || (field !== 'owner' && field !== 'author')) return undefined;
  const changes: Fix['changes'] = () => [replaceNode(document, node, sourceFor(document, { name }))];
  return { label: 'Make it an object with this `name`', safe: true, changes };
}

/** For the top of a marketplace, or for an entry. */
export function misfit(evidence: string, shape: Shape): MarketQuirk<{ json: JsonFile }> {
  return {
    evidence,
    about: 'an invalid field',
    says: (field) => `${field} is missing, or has a value that is not allowed.`,
    hint: 'Hover over the field to see what it takes.',
    when({ json }) {
      const fault = shape(json.root);
      const field = fault?.field.join('.') || 'plugins';
      return fault && spotAt(json, fault.node, field, asPerson(json, fault.node, field));
    },
  };
}

/** Not safe beside a `pluginRoot`, which one client puts before a whole path too. */
export function toFolder({ json, top, folder }: MarketEntry, node: JsonNode, safe = true): Fix | undefined {
  const hasRoot = Boolean(textAt(valueOf(top, 'metadata'), 'pluginRoot'));
  return folder === undefined ? undefined : changeTo(json.document, node, `./${folder}`, safe && !hasRoot);
}

export const BARE_SOURCE: MarketQuirk<MarketEntry> = {
  evidence: 'market/entries',
  id: 'bare-source',
  about: 'source without `./`',
  says: (source) => `its source, ${source}, is not a path inside the repository that starts with \`./\`.`,
  hint: 'Write the path of the plugin’s folder from the top of the repository, such as `./plugins/demo`.',
  when(entry) {
    const { json, folder } = entry;
    const node = valueOf(json.root, 'source');
    const source = textOf(node);
    if (!node || source === undefined || (folder !== undefined && /^\.(\/|$)/.test(source))) return false;
    return spotAt(json, node, source, toFolder(entry, node));
  },
};

/** Each client has its own test for this. */
export const INDIRECT_SOURCE = {
  id: 'indirect',
  about: 'an indirect source',
  says: (path: string): string => `its source, ${path}, is not a direct path from the top of the repository.`,
  hint: 'Write it with no `..`, no inner `./` and no backslash, such as `./plugins/demo`.',
};

export const REPEATED_NAME: MarketQuirk<MarketEntry> = {
  evidence: 'market/entry-twice',
  about: 'same name twice',
  says: (name) => `an earlier entry is also named ${name}.`,
  hint: 'Remove one of them, or give each a name of its own.',
  when({ json, name, isRepeat }) {
    const { document, root } = json;
    const remove: Fix = {
      label: 'Remove this entry',
      safe: false,
      changes: () => removeMember(document, { property: root }),
    };
    return isRepeat && spotAt(json, membersOf(root).get('name')?.value ?? root, name, remove);
  },
};

/** For a client that looks for every entry's folder before it installs any. */
export const MISSING_FOLDER: EntryQuirk<EntryInFiles> = {
  evidence: 'market/entries',
  id: 'missing-folder',
  about: 'missing folder',
  says: (name) => `the folder of ${name} does not exist.`,
  hint: 'Correct the path, or remove the entry.',
  refusesFile: true,
  when: ({ json, name, folder, root }) =>
    folder !== undefined &&
    !('node' in resolvePath(root, folder)) &&
    spotAt(json, valueOf(json.root, 'source') ?? json.root, name),
};
