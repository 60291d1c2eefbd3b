import { expect, test } from 'vitest';
import { manifest } from '../../../src/content/samples.ts';
import type { Edit } from '../../../src/core/base/files/edits.ts';
import { findingsIn } from '../../../src/core/report/outcomes.ts';
import type { Snapshot } from '../../../src/sources/snapshot.ts';
import { edited, pluginOf, revisionOfFiles } from '../../../src/state/session/revision.ts';
import { changeOf } from '../../../src/worker/delta.ts';
import { LivePlugin } from '../../../src/worker/live.ts';

const MARKET = '.claude-plugin/marketplace.json';
const market = (version: string): string =>
  JSON.stringify({ name: 'shop', owner: { name: 'Acme' }, plugins: [{ name: 'demo', source: './demo', version }] });
const write = (path: string, text: string): Edit[] => [{ op: 'write', path, content: { text } }];

test('the marketplace above a plugin crosses to the worker only when it changes', async () => {
  const live = new LivePlugin();
  let known: Snapshot | undefined;
  let revision = {
    ...revisionOfFiles({ [MARKET]: market('1.0.0'), 'demo/plugin.json': manifest({ version: '1.0.0' }) }),
    folder: 'demo',
  };
  async function after(edits: Edit[]) {
    revision = edited(revision, edits);
    const change = structuredClone(changeOf(pluginOf(revision), known));
    const { report } = await live.check({ ...change, revision: 0, isFresh: !known, options: {} });
    known = pluginOf(revision);
    return {
      isSent: JSON.stringify(change).includes('Acme'),
      differs: findingsIn(report.outcome).some(({ rule }) => rule === 'layout/version-differs'),
    };
  }
  expect(await after([])).toEqual({ isSent: true, differs: false });
  expect(await after(write('plugin.json', manifest({ version: '2.0.0' })))).toEqual({ isSent: false, differs: true });
  expect(await after(write(`../${MARKET}`, market('2.0.0')))).toEqual({ isSent: true, differs: false });
});
