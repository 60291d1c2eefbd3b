import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_MARKERS, rewrite } from '../../../../src/cli/link/rewrite.ts';
import { plugin } from '../../../../src/content/samples.ts';
import { writeFolder } from '../../../support/disk.ts';
import { RUNS } from '../../../support/runs.ts';

const bounds = dirname(writeFolder(plugin()));
const run = (text: string) => rewrite({ path: 'a.md', location: join(bounds, 'a.md'), text }, { bounds });

const PIECES = [
  ['<!-- playground-link demo -->', '{/* playground-link demo draft */}', '<!-- playground-link ', '-->', '*/}'],
  ['[a](/p#)', '[a](/p?b&amp;c#v1/AAAA)', '<iframe src="/p#v1/"></iframe>', '[a]: /p#', '[a]()', '[a](/other)'],
  [
    '\n<!-- playground-link demo -->\n[a](/p#)\n',
    '\n',
    '\r\n',
    '\r',
    '\n\n',
    '```',
    '~~~',
    '`',
    '> ',
    '- ',
    '    ',
    '\t',
  ],
  ['\uFEFF', '---', '\\', '"', ' open=', ' depth=', '..', '<pre>', '😀', '\0'],
].flat();

test('any text gets an answer, changes only after the # of its addresses, and is then current', async () => {
  const withoutData = (text: string) => text.replaceAll(/#v1\/[\w-]*/g, '#');
  const piece = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary' }));
  let changed = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const before = pieces.join('');
      const { text, outcomes } = await run(before);
      expect(withoutData(text)).toBe(withoutData(before));
      expect(text !== before).toBe(outcomes.some((outcome) => 'isStale' in outcome && outcome.isStale));
      expect((await run(text)).text).toBe(text);
      if (text !== before) changed++;
    }),
  );
  expect(changed).toBeGreaterThan(RUNS / 20);
});

test('the number of markers is limited', async () => {
  const { outcomes } = await run('<!-- playground-link demo -->\n'.repeat(MOST_MARKERS + 1));
  expect(outcomes).toEqual([{ line: MOST_MARKERS + 1, fault: expect.stringContaining('at most 500') }]);
});
