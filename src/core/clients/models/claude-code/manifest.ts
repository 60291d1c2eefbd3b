import type { Resolution } from '../../../base/files/resolve.ts';
import { joinPath, walk } from '../../../base/files/tree.ts';
import { memoised } from '../../../base/memoised.ts';
import {
  itemsOf,
  membersOf,
  oneOrMany,
  textAt,
  textOf,
  textsIn,
  valueOf,
  valuesIn,
} from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../../base/text/document.ts';
import { BUNDLE } from '../../../formats/claude-code.ts';
import { changeTo } from '../../../load/fixes/common-fixes.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { replaceNode } from '../../../load/fixes/json-changes.ts';
import { locate, locateObject } from '../../../load/reading/json-file.ts';
import type { FileJudge, FilePart, Hit, Installed, Quirk, Spot } from '../model.ts';
import { fields, firstOf, matching } from '../shape.ts';
import type { Shape } from '../shape.ts';
import { INLINE_SERVERS, OTHER_FIELDS, PATH_FIELDS, SETTINGS } from './schema.ts';

export const NAME = /^[^\s@:/\\\p{Cc}\p{Cf}]+$/u;
/** An installed plugin is known by its entry's name, so its own may have more characters. */
export const INSTALLED_NAME = /^[^\s\p{Cc}\p{Cf}]+$/u;

export const REJECTS = 'rejects the whole plugin, because';
const VALIDATE = 'Run `claude plugin validate .` for the details.';

export function misfitIn(document: TextDocument, top: JsonNode, shape: Shape): Spot | undefined {
  const misfit = shape(top);
  if (!misfit) return undefined;
  const { node, field } = misfit;
  return { location: (node.type === 'object' ? locateObject : locate)(document, node), detail: field.join('.') };
}

function breaks(shape: Shape): (file: Pick<FilePart, 'json'>) => Spot | undefined {
  return ({ json }) => json && misfitIn(json.document, json.root, shape);
}

/** `agents` takes files, where the other fields take a folder. */
function listAgents(document: TextDocument, node: JsonNode, plugin: Installed): Fix | undefined {
  const folder = plugin.resolve(textOf(node) ?? '');
  if (folder.kind !== 'folder') return undefined;
  const names = [...walk(folder.node)].flatMap(([name, { kind }]) =>
    kind !== 'folder' && name.endsWith('.md') ? name : [],
  );
  if (names.length === 0) return undefined;
  const paths = names.map((name) => JSON.stringify(`./${joinPath(folder.path, name)}`)).join(', ');
  const source = node.parent?.type === 'array' ? paths : `[${paths}]`;
  return { label: 'List the files in that folder', safe: true, changes: () => [replaceNode(document, node, source)] };
}

/** A marketplace entry is judged without its `plugin`. */
export function wrongPath({ json, plugin }: Pick<FilePart, 'json'> & { plugin?: Installed }): Spot | undefined {
  if (!json) return undefined;
  const { document, root } = json;
  const members = [root, valueOf(root, 'experimental')].flatMap((holder) => [...membersOf(holder).values()]);
  return firstOf(members, ({ name, value }) =>
    firstOf(oneOrMany(value), (node) => {
      const [form, path] = [PATH_FIELDS.get(name), textOf(node)];
      if (!form || path === undefined || form.test(path)) return undefined;
      const better = `./${path.replace(/^\$\{\w+_ROOT\}\//, '')}`;
      const isMeant = form.test(better) && (plugin ? 'path' in plugin.resolve(better) : /^[\w$]/.test(path));
      const fixes = [
        isMeant
          ? changeTo(document, node, better)
          : plugin && name === 'agents'
            ? listAgents(document, node, plugin)
            : undefined,
      ];
      return { location: locate(document, node), detail: path, fixes };
    }),
  );
}

/** It shows an error for such a path, and loads the rest of the plugin. */
export function deadPath(
  field: string,
  noun: string,
  wanted: string,
  fits: (kind: Resolution['kind'], path: string) => boolean,
): Quirk<FilePart> {
  return {
    evidence: 'claude-code/dead-paths',
    id: field,
    about: 'a path in its manifest',
    says: (path) => `finds no ${noun} at ${path}, which its manifest or its marketplace entry names.`,
    hint: `The path must lead to ${wanted} inside the plugin.`,
    when({ json: manifest, plugin, entry }) {
      const adds = ['skills', 'commands', 'agents'].includes(field);
      return firstOf([manifest ?? [], (adds && entry?.json) || []].flat(), ({ document, root }) => {
        const value = valueOf(root, field);
        // Only `commands` has paths inside an object.
        const nodes =
          field === 'commands' ? valuesIn(value).map((one) => valueOf(one, 'source') ?? one) : oneOrMany(value);
        return firstOf(nodes, (node) => {
          const path = textOf(node);
          if (path === undefined || fits(plugin.resolve(path).kind, path)) return undefined;
          return { location: locate(document, node), detail: path };
        });
      });
    },
  };
}

export function dependenciesOf(holder: JsonNode | undefined): { node: JsonNode; id: string }[] {
  return itemsOf(valueOf(holder, 'dependencies')).map((node) => {
    const parts = [textOf(valueOf(node, 'name') ?? node), textAt(node, 'marketplace')];
    return { node, id: parts.filter(Boolean).join('@') };
  });
}

/** Each way to name a plugin of this marketplace. It installs those along with a plugin that depends on them. */
export const idsIn = memoised((top: JsonNode) => {
  const names = itemsOf(valueOf(top, 'plugins')).map((one) => textAt(one, 'name'));
  return new Set([...names, ...names.map((name) => `${name}@${textAt(top, 'name')}`)]);
});

/** These hold for an entry too, where it stands in for the manifest. */
export const LOADING_QUIRKS: Quirk<FilePart, Hit | Promise<Hit>>[] = [
  {
    evidence: 'claude-code/off-by-default',
    about: 'off by default',
    says: 'loads nothing until the user turns the plugin on, because `defaultEnabled` is `false`.',
    hint: 'Remove that field to turn the plugin on by default.',
    async when({ json, plugin, entry }) {
      const manifest = json === entry?.json ? (await plugin.json('plugin.json'))?.json : json;
      const file = [entry?.json, manifest].find((one) => valueOf(one?.root, 'defaultEnabled'));
      const node = valueOf(file?.root, 'defaultEnabled');
      return file && node?.value === false && { location: locate(file.document, node) };
    },
  },
  {
    evidence: 'claude-code/bundle',
    about: 'an MCP bundle',
    outcome: 'unknown',
    says: 'takes servers from an MCP bundle, which this tool does not read.',
    when: ({ json }) => textsIn(valueOf(json?.root, 'mcpServers')).some((path) => BUNDLE.test(path)),
  },
  {
    evidence: 'claude-code/dependency',
    about: 'needs another plugin',
    outcome: 'unknown',
    says: (name) => `loads this plugin only if the plugin ${name} is installed too.`,
    hint: 'Without that plugin, nothing in this one loads.',
    when: ({ json, entry }) =>
      [json, entry?.json]
        .flatMap((file) => dependenciesOf(file?.root))
        .find(({ id }) => id !== textAt(json?.root, 'name') && !(entry && idsIn(entry.top).has(id)))?.id,
  },
];

export const MANIFEST_JUDGE: FileJudge = {
  quirks: [
    {
      evidence: 'claude-code/name-with-a-space',
      about: 'the plugin’s name',
      says: `${REJECTS} its manifest needs a \`name\` with no space, \`@\`, \`:\` or slash.`,
      hint: 'Use a name such as `my-plugin`.',
      when: (file) => breaks(fields({ name: matching(file.entry ? INSTALLED_NAME : NAME) }))(file),
    },
    {
      evidence: 'claude-code/agents-folder',
      about: 'a path in its manifest',
      says: (path) => `${REJECTS} of the path ${path} in its manifest.`,
      hint: 'Start each path with `./`. `agents` takes `.md` files, and `hooks` and `mcpServers` take `.json` files.',
      when: wrongPath,
    },
    {
      evidence: 'claude-code/faulty-inline-server',
      about: 'a server in its manifest',
      says: (field) => `${REJECTS} ${field} in its manifest is missing or invalid.`,
      hint: 'A server needs a `command`, or a `url` and `"type": "http"`. In `.mcp.json`, an error stops only that server.',
      when: breaks(fields({}, { mcpServers: INLINE_SERVERS })),
    },
    {
      evidence: 'claude-code/untitled-setting',
      about: 'a setting in its manifest',
      says: (field) => `${REJECTS} ${field} in its manifest is missing or invalid.`,
      hint: `Each setting needs a \`type\`, a \`title\` and a \`description\`. ${VALIDATE}`,
      when: breaks(fields({}, { userConfig: SETTINGS })),
    },
    {
      evidence: 'claude-code/version-as-a-number',
      about: 'a field in its manifest',
      says: (field) => `${REJECTS} ${field} in its manifest is missing or invalid.`,
      hint: VALIDATE,
      when: breaks(fields({}, OTHER_FIELDS)),
    },
    ...LOADING_QUIRKS,
  ],
};
