// What it asks of a marketplace's fields. Types are checked apart from the forms of text, so that each has a plain reason.
import { textAt, textOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { isUrl } from '../../../base/syntax/url.ts';
import { BOOLEAN, fields, matching, ofType, oneOrList, STRING, STRINGS, where } from '../shape.ts';
import type { Shape } from '../shape.ts';

const ifText = (fits: (text: string) => boolean): Shape =>
  where((node) => node.type !== 'string' || fits(textOf(node) ?? ''));

export const ifObject = (optional: Record<string, Shape>): Shape => {
  const shape = fields({}, optional);
  return (node) => (node.type === 'object' ? shape(node) : undefined);
};

const each = (names: string, shape: Shape): Record<string, Shape> =>
  Object.fromEntries(names.split(' ').map((name) => [name, shape]));

const ADDRESS = ifText(isUrl);
export const URLS = ifObject({ ...each('homepage repository', ADDRESS), author: ifObject({ url: ADDRESS }) });
export const WITH_EMAIL = ifObject({
  email: ifText((text) => /^$|^(?!\.|.*\.\.)[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i.test(text)),
});
const PATH_OBJECT = fields({ paths: STRINGS }, { exclusive: BOOLEAN });
const PATHS: Shape = (node) => (node.type === 'object' ? PATH_OBJECT : oneOrList(STRING))(node);

export const TOP_TYPES = fields(
  { plugins: ofType('array') },
  {
    owner: fields({ name: STRING }, { email: STRING }),
    metadata: fields({}, each('description version pluginRoot', STRING)),
  },
);

export const ENTRY_TYPES = fields(
  { source: ofType('string', 'object') },
  {
    ...each('description version homepage repository license category logo', STRING),
    ...each('keywords tags', STRINGS),
    ...each('skills commands agents rules extensions', PATHS),
    ...each('hooks mcpServers lspServers', ofType('string', 'object')),
    author: fields({ name: STRING }, each('email url', STRING)),
    outputStyles: oneOrList(STRING),
    postInstallMessage: where((node) => (textOf(node)?.length ?? Infinity) <= 2048),
    strict: BOOLEAN,
  },
);

const VERSION = { ref: STRING, path: STRING, sha: matching(/^[\da-f]{40}$/i) };
const isGitAddress = (text: string): boolean => isUrl(text) || /^([^\s/]+\/[^\s/]+|[^\s@]+@[^\s:]+:\S+)$/.test(text);
const SOURCES = new Map<string | undefined, Shape>([
  ['github', fields({ repo: matching(/^[^/]+\/[^/]+$/) }, VERSION)],
  ['url', fields({ url: where((node) => isUrl(textOf(node) ?? '')) }, VERSION)],
  [
    'git-subdir',
    fields(
      { url: where((node) => isGitAddress(textOf(node) ?? '')), path: matching(/./s) },
      { ref: VERSION.ref, sha: VERSION.sha },
    ),
  ],
]);
export const sourceShapeOf = (source: JsonNode): Shape | undefined => SOURCES.get(textAt(source, 'source'));
