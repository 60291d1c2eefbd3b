// The forms of an entry's `source` that Codex takes. It leaves an entry with any other out of its list.
import { textAt, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CURSOR_MARKETPLACE } from '../../../formats/cursor.ts';
import type { MarketEntry } from '../../../layouts/market-files.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import type { Fix } from '../../../load/fixes/fix.ts';
import { replaceNode, sourceFor } from '../../../load/fixes/json-changes.ts';
import { BARE_SOURCE, INDIRECT_SOURCE, spotAt, toFolder } from '../market-quirks.ts';
import type { MarketQuirk } from '../market.ts';
import { fields, matching, STRING } from '../shape.ts';
import { optional } from './values.ts';

// A relative address is cloned, so only the repository itself works.
const ADDRESS = matching(/^\s*((https?|ssh|file):\/\/|\/|git@.*:|\.[/\\][./\\]*\s*$|(?!\.\.?\/)[\w.-]+\/[\w.-]+\s*$)/);
const INNER_PATH = matching(/^\s*(\.\/)?(?!\.?(\/|\s*$))(?!(.*\/)?\.\.(\/|\s*$))\S/);
const COMMIT = optional('ref sha', STRING);

const BY_KIND = new Map([
  ['local', fields({ path: STRING })],
  ['url', fields({ url: ADDRESS }, { ...COMMIT, ...optional('path', INNER_PATH) })],
  ['git-subdir', fields({ url: ADDRESS, path: INNER_PATH }, COMMIT)],
  [
    'npm',
    fields(
      { package: matching(/^\s*(@[\w.-]+\/|(?![._]))[\w.-]+\s*$/) },
      {
        ...optional('version', matching(/^(?!\s*$)[^/\\:]+$/)),
        ...optional('registry', matching(/^\s*https:\/\/[^@?#]+$/)),
      },
    ),
  ],
]);

function pathIn({ json }: MarketEntry): JsonNode | undefined {
  const source = valueOf(json.root, 'source');
  const path = textAt(source, 'source') === 'local' ? valueOf(source, 'path') : source;
  return path?.type === 'string' ? path : undefined;
}

/** It ignores `metadata.pluginRoot`, and takes an address that is a plain string for a path. */
export function folderOf(entry: MarketEntry): string | undefined {
  const path = textOf(pathIn(entry));
  return path === undefined ? entry.folder : normalPath(path);
}

function atPath(entry: MarketEntry, isFaulty: (path: string) => boolean): ReturnType<typeof spotAt> | undefined {
  const { json } = entry;
  const [node, path = ''] = [pathIn(entry), textOf(pathIn(entry))];
  if (!node || !isFaulty(path)) return undefined;
  return spotAt(json, node, path, toFolder(entry, node));
}

function asAddress({ json: { document } }: MarketEntry, source: JsonNode): Fix | undefined {
  const [repo, path, ref, sha] = ['repo', 'path', 'ref', 'sha'].map((field) => textAt(source, field));
  const url = repo === undefined ? textAt(source, 'url') : `https://github.com/${repo}.git`;
  if (url === undefined) return undefined;
  const kind = path === undefined ? 'url' : 'git-subdir';
  return {
    label: `Make it a \`${kind}\` source`,
    safe: false,
    changes: () => [replaceNode(document, source, sourceFor(document, { source: kind, url, path, ref, sha }))],
  };
}

const evidence = 'codex/market/sources';
const isBare = (path: string): boolean => !/^\.(\/|$)/.test(path);
const isIndirect = (path: string): boolean => /^$|^\/|^\.\/\.?(\/|(?<=\.)$)|(^|\/)\.\.(\/|$)/.test(path);
const needsDot = ({ path }: MarketEntry): boolean => !path.endsWith(CURSOR_MARKETPLACE);

export const SOURCE_FAULTS: MarketQuirk<MarketEntry>[] = [
  { ...BARE_SOURCE, evidence, when: (entry) => needsDot(entry) && atPath(entry, isBare) },
  {
    ...INDIRECT_SOURCE,
    evidence,
    when: (entry) => atPath(entry, (path) => isIndirect(path) && !(needsDot(entry) && isBare(path))),
  },
  {
    evidence,
    id: 'form',
    about: 'a source that it does not support',
    says: (field) => `${field} is missing, or has a value that it does not support.`,
    hint: 'Write a path that starts with `./`, or an object whose `source` is `local`, `url`, `git-subdir` or `npm`. For GitHub, write `{ "source": "url", "url": "https://github.com/OWNER/REPO.git" }`.',
    when(entry) {
      const { json } = entry;
      const source = valueOf(json.root, 'source');
      if (!source || source.type === 'string') return false;
      const shape = BY_KIND.get(textAt(source, 'source') ?? '');
      const kind = source.type === 'object' ? 'source.source' : 'source';
      if (!shape) return spotAt(json, valueOf(source, 'source') ?? source, kind, asAddress(entry, source));
      const fault = shape(source);
      return fault && spotAt(json, fault.node, ['source', ...fault.field].join('.'));
    },
  },
];
