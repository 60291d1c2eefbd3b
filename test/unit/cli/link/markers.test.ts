import { marked } from 'marked';
import { expect, test } from 'vitest';
import { markersIn } from '../../../../src/cli/link/markers.ts';

const MARK = '<!-- playground-link demo -->';
const LINK = '[Try it](/play/#)';

const addressesIn = (text: string, isMdx = false) =>
  markersIn(text, isMdx).markers.map(({ address }) => address && text.slice(address.start, address.end));

test.each([
  LINK,
  '[Try it](/play/# "A title")',
  '[Try it](</play/#>)',
  '[try]: /play/#',
  '[![Open](/button.svg#)](/play/#)',
  '<a href="/play/#"><img src="#"></a>',
  "<iframe\n  title='Demo'\n  src='/play/#'\n></iframe>",
  '\nSee [the rules](/rules#top), `[code](#)` and [this](/play/#), not [that](/other/#).',
  '<!-- prettier-ignore -->\n[Try it](/play/#)',
])('finds the address in %j', (link) => {
  expect(addressesIn(`${MARK}\n${link}\n`)).toEqual(['/play/#']);
});

test.each([
  MARK,
  `${MARK}\n[Home](https://example.com/)`,
  `${MARK}\n[An example](/play/#example/minimal)`,
  `${MARK}\nText.\n\n${LINK}`,
  `${MARK}\n\`\`\`\n${LINK}\n\`\`\`\n${LINK}`,
])('takes no other link in %j', (text) => {
  expect(addressesIn(text)).toEqual([undefined]);
});

test('a marker does not take the link of the next one', () => {
  expect(addressesIn(`${MARK}\n${MARK}\n${LINK}`)).toEqual([undefined, '/play/#']);
});

const PAIR = `${MARK}\n${LINK}`;
const behind = (lead: string, text: string) => text.replaceAll(/^/gm, lead);

test.each([
  `\`\`\`md\n${PAIR}\n\`\`\``,
  `~~~\n\`\`\`\n${PAIR}\n~~~`,
  `\`\`\`\`\n\`\`\`\n${PAIR}\n\`\`\`\n\`\`\`\``,
  `\`\`\`\n    \`\`\`\n${PAIR}`,
  `\`\`\`\n\`\`\`\n${PAIR}`,
  `\`\`\` a \`\`\`\n\n${PAIR}`,
  behind('> ', `\`\`\`\n${PAIR}\n\`\`\``),
  `> \`\`\`\n\n${PAIR}`,
  behind('> ', PAIR),
  `- \`\`\`\n${behind('  ', PAIR)}\n  \`\`\``,
  `1. One\n   - Two\n\n${behind('     ', PAIR)}`,
  `- One\n\n${behind('      ', PAIR)}`,
  `Text\n\n${behind('    ', PAIR)}`,
  `Text\n\n${behind('\t', PAIR)}`,
  `<div>\n${behind('    ', `${MARK}\n<iframe src="/play/#"></iframe>`)}\n</div>`,
  `Write \`${MARK} ${LINK}\`.`,
  `Write \`\` \` ${MARK} ${LINK} \`\`.`,
  `A \\\` ${MARK} ${LINK} \``,
  `A \`b\\\` ${MARK} ${LINK} \``,
  `A \` alone.\n\n${PAIR}\n\nAnd \`.`,
  `A \\${MARK} ${LINK}`,
  `| A | B |\n| - | - |\n| a | ${MARK} ${LINK} |`,
])('agrees with a Markdown renderer on whether %j holds a marker', (text) => {
  const expected = marked.parse(text, { async: false }).includes(MARK) ? ['/play/#'] : [];
  for (const lineEnd of ['\n', '\r\n']) expect(addressesIn(text.replaceAll('\n', lineEnd))).toEqual(expected);
});

test.each([`---\nnote: ${MARK} ${LINK}\n---\n`, `<pre>\n\n${PAIR}\n</pre>`, `<!-- Off for now:\n\n${PAIR}`])(
  'there is no marker in %j',
  (text) => expect(addressesIn(text)).toEqual([]),
);

test('MDX has its own comment, and no indented code', () => {
  const text = `<Tabs>\n\n${behind('    ', `{/* playground-link demo */}\n${LINK}\n\n\`\`\`\n${PAIR}\n\`\`\``)}\n</Tabs>`;
  expect(addressesIn(text, true)).toEqual(['/play/#']);
});

test('a marker in `<code>`, or in an MDX comment of several paragraphs, does not count', () => {
  expect(addressesIn(`Write <code>${MARK} ${LINK}</code>.`)).toEqual([]);
  expect(addressesIn(`{/* Off:\n\n{/* playground-link demo */}\n${LINK}`, true)).toEqual([]);
});

test('a very long address is found', () => {
  const address = `/play/#v1/${'aB-_'.repeat(50_000)}`;
  expect(addressesIn(`${MARK}\n[Try it](${address})`)).toEqual([address]);
});

test('Markdown that is too intricate to parse is an obstacle only if a marker may be in it', () => {
  const intricate = '<?'.repeat(50_000);
  expect(markersIn(`${PAIR}\n\n${intricate}`, false)).toMatchObject({ markers: [{}], unreadFrom: undefined });
  expect(markersIn(`${PAIR}\n\n${intricate}\n\n${PAIR}`, false).unreadFrom).toBe(PAIR.length + 2);
});
