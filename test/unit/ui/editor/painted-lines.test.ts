import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintedLines } from '../../../../src/ui/editor/painted-lines.ts';
import { cpuMsOf } from '../../../support/capped.ts';

const coloured = (path: string, text: string) =>
  paintedLines(path, text, [])
    .flat()
    .flatMap((piece) => (piece.colour ? `${piece.colour} ${piece.text.trim()}` : []));

test('JSON has colours, also while it is broken', () => {
  expect(coloured('mcp.json', '{ "a\\"": [1, true, "b: 2"], // c\n"d')).toEqual([
    'key "a\\""',
    'literal 1',
    'literal true',
    'string "b: 2"',
    'comment // c',
    'string "d',
  ]);
});

test('Markdown has YAML’s colours only in its frontmatter', () => {
  const text = '---\nname: a#b is 1 # c\nn: 1\nd: |\n  e: f\n---\n# Title\nname: plain\n```sh\n# no title\n```\n- item';
  expect(coloured('SKILL.md', text)).toEqual([
    'comment ---',
    'key name',
    'string a#b is 1',
    'comment # c',
    'key n',
    'literal 1',
    'key d',
    'string e: f',
    'comment ---',
    'key # Title',
    'string ```sh',
    'string ```',
    'key -',
  ]);
});

const finding = (severity: 'error' | 'note', line: number, from: number, to: number) => ({
  severity,
  range: { start: { line, column: from }, end: { line, column: to } },
});

test('an error shows over a note, and one at the end of the file shows on the last character', () => {
  const findings = [finding('error', 1, 2, 3), finding('note', 1, 1, 4), finding('error', 3, 1, 1)];
  expect(paintedLines('a.txt', 'abc\nd😀\n', findings)).toEqual([
    [
      { text: 'a', severity: 'note' },
      { text: 'b', severity: 'error' },
      { text: 'c', severity: 'note' },
    ],
    [{ text: 'd' }, { text: '😀', severity: 'error' }],
    [],
  ]);
});

test('painting keeps every character in its line', () => {
  const unit = fc.constantFrom('---\n', '\n', '"', '\\', ': ', '#', '```', ' ', '\t', 'a', '1', '😀', '/*', '|');
  const place = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(fc.constantFrom('a.json', 'a.md'), fc.string({ unit }), place, place, place, (path, text, ...at) => {
      const lines = paintedLines(path, text, [finding('error', ...at)]);
      expect(lines.map((pieces) => pieces.map((piece) => piece.text).join(''))).toEqual(text.split('\n'));
    }),
  );
});

test.each([' ', '- ', '"', '\\"', '[', '[](', '`', 'a', '1', ' #', '\n', 'a: |\n'])(
  'a long run of %j is painted quickly',
  async (piece) => {
    const run = piece.repeat(50_000 / piece.length);
    const ms = await cpuMsOf(() => {
      for (const path of ['a.json', 'a.yaml', 'a.md']) paintedLines(path, `${run}x`, []);
    });
    expect(ms).toBeLessThan(3000);
  },
);
