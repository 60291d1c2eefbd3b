import { expect, test } from 'vitest';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { treeOf } from '../../../../src/core/base/files/memory.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { overviewOf } from '../../../../src/core/report/overview/overview.ts';
import { snapshotOf } from '../../../../src/state/session/revision.ts';
import { findPlugins, summarisePlugins } from '../../../../src/worker/jobs/opening.ts';
import { cpuMsOf } from '../../../support/capped.ts';
import { manyPlugins } from '../../../support/repositories.ts';

test('a plugin that cannot be read refuses a new source, and is only marked in an open one', async () => {
  const gone = { op: 'write', path: 'plugins/p1/plugin.json', content: { key: 'gone:raw:0', size: 2 } } as const;
  const snapshot = snapshotOf(applyEdits(treeOf(manyPlugins(2)), [gone]));
  await expect(findPlugins(snapshot, {}, () => {})).rejects.toThrow(Refusal);
  expect(await summarisePlugins(snapshot, ['plugins/p0', 'plugins/p1'], {}, () => {})).toMatchObject([
    { name: 'p0' },
    { unread: expect.stringContaining('no longer in') },
  ]);
});

function msFor(count: number) {
  const snapshot = snapshotOf(treeOf(manyPlugins(count)));
  return cpuMsOf(async () => {
    expect(overviewOf(await findPlugins(snapshot, {}, () => {})).causes[0].places).toHaveLength(count / 10);
  });
}

test('1,000 plugins take at most 12 times as long as 100', { tags: 'slow' }, async () => {
  await msFor(300);
  const ratios: number[] = [];
  // Garbage collection falls unevenly, so ten small runs stand against each large one, and the best round counts.
  while (ratios.length < 5 && !ratios.some((ratio) => ratio <= 12)) {
    let small = 0;
    for (let run = 0; run < 10; run++) small += (await msFor(100)) / 10;
    const large = await msFor(1000);
    ratios.push(large / small);
  }
  expect(Math.min(...ratios)).toBeLessThanOrEqual(12);
});
