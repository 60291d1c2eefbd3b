import { expect, test } from 'vitest';
import { frontmatter, greet, plugin, withSkill } from '../../../../../src/content/samples.ts';
import { READINGS } from '../../../../../src/core/clients/readings.ts';
import { findingsIn } from '../../../../../src/core/report/outcomes.ts';
import { load, rulesOf, statusesOf } from '../../../../support/plugins.ts';

const described = (text: string) => frontmatter('name: greet', `description: ${text}`);
const named = (name: string) => frontmatter(`name: ${name}`, 'description: Hi.');

const ALL = ['spec', 'lenient', 'strict'];
const LENIENT = ['lenient'];
const NOT_STRICT = ['spec', 'lenient'];

type Case = [name: string, text: string, loadsIn: string[], rules: string[], folder?: string];

test.each<Case>([
  ['CRLF', greet().replaceAll('\n', '\r\n'), ALL, []],
  ['lone CR', greet().replaceAll('\n', '\r'), ALL, ['skill/cr-line-ends']],
  ['blanks after the fences, and no body', '--- \nname: greet\ndescription: Hi.\n---\t', ALL, []],
  ['a rule in the body', `${greet()}\n---\nname: Other\n---\n`, ALL, []],
  ['a block with colons', described('|\n  Two modes: fast\n  and: slow # really'), ALL, []],
  ['words that only look like YAML 1.1', greet('license: "no"', 'metadata:', '  y: 1.0.0', '  e2: !!str on'), ALL, []],
  ...['yes', 'Off', '2026-01-15', '2026-01-15T10:30:00Z', '1_000', '12:30'].map((value): Case => [
    `an unquoted ${value}`,
    greet('metadata:', `  a: ${value}`),
    NOT_STRICT,
    ['skill/unquoted-value'],
  ]),
  ...['\0', '\u001B', '\u007F', '\u0092'].map((character): Case => [
    `the control character ${character.charCodeAt(0)}`,
    described(`"Says ${character} hello."`),
    [],
    ['skill/invalid-yaml'],
  ]),
  ['a body of many tokens on few lines', `${greet()}${'Say hello. '.repeat(2000)}`, ALL, ['skill/long-body']],
  ['empty optional fields', greet('license:', 'allowed-tools:', 'metadata:', '  a:'), ALL, []],
  ['a comment after a wide gap', described('Greets  # keep it short'), ALL, []],
  ['a real comment', described('Greets. # keep it short'), ALL, []],
  ['1,024 astral characters', described('😀'.repeat(1024)), ALL, []],
  ['a mark', `\uFEFF${greet()}`, ALL, ['text/byte-order-mark']],
  ['a cut description', described('Explains the # sign'), ALL, ['skill/cut-by-comment']],
  [
    'links in code',
    `${greet()}\`[a](a.md)\`\n\`\`\`\n[b](b.md)\n\`\`\`\n[c](https://example.com) [d](#top)\n`,
    ALL,
    [],
  ],
  ['a prototype’s key', greet('__proto__: x'), NOT_STRICT, ['skill/unknown-field']],
  ['a number as the name', named('12'), NOT_STRICT, ['skill/unquoted-value'], '12'],
  ['a boolean as the description', described('true'), NOT_STRICT, ['skill/unquoted-value']],
  ['a name in another normal form', named('café'), NOT_STRICT, ['skill/name-not-ascii'], 'cafe\u0301'],
  ['1,025 characters', described('x'.repeat(1025)), LENIENT, ['skill/description-too-long']],
  ['a colon on a later line', described('Greets.\n  Use when: asked'), LENIENT, ['skill/unquoted-colon']],
  [
    'a colon in a value below its key',
    frontmatter('name: greet', 'description:', '  Greets the user.', '  Use when: asked'),
    LENIENT,
    ['skill/unquoted-colon'],
  ],
  ['a colon at the end', described('Use when:'), LENIENT, ['skill/unquoted-colon']],
  ['a hidden folder', named('draft'), LENIENT, ['skill/name-mismatch'], '.draft'],
  ['a capital and a wrong folder, as one mistake', named('Hello'), LENIENT, ['skill/invalid-name']],
  ['two hyphens', named('a--b'), LENIENT, ['skill/invalid-name'], 'a--b'],
  ['a licence as a list', greet('license: [MIT]'), LENIENT, ['skill/optional-not-text']],
  [
    'a colon and another YAML fault',
    frontmatter('name: greet', 'description: a: b', 'license: "MIT'),
    [],
    ['skill/invalid-yaml'],
  ],
  ['an indented field', frontmatter('name: greet', '  description: Hi.'), [], ['skill/invalid-yaml']],
  ['an indented key in metadata', greet('metadata:', '  author: b', '   version: d'), [], ['skill/invalid-yaml']],
  ['a description that is all comment', described('#1 tool'), [], ['skill/no-description']],
  ['a tab as indentation', greet('metadata:', '\ta: b'), [], ['skill/invalid-yaml']],
  ['an unknown alias', greet('license: *terms'), [], ['skill/invalid-yaml']],
  ['an alias of itself', greet('metadata: &a { b: *a }'), [], ['limit/aliases']],
  ['a nested duplicate', greet('metadata:', '  a: x', '  a: y'), [], ['skill/duplicate-key']],
  [
    'a misspelt description, as one mistake',
    frontmatter('name: greet', 'descripton: Hi.'),
    [],
    ['skill/no-description'],
  ],
  ['a map as the name', frontmatter('name: { a: b }', 'description: Hi.'), [], ['skill/required-not-text']],
  ['empty frontmatter', '---\n---\n', [], ['skill/no-name', 'skill/no-description']],
  ['an empty file', '', [], ['skill/no-frontmatter']],
])('a skill with %s', async (_name, text, loadsIn, rules, folder = 'greet') => {
  for (const reading of READINGS) {
    const report = await load(withSkill(text, folder), { reading });
    expect([reading, statusesOf(report)[`skill:${folder}`]]).toEqual([
      reading,
      loadsIn.includes(reading) ? 'loaded' : 'failed',
    ]);
    expect(rulesOf(report)).toEqual(rules);
  }
});

test('a finding has the exact range of its value, whatever the line ends and the mark', async () => {
  const { outcome } = await load(withSkill(`\uFEFF${named('"Hello"').replaceAll('\n', '\r\n')}`));
  expect(findingsIn(outcome).at(-1)?.range).toEqual({ start: { line: 2, column: 7 }, end: { line: 2, column: 14 } });
});

test('a linked skill is named by its link, and points the editor at its target', async () => {
  const { outcome } = await load(
    plugin({ 'skills/greet': { link: '../lib/hello' }, 'lib/hello/SKILL.md': named('hello') }),
  );
  expect(findingsIn(outcome)).toMatchObject([
    { rule: 'skill/name-mismatch', path: 'skills/greet/SKILL.md', target: 'lib/hello/SKILL.md' },
    { rule: 'path/through-link', path: 'skills/greet' },
  ]);
});

test('a skill’s own files and loose files in skills/ are not listed', async () => {
  const report = await load({
    ...withSkill(greet()),
    'skills/greet/examples/x/SKILL.md': 'x',
    'skills/README.md': 'x',
    'src/a.js': '',
  });
  expect(statusesOf(report)).toEqual({ plugin: 'loaded', skills: 'loaded', 'skill:greet': 'loaded', mcp: 'absent' });
});

test('a comment after a name is a comment', async () => {
  expect(rulesOf(await load(withSkill(frontmatter('name: greet #as the folder', 'description: Greets.'))))).toEqual([]);
});

test('a no-break space after a colon is named', async () => {
  const report = await load(withSkill(frontmatter('name: greet', 'description:\u00A0Greets.', 'license: MIT')));
  expect(JSON.stringify(report)).toContain('has a no-break space');
});

test.each<[string, number, RegExp]>([
  [frontmatter('name: greet', ' description: Hi.'), 3, /indented further/],
  [greet('  allowed-tools: Read'), 4, /indented further/],
  [greet('metadata:', '  author: b', '   version: d'), 6, /indented further/],
  [described('>\nGreets the user.'), 4, /indent it/],
  ['---\nname: greet\ndescription: Hi.\n\n# Greet\nSay hello.\n\n---\n', 6, /end the frontmatter above it/],
  [described('#1 tool'), 3, /starts a YAML comment/],
  [frontmatter('name: greet', 'desciption: Hi.'), 3, /Rename `desciption`/],
  [frontmatter('Name: greet', 'description: Hi.'), 2, /Rename `Name`/],
])('the one finding on %j is on line %i, and names the cause', async (text, line, says) => {
  const findings = findingsIn((await load(withSkill(text))).outcome);
  expect(findings.map(({ range, message, hint }) => [range?.start.line, `${message} ${hint}`])).toEqual([
    [line, expect.stringMatching(says)],
  ]);
});

test('a skill written as one file is a near miss, and an index of skills is not', async () => {
  const report = await load(plugin({ 'skills/greet.md': greet(), 'skills/SKILLS.md': '# Our skills' }));
  expect(findingsIn(report.outcome)).toMatchObject([
    { rule: 'discovery/no-folder', path: 'skills/greet.md', fixes: [{ label: 'Move to `skills/greet/`' }] },
  ]);
});
