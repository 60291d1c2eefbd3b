import { expect, test } from 'vitest';
import { greet, local, manifest, mcp, withManifest, withServer, withSkill } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { isSemver } from '../../../../src/core/load/manifest/metadata.ts';
import { reportMarkdown } from '../../../../src/core/report/markdown.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { schemaId } from '../../../../src/core/spec/identifiers.ts';
import { load, rulesOf, statusesOf } from '../../../support/plugins.ts';

const top = (text: string | Uint8Array) => ({ 'plugin.json': text });

test.each(['a', '0', 'acme.tools', 'a-.b', 'x'.repeat(64)])('the name %s is allowed', async (name) => {
  expect(rulesOf(await load(withManifest({ name })))).toEqual([]);
});

test.each<[FileLiterals, RegExp]>([
  [withManifest({ name: 'My-Plugin' }), /has capital letters\. Use `my-plugin`/],
  [withManifest({ name: '-a' }), /starts with a hyphen/],
  [withManifest({ name: 'a.' }), /ends with a period/],
  [withManifest({ name: 'a..b' }), /two periods/],
  [withManifest({ name: 'a\n' }), /has `\\n`/],
  [withManifest({ name: 'x'.repeat(65) }), /65 characters/],
  [withManifest({ name: undefined, nmae: 'a' }), /Rename `nmae`/],
  [withManifest({ keywords: ['a', 1] }), /`keywords\[1]` must be a string, not a number/],
  [withManifest({ description: null }), /not null/],
  [top(''), /it is empty/],
  [top(manifest().replace('"demo"', "'demo'")), /single quotes/],
  [top(manifest().replace('"demo"', '“demo”')), /curly quotes/],
  [top(manifest().replace(',', '')), /comma is missing/],
  [top(manifest().replace('  "name"', '\u00A0"name"')), /U\+00A0/],
  [top(manifest().replace('}', '')), /never closed/],
  [top(Buffer.from(`\uFEFF${manifest()}`, 'utf16le')), /not UTF-8/],
  [top(Buffer.from(manifest(), 'utf16le')), /not UTF-8/],
  [{ 'plugin.json/': '' }, /must be a regular file/],
  [{ 'plugin.json': { link: '/etc/plugin.json' } }, /outside the plugin/],
  [{ 'plugin.json': { link: 'plugin.json' } }, /loop/],
  [{ '.cursor-plugin/plugin.json': '{}' }, /Cursor/],
  [{ 'SKILL.md': greet() }, /a single skill/],
  [{ 'app/plugin.json': manifest() }, /one in `app\/`/],
])('a rejected manifest has one finding that names its cause (%#)', async (files, says) => {
  const { outcome } = await load(files);
  expect(outcome.status).toBe('failed');
  expect(findingsIn(outcome).map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringMatching(says)]);
});

test('below a rejected manifest everything is unreached, and still checked', async () => {
  const report = await load({ ...withSkill('no frontmatter'), ...withManifest({ name: 'A' }) });
  expect(statusesOf(report)).toEqual({
    plugin: 'failed',
    skills: 'unreached',
    'skill:greet': 'unreached',
    mcp: 'unreached',
  });
  expect(rulesOf(report)).toEqual(['manifest/invalid-name', 'skill/no-frontmatter']);
});

test('an unsupported version is one mistake, though both files name it', async () => {
  const report = await load({
    ...withManifest({ $schema: schemaId('plugin', '3.0.0'), later: 1 }),
    'mcp.json': mcp({}, { $schema: schemaId('mcp', '3.0.0') }),
  });
  expect([report.specVersion, rulesOf(report)]).toEqual([null, ['manifest/unsupported-version']]);
});

test('__proto__ is an ordinary key', async () => {
  const report = await load(top(manifest().replace('{', '{"__proto__": {"version": 1},')));
  expect(statusesOf(report)).toMatchObject({ plugin: 'loaded', 'field:__proto__': 'ignored' });
});

test('a namespace is one outcome, and is never looked into', async () => {
  const text = manifest({ extensions: { 'com.example.client': { a: 1 } } }).replace('"a"', '"a": 0, "a"');
  const report = await load({
    ...top(text),
    'com.example.client/skills/x/SKILL.md': '',
    'My.App/a.cs': '',
    'next.js/a': '',
  });
  expect(rulesOf(report)).toEqual(['extension/namespace']);
});

test('in a dropped folder, a missing file may be a link that the browser left out', async () => {
  const { outcome } = await loadPlugin({ ...filesOf(withServer(local({ command: './run' }))), linksUnseen: true });
  expect(findingsIn(outcome)[0]?.hint).toMatch(/open a zip/);
});

test('in Markdown, a plugin’s text stays inside code spans', async () => {
  const hostile = '`![x](https://example.com/x)<img src=x>\n# @all';
  const markdown = reportMarkdown(await load(withManifest({ name: hostile, [hostile]: 1 })));
  expect(markdown).toContain('<img src=x>');
  expect(markdown.replaceAll(/(`+).+?\1(?!`)/g, '')).not.toMatch(/<img|!\[|@all|example\.com/);
});

test.each<[string, string[]]>([
  ['apache-2.0', []],
  ['mit OR gpl-2.0-only WITH classpath-exception-2.0', []],
  ['Apache 2', ['manifest/license-not-spdx']],
])('the licence %s is matched in any case', async (license, rules) => {
  expect(rulesOf(await load(withManifest({ license })))).toEqual(rules);
});

test.each([
  ['1.0.0', true],
  ['1.0.0-rc.1+5', true],
  ['v1.0.0', false],
  ['=1.0.0', false],
  ['1.0.0 ', false],
  ['1.0', false],
  ['1.0.0-01', false],
])('whether %j is a Semantic Version', (version, expected) => {
  expect(isSemver(version)).toBe(expected);
});
