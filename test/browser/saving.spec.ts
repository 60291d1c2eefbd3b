import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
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
  // A tab catches up soon after it opens or gets the focus. That would leave nothing to conflict, so its script never arrives.
  await other.page.route('**/catch-up-*.js', () => undefined);
  const catchingUp = other.page.waitForRequest('**/catch-up-*.js');
  await other.open(page.url());
  await typeInNotes(app, ' from one');
  await other.page.evaluate(() => dispatchEvent(new Event('focus')));
  await catchingUp;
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
  await expect(other.dialog).toContainText('no saved workspaces yet');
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
    await expect(warning).toContainText(trouble === 'full' ? 'full' : 'does not let the page store data');
    await app.button('New').click();
    await app.button('Create').click();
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
  await app.button('This plugin before the last update').click();
  await expect(app.dialog).toContainText('This is a minor release');
  await app.button('Close').click();
  await app.button('Undo').click();
  await app.expectStatuses({ skills: 'absent' });
  await expect(app.lines).toContainText('"version"');
});

test('workspaces are renamed, duplicated, deleted and restored', async ({ app, page }) => {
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
  await app.choose(/^Workspace/, 'Rename, duplicate');
  await page.getByText('Deleted in the last 7 days (1)').click();
  await app.button('Restore mine').click();
  await expect(app.button('Rename mine')).toBeVisible();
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
  writeFileSync(zip, 'rebuilding');
  await app.button('Update').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await page.reload();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
});

test('the overview shows the updated source, with each plugin as it is now', async ({ app, page }) => {
  const repository = (...names: string[]) =>
    zipOf(Object.fromEntries(names.map((name) => [`${name}/plugin.json`, manifest({ name })])));
  await app.open();
  await app.pick('repo.zip', repository('aa', 'bb'));
  await app.plugin('aa').click();
  await app.expectStatuses({ 'plugin:aa': 'loaded' });
  await app.pick('repo.zip', repository('aa', 'bb', 'cc'));
  await app.button('Update').click();
  await expect(app.button('All 3 plugins')).toBeVisible();
  await app.replaceText('[]');
  await page.reload();
  await app.button('All 3 plugins').click();
  await expect(page.locator('[data-plugin]')).toHaveText([/aa.*Rejected/, /bb.*0 of 0/, /cc.*0 of 0/]);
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

const undo = (app: Playground) => app.root.getByRole('button', { name: /^Undo/ }).first().click();

test('the plugins of a source are one workspace, with one history', async ({ app, page }) => {
  await app.open();
  await app.pick(
    'repo.zip',
    zipOf({ 'aa/plugin.json': manifest({ name: 'aa' }), 'bb/plugin.json': manifest({ name: 'bb' }) }),
  );
  await app.plugin('aa').click();
  await app.expectStatuses({ 'plugin:aa': 'loaded' });
  await app.replaceText(manifest({ name: 'edited' }));
  await app.button('All 2 plugins').click();
  await app.plugin('bb').click();
  await app.expectStatuses({ 'plugin:bb': 'loaded' });

  // A zip of one plugin replaces only that one.
  await app.pick(
    'bb.zip',
    zipOf({ ...withSkill(greet()), 'plugin.json': manifest({ name: 'bb' }), 'test/fixture/plugin.json': manifest() }),
  );
  await expect(app.dialog).toContainText('replaces this plugin’s files');
  await app.button('Update').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.expectStatuses({ 'plugin:bb': 'loaded', 'skill:greet': 'loaded' });
  await expect(app.button(/^Workspace/)).toHaveText('Workspace: repo');
  await undo(app);
  await app.expectStatuses({ skills: 'absent' });
  await undo(app);
  await app.expectStatuses({ 'plugin:aa': 'loaded' });
  await expect(page.getByText('That change was in aa')).toBeVisible();
});

test('a zip that is overwritten after a reload still downloads', async ({ app, page }) => {
  const zip = `${scratchFolder()}/plugin.zip`;
  writeFileSync(zip, zipOf(NOTES));
  await app.open();
  await app.drop([zip]);
  await typeInNotes(app, ' mine');
  await page.reload();
  writeFileSync(zip, 'rebuilding');
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  expect(await contentsOf(await readZip(new Blob([(await app.download()).bytes])))).toEqual({
    ...NOTES,
    'notes.md': 'first mine',
  });
});

test('a reload as the verdict of a large zip appears finds it', async ({ app, page }) => {
  const zip = `${scratchFolder()}/large.zip`;
  writeFileSync(zip, zipOf(plugin({ 'data.bin': randomBytes(30_000_000) })));
  await app.open();
  await page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('[data-name=demo]')) return;
      observer.disconnect();
      location.reload();
    }).observe(document.body, { subtree: true, childList: true, attributes: true }),
  );
  await Promise.all([page.waitForEvent('load'), app.drop([zip])]);
  await expect(app.file('data.bin')).toBeVisible();
});

test('a file that a drop replaced comes back after a reload, and a lone file can open by itself', async ({
  app,
  page,
}) => {
  await app.openPlugin(NOTES);
  await app.replaceText(manifest({ version: '7.0.0' }));
  await app.pick('plugin.json', manifest({ name: 'dropped' }));
  await app.button('Replace').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.expectStatuses({ 'plugin:dropped': 'loaded' });
  await undo(app);
  await expect(app.lines).toContainText('7.0.0');
  await app.pick('plugin.json', manifest({ name: 'alone' }));
  await app.button('Open it separately').click();
  await app.expectStatuses({ 'plugin:alone': 'loaded' });
  await expect(app.file('notes.md')).toBeHidden();
});

test('edits that an update could not store are stored once there is room, and leaving asks until then', async ({
  app,
  page,
}) => {
  await app.openPlugin(NOTES);
  await typeInNotes(app, ' mine');
  const put = await page.evaluateHandle(() => Reflect.get(IDBObjectStore.prototype, 'put'));
  await page.evaluate(BREAKS.full);
  await app.pick('newer.zip', zipOf(plugin({ 'notes.md': 'second' })));
  await app.button('Update').click();
  await expect(page.getByText('Nothing is being saved')).toBeVisible();
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await mayLeave()).toBe(false);
  await page.evaluate((original) => void Object.assign(IDBObjectStore.prototype, { put: original }), put);
  await app.replaceText('third');
  await expect.poll(mayLeave).toBe(true);
  await page.reload();
  await expect(app.lines).toHaveText('third');
  await app.choose(/^Workspace/, 'before the update');
  await app.file('notes.md').click();
  await expect(app.lines).toHaveText('first mine');
});

test('Undo takes back this tab’s own step, and asks before it touches another tab’s', async ({
  app,
  page,
  context,
}) => {
  await app.openPlugin(NOTES);
  await app.file('notes.md').click();
  await app.clickLine('first');
  await page.keyboard.insertText(' one');
  const other = new Playground(await context.newPage());
  await other.open(page.url());
  await typeInNotes(other, ' two');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(app.lines).toHaveText('first one two');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.lines).toHaveText('first two');
  await page.keyboard.press('ControlOrMeta+z');
  await app.button('Undo them').click();
  await expect(app.lines).toHaveText('first');
});

test('lesson progress from two tabs adds up, and a reset can be undone after a reload', async ({
  app,
  page,
  context,
}) => {
  await page.goto('./#lesson/smallest-plugin');
  await page.getByRole('region', { name: 'Predict' }).getByRole('button').first().click();
  let other = new Playground(await context.newPage());
  await other.open(page.url());
  await other.button('Hint').click();
  await app.replaceText(manifest({ name: 'hello' }));
  await expect(page.getByText('Task complete.')).toBeVisible();
  await other.page.close();
  other = new Playground(await context.newPage());
  await other.page.goto('./#learn');
  await expect(other.page.getByText(/^1 of \d+ done/)).toBeVisible();

  await app.button('Reset this lesson').click();
  await app.button('Reset').click();
  await expect(app.lines).not.toContainText('$schema');
  await expect(async () => {
    await other.page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(other.page.getByText(/^0 of \d+ done/)).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.reload();
  await undo(app);
  await expect(app.lines).toContainText('$schema');
});

test('the client chosen for an unedited example outlasts a reload, and Back', async ({ app, page }) => {
  await app.open('./#example/minimal');
  await app.tile('codex').click();
  await page.reload();
  await expect(app.tile('codex')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => location.assign('#example/draft-hooks'));
  await expect(app.tile('codex')).toHaveAttribute('aria-pressed', 'false');
  await page.goBack();
  await expect(app.tile('codex')).toHaveAttribute('aria-pressed', 'true');
});

test('the browser is asked to keep the storage once there is an edit to keep', async ({ app, page }) => {
  let requests = 0;
  await page.exposeFunction('persist', () => ++requests > 0);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: Reflect.get(window, 'persist') }));
  await app.openPlugin(NOTES);
  expect(requests).toBe(0);
  await typeInNotes(app, ' mine');
  await expect.poll(() => requests).toBe(1);
});

test('an update stays on the open plugin, and with no storage the warning downloads them all', async ({
  app,
  page,
}) => {
  const release = (top: string) =>
    zipOf({ 'portable/plugin.json': manifest(), 'claude/.claude-plugin/plugin.json': '{ "name": "demo" }' }, top);
  await page.addInitScript(BREAKS.denied);
  await app.open();
  await app.pick('repo.zip', release('repo-1/'));
  await app.button('All 2 plugins').click();
  await app.plugin('claude').click();
  await expect(page.getByRole('region', { name: 'Source' })).toContainText('repo-1/claude');
  await app.pick('repo.zip', release('repo-2/'));
  await app.button('Update').click();
  await expect(page.getByRole('region', { name: 'Source' })).toContainText('repo-2/claude');
  const { bytes } = await app.download(app.button('Download', page.getByRole('alert')));
  expect(Object.keys(await contentsOf(await readZip(new Blob([bytes]))))).toEqual([
    'repo-2/claude/.claude-plugin/plugin.json',
    'repo-2/portable/plugin.json',
  ]);
});

test('a workspace that is restored opens at the address that said it was gone', async ({ app, page }) => {
  await app.openPlugin(NOTES);
  const address = page.url();
  await app.choose(/^Workspace/, 'Rename, duplicate');
  await app.button('Delete demo').click();
  await app.button('Delete').click();
  await page.waitForURL(/#example/);
  await page.goto(address);
  await page.getByText('Deleted in the last').click();
  await app.button('Restore demo').click();
  await app.button(/^demo/).click();
  await expect(app.file('notes.md')).toBeVisible();
});
