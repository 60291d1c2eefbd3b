// Zips at and past each limit. The command line and the page are tried on the same ones.
import { deflateRawSync } from 'node:zlib';
import { greet, manifest, plugin, withManifest, withSkill } from '../../src/content/samples.ts';
import { LIMITS } from '../../src/core/base/limits.ts';
import { entriesOf, rawZip, zipOf } from './zips.ts';

const MiB = 2 ** 20;
const SOUND = entriesOf(plugin());
export const many = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_item, index) => make(index));
const deepJson = (levels: number) => ({
  'plugin.json': manifest({ extensions: { 'a.b': { a: 0 } } }).replace(
    ': 0',
    `: ${'['.repeat(levels - 3)}${']'.repeat(levels - 3)}`,
  ),
});
const deepYaml = (levels: number) => withSkill(greet(`deep: ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}`));
const oneLine = (bytes: number) => withSkill(greet().padEnd(bytes, '`[a](b "token: '));
const emptyFiles = (count: number) => rawZip([...SOUND, ...many(count - 1, (index) => ({ name: `f${index}` }))]);

/** Deflate data for that many MiB of blanks, made without ever holding them. */
function blanks(mebibytes: number) {
  const block = deflateRawSync(Buffer.alloc(MiB, ' '), { finishFlush: 3 });
  return Buffer.concat([...many(mebibytes, () => block), deflateRawSync('')]);
}

function bigSkills(count: number, declared: number) {
  const packed = blanks(5);
  return rawZip([
    ...SOUND,
    ...many(count, (index) => ({ name: `skills/s${index}/SKILL.md`, packed, declared: { size: declared } })),
  ]);
}

/** Lines of YAML in which the alias `*bomb` expands to 9³⁰ values. */
export const ALIAS_BOMB = [
  'k0: &k0 [x]',
  ...many(30, (level) => `k${level + 1}: &k${level + 1} [${`*k${level}, `.repeat(9)}]`),
  'bomb: &bomb [*k30]',
].join('\n');

/** Lines of YAML in which the alias `*k45` is few values, but 4,050 levels deep. */
export const ALIAS_CHAIN = [
  'k0: &k0 x',
  ...many(45, (level) => `k${level + 1}: &k${level + 1} ${'['.repeat(90)}*k${level}${']'.repeat(90)}`),
].join('\n');

/** A piece of text, repeated up to a length. The default is just under the limit for one file. */
export const filled = (piece: string, length = 4_000_000) => piece.repeat(length / piece.length);

export const OURS = 'limit of this tool, not of the specification';

/** `refused` input gives no report at all. */
export const HOSTILE: Record<string, { zip: () => Uint8Array; says: RegExp; refused?: true }> = {
  'a file that inflates to 1 GiB, and declares 100 bytes': {
    zip: () => rawZip([{ name: 'plugin.json', packed: blanks(1024), declared: { size: 100 } }]),
    says: new RegExp(`over 4 MiB.*${OURS}`),
  },
  'a thousand such files': {
    zip: () => bigSkills(1000, 100),
    says: new RegExp(`256 MiB of text.*${OURS}`),
    refused: true,
  },
  'over 256 MiB of text to parse': {
    zip: () => bigSkills(65, 4 * MiB),
    says: new RegExp(`256 MiB of text.*${OURS}`),
    refused: true,
  },
  'a link that inflates to 1 GiB': {
    zip: () => rawZip([...SOUND, { name: 'l', mode: 0o120777, packed: blanks(1024), declared: { size: 10 } }]),
    says: new RegExp(`has a target of over.*${OURS}`),
    refused: true,
  },
  'over 1 GiB declared': {
    zip: () => rawZip([...SOUND, { name: 'a', data: 'x', declared: { size: LIMITS.sourceBytes } }]),
    says: new RegExp(`over 1 GiB.*${OURS}`),
    refused: true,
  },
  'just under 1 GiB declared': {
    zip: () => rawZip([...SOUND, { name: 'a', data: 'x', declared: { size: LIMITS.sourceBytes - 1000 } }]),
    says: /The plugin conforms/,
  },
  '200,001 entries': { zip: () => emptyFiles(200_001), says: new RegExp(`over 200,000 files.*${OURS}`), refused: true },
  '200,000 entries': { zip: () => emptyFiles(200_000), says: /The plugin conforms/ },
  'a path 20,000 folders deep': {
    zip: () => rawZip([...SOUND, { name: `${'a/'.repeat(20_000)}a` }]),
    says: new RegExp(`folders deep.*${OURS}`),
    refused: true,
  },
  'a path 200 folders deep': {
    zip: () => rawZip([...SOUND, { name: `${'a/'.repeat(199)}a` }]),
    says: /The plugin conforms/,
  },
  'JSON 100,000 levels deep': { zip: () => zipOf(deepJson(100_000)), says: new RegExp(`nested over 100.*${OURS}`) },
  'JSON 101 levels deep': { zip: () => zipOf(deepJson(101)), says: /could not be checked/ },
  'JSON 100 levels deep': { zip: () => zipOf(deepJson(100)), says: /The plugin conforms/ },
  'YAML 20,000 levels deep': { zip: () => zipOf(deepYaml(20_000)), says: new RegExp(`nested over 100.*${OURS}`) },
  'YAML 101 levels deep': { zip: () => zipOf(deepYaml(101)), says: /could not be checked/ },
  'YAML 100 levels deep': { zip: () => zipOf(deepYaml(100)), says: /The plugin conforms/ },
  'frontmatter of four million commas': {
    zip: () => zipOf(withSkill(greet(`x: [${','.repeat(4_000_000)}`))),
    says: new RegExp(`frontmatter is over 64 KiB.*${OURS}`),
  },
  'an alias bomb': {
    zip: () => zipOf(withSkill(greet(ALIAS_BOMB))),
    says: new RegExp(`aliases here expand.*${OURS}`),
  },
  'a link loop': {
    zip: () => zipOf(plugin({ skills: { link: 'a' }, a: { link: 'skills' } })),
    says: /a loop of symlinks/,
  },
  '5,000 keys in YAML': {
    zip: () => zipOf(withSkill(greet('metadata:', ...many(5000, (index) => `  k${index}: v`)))),
    says: /The plugin conforms/,
  },
  '20,000 keys in JSON': {
    zip: () => zipOf(withManifest(Object.fromEntries(many(20_000, (index) => [`k${index}`, 1])))),
    says: /The plugin does not conform/,
  },
  'a line of 4 MiB': { zip: () => zipOf(oneLine(LIMITS.fileBytes)), says: /The plugin conforms/ },
  'one byte more': { zip: () => zipOf(oneLine(LIMITS.fileBytes + 1)), says: new RegExp(`over 4 MiB.*${OURS}`) },
  'a name of almost 4 MiB': {
    zip: () => zipOf(withManifest({ name: 'a-'.repeat(2 * MiB - 100) })),
    says: /the limit is 64/,
  },
  '5,000 findings in one file': {
    zip: () => zipOf(withSkill(greet(...many(5000, (index) => `k${index}: v`)))),
    says: /with 5,000 warnings/,
  },
};
