import { marked } from 'marked';
import { expect, test } from 'vitest';
import { markersIn } from '../../../../src/cli/link/markers.ts';
import { cpuMsOf } from '../../../support/capped.ts';

const MARK = '<!-- playground-link demo -->';
const LINK = '[Try it](/play/#)';

const addressesIn = (text: string, isMdx = false) =>
  markersIn(text, isMdx).map(({ address }) => address && text.slice(address.start, address.end));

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

test.each([
  '`',
  '` ``',
  '<!--',
  '{/*',
  '> ',
  '- ',
  '![',
  '](',
  ']:',
  ' src="',
  '<http:',
  '\\',
  ' ',
  '<img ',
  '![](',
  '\n',
])('a megabyte of %j is scanned in good time', async (piece) => {
  const ms = await cpuMsOf(() =>
    expect(markersIn(`${MARK}\na${piece.repeat(2 ** 20 / piece.length)}`, false)).toHaveLength(1),
  );
  expect(ms).toBeLessThan(20_000);
});
