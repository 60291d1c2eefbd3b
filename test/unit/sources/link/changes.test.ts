import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { greet, local, manifest, mcp, skill } from '../../../../src/content/samples.ts';
import { applyEdits, editsBetween } from '../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../src/core/base/files/edits.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../../../../src/core/base/files/tree.ts';
import type { FolderNode } from '../../../../src/core/base/files/tree.ts';
import { applyChanges, decodeChanges, movesIn } from '../../../../src/sources/link/changes/apply.ts';
import { differencesFrom } from '../../../../src/sources/link/changes/differences.ts';
import { shareChanges } from '../../../../src/sources/link/changes/share.ts';
import type { ShareChoices } from '../../../../src/sources/link/choice.ts';
import { encodeChanges } from '../../../../src/sources/link/encode.ts';
import type { LinkChange } from '../../../../src/sources/link/format.ts';
import { writePatch } from '../../../../src/sources/patch/write.ts';
import { edit as anyEdit, tryEdit } from '../../../support/arbitraries.ts';
import { standIn } from '../../../support/github-fetch.ts';
import { contentsOf } from '../../../support/plugins.ts';
import { usualRunsTimes } from '../../../support/runs.ts';

const BODY = Array.from({ length: 400 }, (_, line) => `Step ${line * 7919}.\r\n`).join('');
const PUBLIC_ID = 'a81f3c9e7b2d4f60a5c8e1d7';
const KEY = 'Zk93hT7qLx20VbN5mWc8';
const servers = (env: object) => mcp({ a: local({ env: { CLIENT: PUBLIC_ID, ...env } }) });
const REPOSITORY = {
  'plugin.json': manifest(),
  'mcp.json': servers({}),
  'skills/greet/SKILL.md': greet() + BODY,
  'skills/greet/a/one.txt': 'One',
  'skills/greet/a/two.txt': 'Two',
  'bin/server': { text: '#!/bin/sh\n', executable: true },
  alias: { link: 'skills/greet' },
};

const write = (path: string, text: string): Edit => ({ op: 'write', path, content: { text } });
/** As after a reload, when no node is shared with the commit any more. */
const reloaded = (root: FolderNode) => applyEdits(EMPTY_FOLDER, structuredClone(editsBetween(EMPTY_FOLDER, root)));

async function opened() {
  const { github, openAddress } = await standIn();
  github.add('acme/tools', REPOSITORY);
  const { files, pin } = await openAddress('acme/tools');
  async function share(root: FolderNode, choices: ShareChoices = {}, moves: Edit[] = []) {
    const link = await shareChanges(files.root, { ...files, root }, { github: pin }, choices, moves);
    const data = link.hash?.replace('#v2/', '') ?? '';
    const { changes } = await decodeChanges(data);
    const json = inflateSync(Buffer.from(data, 'base64url').subarray(3)).toString();
    return { link, changes, json, received: await contentsOf({ ...files, root: await applyChanges(files, changes) }) };
  }
  return { files, pin, share, edited: (...edits: Edit[]) => applyEdits(files.root, edits) };
}

test('a link holds only the changed lines, and a moved folder is one change', async () => {
  const { files, share, edited } = await opened();
  const root = reloaded(
    edited(
      { op: 'move', from: 'skills/greet', to: 'skills/hello' },
      write('skills/hello/SKILL.md', greet().replace('name: greet', 'name: hello') + BODY),
    ),
  );
  const { link, changes, received } = await share(root);
  expect(changes).toEqual([
    { path: 'skills/greet', remove: true },
    { path: 'skills/hello', from: 'skills/greet' },
    expect.objectContaining({ path: 'skills/hello/SKILL.md', from: 'skills/greet/SKILL.md' }),
  ]);
  expect(link.hash?.length).toBeLessThan(500);
  expect(received).toEqual(await contentsOf({ ...files, root }));
});

test('a file that was moved and edited travels as its move and its changed lines', async () => {
  const { files, share, edited } = await opened();
  const move: Edit = { op: 'move', from: 'skills/greet/SKILL.md', to: 'docs/greet.md' };
  const root = reloaded(edited(move, write('docs/greet.md', `${greet()}More.\n${BODY}`)));
  const { link, received } = await share(root, {}, [move]);
  expect(link.hash?.length).toBeLessThan(500);
  expect(received).toEqual(await contentsOf({ ...files, root }));
});

test('the receiver’s patch does not delete a moved file that the link masked', async () => {
  const { files, share, edited } = await opened();
  const moves: Edit[] = [
    { op: 'move', from: 'skills/greet', to: 'skills/hello' },
    { op: 'move', from: 'skills/hello/a/one.txt', to: 'one.txt' },
  ];
  const { changes } = await share(edited(...moves, write('one.txt', `One\nTOKEN=${KEY}\n`)), {}, moves);
  const root = await applyChanges(files, changes);
  const patch = await writePatch(files, { ...files, root }, movesIn(changes, root));
  expect([patch.incomplete, patch.changes.map(({ change }) => change)]).toEqual([['one.txt'], ['moved', 'moved']]);
});

test('a file that was replaced by the same bytes is no change', async () => {
  const { share, edited } = await opened();
  const { changes } = await share(edited(write('skills/greet/a/one.txt', 'One'), write('skills/greet/a/two.txt', '2')));
  expect(changes.map(({ path }) => path)).toEqual(['skills/greet/a/two.txt']);
});

test('files that are as they were make no difference', async () => {
  const { files } = await opened();
  expect(differencesFrom(files.root, reloaded(files.root))).toEqual([]);
});

test('a new secret is masked, and what is on GitHub already is not', async () => {
  const { share, edited } = await opened();
  const root = edited(write('mcp.json', servers({ TOKEN: KEY })));
  const { link, json, received } = await share(root);
  expect(json).not.toContain(KEY);
  expect(JSON.stringify(received)).not.toContain(KEY);
  expect(link.masked).toMatchObject([{ value: KEY, isLikely: true, places: [{ path: 'mcp.json', key: 'TOKEN' }] }]);
  expect((await share(root, { unmasked: [KEY] })).json).toContain(KEY);
});

test('a value in the commit is public in whatever file it now stands, but not as a part of a longer one', async () => {
  const { share, edited } = await opened();
  const { link, received } = await share(edited(write('.mcp.json', servers({ PIN: PUBLIC_ID.slice(2, 8) }))));
  expect(link.masked.map(({ places: [{ key }] }) => key)).toEqual(['PIN']);
  expect(received['.mcp.json (partial)']).toContain(PUBLIC_ID);
});

test('a link counts the changed files as a patch does', async () => {
  const { files, share, edited } = await opened();
  const move: Edit = { op: 'move', from: 'skills/greet', to: 'skills/hello' };
  const root = edited(
    move,
    write('skills/hello/SKILL.md', greet().replace('name: greet', 'name: hello') + BODY),
    write('docs/new/a.md', 'New'),
    { op: 'remove', path: 'bin' },
  );
  const { changes } = await writePatch(files, { ...files, root }, [move]);
  expect([(await share(root, {}, [move])).link.changedFiles, changes.length]).toEqual([5, 5]);
});

test('credentials never travel, and a new file that loading does not need travels only when asked for', async () => {
  const { share, edited } = await opened();
  const root = edited(
    write('.env', 'PASSWORD=plain words'),
    write('notes.txt', 'my diary'),
    write('skills/new/SKILL.md', skill('new')),
  );
  const { link, json } = await share(root);
  expect(json).toContain('name: new');
  expect(json).not.toMatch(/plain words|my diary/);
  expect(link).toMatchObject({ credentials: ['.env'], optional: ['notes.txt'], withheld: ['.env', 'notes.txt'] });
  const added = await share(root, { added: ['notes.txt', '.env'] });
  expect([added.json.includes('my diary'), added.json.includes('plain words')]).toEqual([true, false]);
});

test('with everything let in, the receiver gets exactly the sender’s files', async () => {
  const { files, share } = await opened();
  await fc.assert(
    fc.asyncProperty(fc.array(anyEdit, { maxLength: 6 }), fc.boolean(), async (edits, isReloaded) => {
      const edited = edits.reduce(tryEdit, files.root);
      const root = isReloaded ? reloaded(edited) : edited;
      const sent = await contentsOf({ ...files, root });
      const { link } = await share(root);
      expect((await share(root, { unmasked: 'all', added: link.optional })).received).toEqual(sent);
    }),
    usualRunsTimes(0.5),
  );
});

test.each<[LinkChange, RegExp]>([
  [{ path: 'a', from: 'nowhere' }, /has no `nowhere`/],
  [{ path: 'a', from: 'plugin.json', splices: [[0, 9999, '']] }, /cannot be applied/],
  [
    {
      path: 'a',
      from: 'plugin.json',
      splices: [
        [5, 6, ''],
        [1, 2, ''],
      ],
    },
    /cannot be applied/,
  ],
  [{ path: '../a', text: '' }, /missing or wrong/],
  [{ path: 'a', base64: '*' }, /base64/],
  [{ path: 'plugin.json/a', text: '' }, /not a folder/],
])('the change %j is refused', async (change, says) => {
  const { files, pin } = await opened();
  const hash = await encodeChanges({ github: pin, changes: [change] });
  const applying = decodeChanges(hash?.slice(4) ?? '').then(({ changes }) => applyChanges(files, changes));
  await expect(applying).rejects.toThrow(says);
});

test('a link printed in version 2 opens the same files', async () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/links-v2.json', 'utf8'));
  const { github, openAddress } = await standIn();
  github.add('acme/tools', fixture.repository);
  const { github: pin, changes, open } = await decodeChanges(fixture.hash.replace('#v2/', ''));
  const { files } = await openAddress(`${pin.owner}/${pin.repository}/tree/${pin.commit}`);
  expect(open).toEqual(fixture.open);
  expect(await contentsOf({ ...files, root: await applyChanges(files, changes) })).toEqual(
    await contentsOf(filesOf(fixture.files)),
  );
});

describe('in a marketplace', () => {
  const MARKET = '.claude-plugin/marketplace.json';
  const market = (more: object = {}): string =>
    JSON.stringify({
      name: 'shop',
      owner: { name: 'Acme' },
      plugins: [{ name: 'demo', source: './demo', strict: false, ...more }],
    });

  async function linkAfter(...edits: Edit[]) {
    const { github, openAddress } = await standIn();
    github.add('acme/shop', {
      [MARKET]: market(),
      'demo/commands': { link: '../shared' },
      'shared/ship.md': 'Ship it.\n',
    });
    const { files, pin } = await openAddress('acme/shop');
    const source = { ...files, root: applyEdits(files.root, edits) };
    const link = await shareChanges(files.root, source, { github: pin, open: { path: 'demo' } }, {});
    const { changes } = await decodeChanges(link.hash?.slice(4) ?? '');
    return { link, received: await contentsOf({ ...files, root: await applyChanges(files, changes) }) };
  }

  test('a new file is sent if a client installs it through a symlink, or an entry names it', async () => {
    const { link, received } = await linkAfter(
      write('shared/test.md', 'Test it.\n'),
      write('shared/notes.txt', 'Otter'),
      write('demo/more.json', '{}'),
      write(MARKET, market({ mcpServers: './more.json' })),
    );
    expect(link).toMatchObject({ withheld: ['shared/notes.txt'], changesResult: false });
    expect(received).toMatchObject({ 'shared/test.md': 'Test it.\n', 'demo/more.json': '{}' });
  });

  test('a new value in an entry is masked', async () => {
    const { received } = await linkAfter(write(MARKET, market({ mcpServers: { a: local({ args: [KEY] }) } })));
    expect(received[`${MARKET} (partial)`]).toContain('mcpServers');
    expect(JSON.stringify(received)).not.toContain(KEY);
  });
});
