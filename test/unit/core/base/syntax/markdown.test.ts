import * as fc from 'fast-check';
import { micromark } from 'micromark';
import { expect, test } from 'vitest';
import { readMarkdown } from '../../../../../src/core/base/syntax/markdown.ts';
import { usualRunsTimes } from '../../../../support/runs.ts';

const read = (text: string) => readMarkdown(text, { isWanted: () => true });
const writtenIn = (text: string) => read(text).links.map(({ start, end }) => text.slice(start, end));

test.each([
  ['[a](b.md "Title")', 'b.md', 'b.md'],
  ['![a](<a b.png>)', 'a b.png', 'a b.png'],
  ['[a](e(1).md)', 'e(1).md', 'e(1).md'],
  ['[a](e\\)&amp;.md)', 'e\\)&amp;.md', 'e)&.md'],
  ['> - [n]:\n>   b.md', 'b.md', 'b.md'],
  ['---\na: "[a](c.md)"\n---\r\n\t\r\n😀\t[a](b.md)', 'b.md', 'b.md'],
  ['<p>\n<img alt="a"\n  SRC=\'b.png\'>', 'b.png', 'b.png'],
])('finds the link in %j', (text, written, address) => {
  expect([writtenIn(text), read(text).links[0]?.address]).toEqual([[written], address]);
});

test.each([
  'Text\n\n    [a](b.md)',
  '```\n\n[a](b.md)\n\n<img src="b.png">\n\n```',
  '`` [a](b.md) ` ``',
  '<!--\n\n[a](b.md)\n\n<img src="b.png">\n\n-->',
  '[^1]: Smith.',
  'Set src="b.png".',
  '---\na: <img src="b.png">\n---\n',
  '\\[a](b.md)',
])('finds no link in %j', (text) => expect(writtenIn(text)).toEqual([]));

test('reading in pieces, and only the wanted ones, finds the links that one whole parse does', () => {
  const line = fc.tuple(
    fc.constantFrom('', '', '', '  ', '    ', '> ', '- ', '1. '),
    fc.constantFrom(
      '',
      '',
      '',
      'text',
      'LINK',
      'LINK',
      '```',
      '````',
      '~~~',
      '<!--',
      '-->',
      '<pre>',
      '</pre>',
      '<div>',
    ),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 25, size: 'max' }), fc.constantFrom('\n', '\r\n', '\r'), (lines, end) => {
      const text = lines.map((parts, index) => parts.join('').replace('LINK', `[a](${index}.md)`)).join(end);
      const { links } = readMarkdown(text, { isWanted: (piece) => piece.includes('](') });
      const rendered = Array.from(micromark(text).matchAll(/<a href="(.*?)"/g), ([, address]) => address);
      expect(links.map(({ address }) => address)).toEqual(rendered);
    }),
    usualRunsTimes(5),
  );
});

test('a long table is read whole', () => {
  expect(read('| [a](b.md) | Some words about it, as a table has them. |\n'.repeat(1500)).links).toHaveLength(1500);
});

test.each(['` ``', '<!--', '> ', '- ', '![', '[a](', '<?', '\\', 'a\n=\n', '> a\n\n', '\n'])(
  'gives up on a megabyte of %j, and says where',
  { tags: 'slow' },
  (piece) => {
    const { unreadFrom } = read(piece.repeat(2 ** 20 / piece.length));
    expect(unreadFrom).toBeLessThan(2 ** 18);
  },
);
