import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { greet, manifest, plugin, withManifest, withSkill } from '../../src/content/samples.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import { scratchFolder } from '../support/disk.ts';
import { expect, Playground, test } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';
import { zipOf } from '../support/zips.ts';

const NOTES = plugin({ 'notes.md': 'first' });

async function typeInNotes(app: Playground, text: string) {
  await app.file('notes.md').click();
  await app.clickLine('first');
  await app.page.keyboard.type(text);
}

/** Puts records straight into storage. In the JSON, `$blob` and `$bytes` hold base64. */
function store(page: Page, json: string) {
  return page.evaluate(async (text) => {
    const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stores: Record<string, unknown[]> = JSON.parse(text, (_key, value) =>
      value?.$blob ? new Blob([bytesOf(value.$blob)]) : value?.$bytes ? bytesOf(value.$bytes) : value,
    );
    const request = indexedDB.open('agent-plugins-playground');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction(Object.keys(stores), 'readwrite');
    for (const [name, records] of Object.entries(stores))
      for (const record of records) transaction.objectStore(name).put(record);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    request.result.close();
  }, json);
}

test('a keystroke made just before a reload is there after it', async ({ app, page }) => {
  await app.open();
  await app.file('README.md').click();
  let text = '# release-notes';
  for (const key of 'abcde') {
    await app.clickLine(text);
    await page.keyboard.press(key);
    await page.reload();
    text += key;
    await expect(app.lines).toContainText(text);
  }
  await app.open();
  await expect(app.lines).toContainText(text);
});

test('two tabs that edit one workspace both keep their work', async ({ app, page, context }) => {
  await app.openPlugin(NOTES);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const other = new Playground(await context.newPage());
  // A tab that gets the focus catches up, which would leave nothing to conflict.
  await other.page.addInitScript(() =>
    addEventListener('focus', (event) => event.target === window && event.stopImmediatePropagation(), true),
  );
  await other.open(page.url());
  await typeInNotes(app, ' from one');
  await typeInNotes(other, ' from two');
  await expect(other.page.getByText('Both versions are kept')).toBeVisible();
  await other.page.keyboard.type('!');
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(app.lines).toHaveText('first from one');
  await expect(other.lines).toHaveText('first from two!');
});

test('an idle tab catches up when the user comes back to it', async ({ app, page, context }) => {
  await app.openPlugin(NOTES);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const other = new Playground(await context.newPage());
  await other.open(page.url());
  await typeInNotes(other, ' from two');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(app.lines).toHaveText('first from two');
});

test('a workspace that another tab deleted is stored again by the next edit', async ({ app, page, context }) => {
  await app.openPlugin(NOTES);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const other = new Playground(await context.newPage());
  await other.open(page.url());
  await other.choose(/^Workspace/, 'Rename, duplicate');
  await other.button('Delete demo').click();
  await other.button('Delete').click();
  await expect(other.dialog).toContainText('None yet');
  await typeInNotes(app, ' again');
  await expect(async () => {
    await other.open();
    await expect(other.lines).toHaveText('first again', { timeout: 3000 });
  }).toPass();
  await other.expectStatuses({ 'plugin:demo': 'loaded' });
});

const BREAKS = {
  denied: () =>
    Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () =>
    Object.assign(IDBObjectStore.prototype, {
      put: () => {
        throw new DOMException('Full', 'QuotaExceededError');
      },
    }),
};

for (const [trouble, breakStorage] of Object.entries(BREAKS)) {
  test(`with storage ${trouble} the page works, says so, and keeps the work within reach`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.openPlugin(NOTES);
    await typeInNotes(app, ' unsaved');
    const warning = page.getByRole('alert').filter({ hasText: 'Nothing is being saved' });
    await expect(warning).toContainText(trouble === 'full' ? 'full' : 'denies');
    await app.choose(/^Workspace/, 'New plugin');
    await app.expectStatuses({ 'plugin:my-plugin': 'loaded' });
    await app.choose(/^Workspace/, 'demo');
    await app.expectStatuses({ 'plugin:demo': 'loaded' });
    const { bytes } = await app.download(app.button('Download', warning));
    expect(await contentsOf(await readZip(new Blob([bytes])))).toMatchObject({ 'notes.md': 'first unsaved' });
  });
}

test('a newer copy updates its workspace in one undo step', async ({ app }) => {
  await app.openPlugin(withManifest({ version: '1.0.0' }));
  await app.pick('newer.zip', zipOf(withSkill(greet())));
  await app.button('Update').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await app.button('Compare with…').click();
  await app.button('Itself before the last update').click();
  await expect(app.dialog).toContainText('This is a minor release');
  await app.button('Close').click();
  await app.button('Undo').click();
  await app.expectStatuses({ skills: 'absent' });
  await expect(app.lines).toContainText('"version"');
});

test('workspaces are renamed, duplicated and deleted', async ({ app, page }) => {
  await app.openPlugin(withSkill(greet()));
  await app.choose(/^Workspace/, 'Rename, duplicate');
  await app.button('Rename demo').click();
  await app.submitName('mine');
  await app.button('Duplicate mine').click();
  await expect(app.button('Delete mine (copy)')).toBeVisible();
  await app.button('Delete mine').click();
  await app.button('Delete').click();
  await expect(app.dialog.getByRole('listitem')).toHaveText([/mine \(copy\).*Current/]);
  await page.reload();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
});

test('a record that cannot be read is named, and is never replaced', async ({ app, page }) => {
  await app.open();
  await store(page, JSON.stringify({ workspaces: [{ format: 99, id: 'later', name: 'from-the-future' }] }));
  await app.choose(/^Workspace/, 'from-the-future');
  await expect(page.getByText('The record is kept as it is')).toBeVisible();
  await app.openPlugin(plugin());
  await app.button(/^Workspace/).click();
  await expect(app.menuItem('from-the-future')).toContainText('Cannot be read');
});

test('a workspace stored in format 1 opens whole', async ({ app, page }) => {
  await app.open();
  await store(page, readFileSync('test/fixtures/workspace-v1.json', 'utf8'));
  await app.open('./#workspace/v1');
  await app.expectStatuses({ 'plugin:stored': 'loaded', 'skill:greet': 'loaded' });
  await expect(app.lines).toHaveText('typed');
  expect(await contentsOf(await readZip(new Blob([(await app.download()).bytes])))).toEqual({
    'plugin.json': '{"$schema":"https://agent-plugins.org/schemas/1.0.0/plugin.schema.json","name":"stored"}',
    'skills/greet/SKILL.md': '---\nname: greet\ndescription: Greets.\n---\n',
    'bin/run (executable)': '#!/bin/sh\n',
    go: '-> bin/run',
    'empty/': '',
    'notes.md': 'typed',
    'dropped.txt': 'from a folder',
    'data.bin': 'bytes 0,255',
  });
  await app.choose(/^Workspace/, 'Rename, duplicate');
  await expect(app.dialog).toContainText('from newer.zip');
  await page.goto('./#learn');
  await expect(page.getByText(/^1 of \d+ done/)).toBeAttached();
});

test('Undo still works after a look at another plugin, and a dialog does not come along', async ({ app, page }) => {
  await app.openPlugin(NOTES);
  await typeInNotes(app, ' more');
  await page.evaluate(() => location.assign('#example/minimal'));
  await expect(app.file('notes.md')).toBeHidden();
  await app.button('Share').click();
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toBeHidden();
  await expect(app.lines).toContainText('first more');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(app.lines).not.toContainText('first more');
});

test('a workspace that another tab deleted says so, and can be kept', async ({ app, page }) => {
  await app.openPlugin(NOTES);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.evaluate(async () => {
    const request = indexedDB.open('agent-plugins-playground');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const stores = [...request.result.objectStoreNames];
    const transaction = request.result.transaction(stores, 'readwrite');
    for (const name of stores) transaction.objectStore(name).clear();
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    dispatchEvent(new Event('focus'));
  });
  await expect(page.getByText('Saved in this browser')).toBeHidden();
  await app.button('Keep it').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(app.file('notes.md')).toBeVisible();
});

test('an update keeps edits in a workspace of their own, and makes none when there are no edits', async ({
  app,
  page,
}) => {
  await app.openPlugin(NOTES);
  await typeInNotes(app, ' mine');
  for (const text of ['second', 'third']) {
    await app.pick('newer.zip', zipOf(plugin({ 'notes.md': text })));
    await app.button('Update').click();
    await expect(app.lines).toHaveText(text);
    await page.reload();
  }
  await app.button(/^Workspace/).click();
  await expect(page.getByRole('menuitemradio')).toHaveCount(2);
  await app.menuItem('before the update').click();
  await expect(app.lines).toHaveText('first mine');
});

test('a zip that changes on disk while a question is open never harms the workspace', async ({ app, page }) => {
  await app.openPlugin(NOTES);
  const zip = `${scratchFolder()}/newer.zip`;
  writeFileSync(zip, zipOf(withSkill(greet())));
  await app.drop([zip]);
  await expect(app.dialog).toContainText('Update this workspace?');
  await expect.poll(() => page.workers()).toHaveLength(1);
  writeFileSync(zip, 'rebuilding');
  await app.button('Update').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await page.reload();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
});

test('the picker shows the updated source, with each workspace as it is now', async ({ app, page }) => {
  const repository = (...names: string[]) =>
    zipOf(Object.fromEntries(names.map((name) => [`${name}/plugin.json`, manifest({ name })])));
  await app.open();
  await app.pick('repo.zip', repository('aa', 'bb'));
  await page.getByRole('option', { name: /aa/ }).click();
  await page.waitForURL(/#workspace/);
  await app.pick('repo.zip', repository('aa', 'bb', 'cc'));
  await page.getByRole('option', { name: /aa/ }).click();
  await app.button('Update').click();
  await expect(app.button('Show all 3 plugins')).toBeVisible();
  await app.replaceText('[]');
  await page.reload();
  await app.button('Show all 3 plugins').click();
  await expect(page.getByRole('option')).toHaveText([/bb.*Loads/, /cc.*Loads/, /aa.*Rejected/]);
});

test('with storage denied, Back returns to the edited example', async ({ app, page }) => {
  await page.addInitScript(BREAKS.denied);
  await app.open();
  await app.button('a skill').click();
  await app.expectStatuses({ 'skill:tag-release': 'failed' });
  await page.evaluate(() => location.assign('#example/minimal'));
  await expect(app.outcome('skill', 'tag-release')).toBeHidden();
  await page.goBack();
  await app.expectStatuses({ 'skill:tag-release': 'failed' });
});

test('a workspace follows its manifest’s name, and a reload shows the file that was in view', async ({ app, page }) => {
  await app.openPlugin(NOTES);
  await app.replaceText(manifest({ name: 'renamed' }));
  await expect(app.button(/^Workspace/)).toContainText('renamed');
  await app.button(/^Workspace/).click();
  await expect(app.menuItem('renamed')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.file('notes.md').click();
  await page.reload();
  await expect(app.lines).toHaveText('first');
  await expect(app.button(/^Workspace/)).toContainText('renamed');

  await app.choose(/^Workspace/, 'Rename, duplicate');
  await app.button('Rename renamed').click();
  await app.submitName('mine');
  await expect(app.button('Rename mine')).toBeVisible();
  await page.reload();
  await app.file('plugin.json').click();
  await app.replaceText(manifest({ name: 'again' }));
  await app.expectStatuses({ 'plugin:again': 'loaded' });
  await expect(app.button(/^Workspace/)).toContainText('mine');
});

test('a plugin in another layout is known by its manifest’s name, not its zip’s', async ({ app }) => {
  const claude = (name: string) => zipOf({ '.claude-plugin/plugin.json': JSON.stringify({ name }) });
  await app.open();
  for (const name of ['alpha', 'beta']) {
    await app.pick('plugin.zip', claude(name));
    await expect(app.button(/^Workspace/)).toContainText(name);
  }
  await app.pick('next.zip', claude('beta'));
  await expect(app.dialog).toContainText('Update this workspace?');
});
