import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greet, manifest } from '../../../src/content/samples.ts';
import { editsBetween } from '../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../src/core/base/files/edits.ts';
import { treeOf } from '../../../src/core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../../../src/core/base/files/tree.ts';
import type { FolderNode } from '../../../src/core/base/files/tree.ts';
import { SYNC_RECORD } from '../../../src/core/layouts/sync-record.ts';
import { findingsIn } from '../../../src/core/report/outcomes.ts';
import type { PluginReport } from '../../../src/core/report/types.ts';
import type { Snapshot } from '../../../src/sources/snapshot.ts';
import { edited, pluginOf, revisionOfFiles } from '../../../src/state/session/revision.ts';
import { changeOf, reportFrom } from '../../../src/worker/delta.ts';
import { LivePlugin } from '../../../src/worker/live.ts';
import { tryEdit } from '../../support/arbitraries.ts';
import { COMMAND, LONG_SKILL } from '../../support/losses.ts';
import { RUNS } from '../../support/runs.ts';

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

/** Sends the edits from one tree to the next, as the page does. */
function session() {
  const live = new LivePlugin();
  let sent: FolderNode | undefined;
  let report: PluginReport | undefined;
  return async (root: FolderNode) => {
    const edits = structuredClone(editsBetween(sent ?? EMPTY_FOLDER, root));
    const delta = await live.check({
      revision: 0,
      edits,
      isFresh: !sent,
      options: { client: 'codex' },
      archives: new Map(),
    });
    [sent, report] = [root, reportFrom(delta, report)];
    const ids = findingsIn(report.outcome).flatMap(({ fixes = [] }) => fixes.map(({ id }) => id));
    const fixes = await Promise.all(ids.map((id) => live.fixEdits(0, id)));
    return { result: { report, fixes }, crossed: delta.entries.flat().filter((one) => typeof one !== 'number') };
  };
}

const LONG = LONG_SKILL['skills/greet/SKILL.md'];

test('only the row of the edited skill crosses to the page, also where the client has a note on each', async () => {
  const check = session();
  const root = treeOf({
    'plugin.json': manifest(),
    ...LONG_SKILL,
    'skills/wave/SKILL.md': LONG.replace('greet', 'wave'),
  });
  expect((await check(root)).crossed).toHaveLength(2);
  const { crossed } = await check(write('skills/greet/SKILL.md', `${LONG}.`).reduce(tryEdit, root));
  expect(crossed.map(({ name }) => name)).toEqual(['greet']);
});

test('what is kept of a skill never outlasts a change to the files around it', () => {
  const record = JSON.stringify({ copies: { 'skills/greet/SKILL.md': { from: 'lib/greet/SKILL.md', hash: '' } } });
  const texts = Object.entries({
    '.gitignore': ['references/', 'other'],
    'skills/.gitignore': ['continued.md'],
    'skills/greet/.gitignore': ['references/'],
    'skills/greet/references/continued.md': ['More.'],
    'skills/greet/SKILL.md': [LONG, greet()],
    'skills/greet/agents/openai.yaml': ['policy:\n  allow_implicit_invocation: false\n'],
    // One line is a symlink as text only while its target exists.
    'skills/wave/SKILL.md': ['notes.md', LONG],
    'skills/wave/notes.md': [greet()],
    'commands/ship.md': ['notes.md', COMMAND['commands/ship.md']],
    'commands/notes.md': ['Ship it.\n\nNow.'],
    'lib/greet/SKILL.md': [LONG, `${LONG}.`],
    [SYNC_RECORD]: [record],
  });
  const edit = fc.constantFrom<Edit>(
    ...texts.flatMap(([path, all]) => all.flatMap((text) => write(path, text))),
    ...texts.map(([path]): Edit => ({ op: 'remove', path })),
    { op: 'put', path: 'skills/greet/shared', entry: { kind: 'link', target: '../../lib' } },
    { op: 'copy', from: 'skills/greet', to: 'skills/hello' },
  );
  const start = {
    'plugin.json': manifest(),
    ...LONG_SKILL,
    'lib/greet/SKILL.md': LONG,
    'skills/wave/SKILL.md': 'notes.md',
  };
  return fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 6 }), async (edits) => {
      const check = session();
      let root = treeOf(start);
      await check(root);
      for (const one of edits) {
        root = tryEdit(root, one);
        expect((await check(root)).result).toEqual((await session()(root)).result);
      }
    }),
    // Each step works out every fix twice.
    { numRuns: Math.ceil(RUNS / 4) },
  );
});
