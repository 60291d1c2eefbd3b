import { expect, test } from 'vitest';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import { treeOf } from '../../../../src/core/base/files/memory.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { snapshotOf } from '../../../../src/state/session/revision.ts';
import { findPlugins, summarisePlugins } from '../../../../src/worker/jobs/opening.ts';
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
