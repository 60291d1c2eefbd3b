/** @module-tag slow */
import { expect, test } from 'vitest';
import { greet, plugin } from '../../../../src/content/samples.ts';
import { cli, writeScratch } from '../../../support/disk.ts';
import { HOSTILE } from '../../../support/hostile.ts';
import { load } from '../../../support/plugins.ts';

test.each(Object.entries(HOSTILE))(
  'check on %s, with its heap and its CPU time capped',
  (_name, { zip, says, refused }) => {
    const { status, stdout, stderr } = cli('check', writeScratch('input.zip', zip()));
    expect(refused ? [2] : [0, 1]).toContain(status);
    expect((refused ? stderr : stdout).slice(0, 5000)).toMatch(says);
    expect(stderr).not.toMatch(/\n\s+at /);
  },
);

test('just under 256 MiB of text is checked', async () => {
  const text = greet().padEnd(4 * 2 ** 20 - 10, 'x');
  const { outcome } = await load(
    plugin(Object.fromEntries(Array.from({ length: 64 }, (_item, index) => [`skills/s${index}/SKILL.md`, text]))),
    { reading: 'lenient' },
  );
  expect(outcome.children[0]?.children.filter(({ status }) => status === 'loaded')).toHaveLength(64);
});
