import { join } from 'node:path';
import {
  greet,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  SCRIPT,
  skill,
  withManifest,
  withServer,
  withSkill,
} from '../../src/content/samples.ts';
import { cli, writeFolder, writeScratch } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import { entriesOf, rawZip, windowsZipOf, zipOf } from '../support/zips.ts';

const MIXED = {
  ...withSkill(greet()),
  'skills/other/SKILL.md': greet(),
  'mcp.json': mcp({ web: remote(), old: remote({ type: 'http' }) }),
  'agents/a.md': '',
};
const MIXED_STATUSES = {
  plugin: 'loaded',
  'skill:greet': 'loaded',
  'skill:other': 'failed',
  'server:web': 'loaded',
  'server:old': 'failed',
  'path:agents': 'ignored',
};

test('three clicks show the three boundaries, and each can be undone', async ({ app }) => {
  await app.open();
  await expect(app.verdict).toContainText('Both skills and both servers load');
  await app.button('a skill').click();
  await app.expectStatuses({ plugin: 'loaded', skills: 'loaded', 'skill:tag-release': 'failed' });
  await expect(app.tile('codex')).toContainText('4 of 4');
  await app.button('mcp.json').click();
  await app.expectStatuses({ plugin: 'loaded', mcp: 'failed', 'server:tracker': 'unreached' });
  await app.button('the manifest').click();
  await app.expectStatuses({ plugin: 'failed', skills: 'unreached', 'skill:draft-notes': 'unreached' });
  for (let step = 0; step < 3; step++) await app.button('Undo').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'loads');
});

test('a dropped zip is judged, and an edit in Monaco changes the result', async ({ app, page }) => {
  await app.open();
  await app.drop([writeScratch('repo.zip', zipOf(MIXED, 'repo-main/'))]);
  await app.expectStatuses(MIXED_STATUSES);
  await expect(page.locator('.squiggly-error')).toBeVisible();
  await app.clickLine('name:');
  for (let left = 'greet'.length; left > 0; left--) await page.keyboard.press('Backspace');
  await page.keyboard.type('other');
  await app.expectStatuses({ 'skill:other': 'loaded' });
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
});

test('a dropped folder is judged, and outlives the folder on disk', async ({ app }) => {
  const folder = writeFolder(MIXED);
  await app.open();
  await app.drop([folder], app.lines);
  await app.expectStatuses(MIXED_STATUSES);
  writeFolder({ 'mcp.json': 'changed on disk' }, folder);
  await app.file('mcp.json').click();
  await expect(app.lines).toContainText('streamable-http');
});

test('a folder can be picked with Open', async ({ app, page }) => {
  await app.open();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.choose('Open', 'A folder')]);
  await chooser.setFiles(writeFolder(MIXED));
  await app.expectStatuses(MIXED_STATUSES);
});

test('a lone file goes where it belongs, and asks before it replaces', async ({ app }) => {
  await app.open();
  await app.drop([join(writeFolder({ 'SKILL.md': greet() }), 'SKILL.md')]);
  await expect(app.dialog).toContainText('add skills/greet/SKILL.md');
  await app.button('Add to the plugin').click();
  await app.expectStatuses({ 'skill:greet': 'loaded', 'skill:tag-release': 'loaded' });
  await app.pick('mcp.json', mcp({ only: remote() }));
  await app.button('Cancel').click();
  await app.expectStatuses({ 'server:tracker': 'loaded' });
  await app.pick('mcp.json', mcp({ only: remote() }));
  await app.button('Replace').click();
  await app.expectStatuses({ 'server:only': 'loaded' });
});

test('a lone file that replaces nothing is not added without a question', async ({ app }) => {
  await app.openPlugin(withSkill(greet()));
  const file = writeScratch('mcp.json', mcp({ a: local({ command: './missing' }) }));
  await app.drop([file]);
  await expect(app.dialog).toContainText('You can add mcp.json to demo');
  await app.button('Cancel').click();
  await expect(app.file('mcp.json')).toBeHidden();
  await app.drop([file]);
  await app.button('Open it separately').click();
  await expect(app.file('mcp.json')).toBeVisible();
  await expect(app.file('plugin.json')).toBeHidden();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'rejected');
  await expect(app.root).not.toContainText('dropped folder');
});

test('files that are no plugin are refused, and no workspace is saved', async ({ app, page }) => {
  const word = zipOf({ '[Content_Types].xml': '', 'word/document.xml': '' });
  const [document, notes] = [writeScratch('report.docx', word), writeScratch('notes.txt', 'Hello')];
  await app.open();
  for (const [paths, refusal] of [
    [[document], /report\.docx is not a plugin.*on a folder in the file tree/],
    [[writeScratch('book.epub', zipOf({ mimetype: '' }))], /book\.epub is not a plugin/],
    [[notes], /notes\.txt is not a plugin/],
    [[writeScratch('a.tar.gz', 'x')], /a\.tar\.gz is not a plugin.*Unpack/],
    [[document, notes], /report\.docx and notes\.txt are not a plugin/],
  ] as const) {
    await app.drop([...paths]);
    await expect(app.root).toContainText(refusal);
  }
  expect(page.url()).not.toContain('#workspace');
  await app.drop([document], app.file('plugin.json'));
  await expect(app.file('report.docx')).toBeVisible();
});

test('over the file tree, the page says that a drop adds files', async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], 'notes.txt'));
    return transfer;
  });
  await app.file('plugin.json').dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop to add files to the top folder')).toBeVisible();
  await app.verdict.dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeVisible();
});

test('a zip of a plugin opens under any name', async ({ app }) => {
  await app.open();
  await app.drop([writeScratch('mixed.plugin', zipOf(MIXED))]);
  await app.expectStatuses(MIXED_STATUSES);
});

test('the only portable plugin opens at once, with the rest a click away, also after a reload', async ({
  app,
  page,
}) => {
  await app.open();
  await app.pick('all.zip', zipOf({ 'a/.claude-plugin/plugin.json': '{}', 'b/plugin.json': manifest() }));
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.button('All 2 plugins').click();
  await app.plugin('a').click();
  await expect(app.verdict).toContainText('not in the Agent Plugins format yet');
});

test('a refused source names its cause, and leaves the open plugin as it was', async ({ app, page }) => {
  await app.open();
  await app.pick('bad.zip', rawZip(entriesOf(plugin()).map((entry) => ({ ...entry, declared: { crc: 1 } }))));
  await expect(page.getByText('wrong checksum')).toBeVisible();
  await app.expectStatuses({ 'plugin:release-notes': 'loaded' });
});

test('long work shows progress, and can be cancelled', async ({ app, page }) => {
  await app.open();
  const links = Array.from({ length: 40_000 }, (_item, index) => ({ name: `l${index}`, data: 'x', mode: 0o120777 }));
  await app.pick('slow.zip', rawZip([...entriesOf(plugin()), ...links]));
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0/);
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await app.expectStatuses({ 'plugin:release-notes': 'loaded' });
});

test('rows, the editor and the tree follow each other', async ({ app }) => {
  await app.open();
  await app.button(/^tracker/).click();
  await expect(app.file('mcp.json')).toHaveAttribute('aria-selected', 'true');
  await expect(app.outcome('server', 'tracker')).toContainText('https://tracker.example.com/mcp');
  await app.clickLine('"command"');
  await expect(app.outcome('server', 'changelog')).toHaveAttribute('data-selected');
  await expect(app.outcome('server', 'changelog')).toContainText('node /plugins/release-notes/server.js');
  await app.tile('claude-code').click();
  await expect(app.file('mcp.json').getByRole('img', { name: 'is ignored' })).toBeVisible();
});

test('a secret is masked outside the editor', async ({ app }) => {
  await app.openPlugin(withServer(local({ env: { API_KEY: 'q7Lm2Xv9Rt4Bn8Kd3Wc6' } })));
  await expect(app.outcome('server')).toContainText('API_KEY=••••••');
});

test('many entries are grouped by cause, filtered, and drawn only in view', async ({ app, page }) => {
  const skills = Array.from({ length: 300 }, (_item, index) => [
    `skills/s${index}/SKILL.md`,
    index < 14 ? greet() : skill(`s${index}`, 'Does it.'),
  ]);
  await app.openPlugin(plugin(Object.fromEntries(skills)));
  await expect(app.button(/^14 skipped: the name does not match the folder/)).toBeVisible();
  await app.button('286 load').click();
  await app.expectStatuses({ 'skill:s100': 'loaded' });
  expect(await app.outcome('skill').count()).toBeLessThan(60);
  await app.button('Name each after its folder…').click();
  await app.button('Apply 14 fixes').click();
  await expect(app.verdict).toContainText('All 300');
  await page.getByRole('textbox', { name: 'Filter 300 skills' }).fill('s299');
  await expect(app.outcome('skill')).toHaveCount(1);
});

test('binary files and links get a view of their own', async ({ app, page }) => {
  await app.openPlugin({ ...withManifest({}), 'a.bin': Uint8Array.of(0, 255), out: { link: '../x' } });
  await app.file('a.bin').click();
  await expect(page.getByText('A binary file')).toBeVisible();
  await app.file('out').click();
  await expect(page.getByText('so a client will not follow it')).toBeVisible();
});

test('a SKILL.md dropped on skills/ gets its folder, and a file of the open one’s name replaces it', async ({
  app,
}) => {
  await app.openPlugin({ ...MIXED, 'notes.txt': Buffer.from('café', 'latin1') });
  const folder = writeFolder({ 'SKILL.md': skill('new', 'Does it.'), 'notes.txt': 'café' });
  await app.drop([join(folder, 'SKILL.md')], app.file('skills'));
  await app.expectStatuses({ 'skill:new': 'loaded' });
  await app.file('notes.txt').click();
  await app.drop([join(folder, 'notes.txt')]);
  await app.button('Replace').click();
  await expect(app.lines).toHaveText('café');
});

test('a zip that is dropped with another file can be opened by itself', async ({ app }) => {
  await app.open();
  await app.drop([writeScratch('a.zip', zipOf(MIXED)), writeScratch('a.zip.sha256', '')]);
  await expect(app.dialog).toContainText('a.zip.sha256');
  await app.button('Open only a.zip').click();
  await app.expectStatuses(MIXED_STATUSES);
});

test('a zip in a zip is named', async ({ app }) => {
  await app.openPlugin({ 'inner.zip': zipOf(plugin()) });
  await expect(app.outcome('plugin')).toContainText('the archive inner.zip');
});

test('lone files of other spellings are judged as they are', async ({ app }) => {
  await app.openPlugin(plugin());
  await app.drop([
    writeScratch('.mcp.json', '{}'),
    writeScratch('skill.md', greet()),
    writeScratch('hooks.json', '{}'),
  ]);
  await app.button('Add to the plugin').click();
  await app.expectStatuses({
    'path:.mcp.json': 'ignored',
    'path:skills/greet/skill.md': 'ignored',
    'path:hooks.json': 'ignored',
  });
});

test('a lone file opens by itself when no plugin is open', async ({ app, page }) => {
  await page.goto('./#rules');
  await app.pick('plugin.json', manifest());
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
});

test('of two files for one path, the user chooses', async ({ app }) => {
  await app.openPlugin(plugin());
  await app.drop([writeScratch('mcp.json', mcp({ a: remote() })), writeScratch('mcp (1).json', mcp({ b: remote() }))]);
  await app.button(/^1\. mcp\.json/).click();
  await app.button('Add to the plugin').click();
  await app.expectStatuses({ 'server:a': 'loaded' });
});

test('a folder that is dropped on a row goes where the user says', async ({ app }) => {
  await app.openPlugin(withSkill(greet()));
  const skills = writeFolder({ 'one/SKILL.md': skill('one', 'Does it.'), 'greet/a.md': '', 'docs/a.md': '' });
  await app.drop([join(skills, 'one')], app.file('skills/greet/SKILL.md'));
  await expect(app.button('Add to skills/greet/')).toBeVisible();
  await app.button('Add to skills/').click();
  await app.expectStatuses({ 'skill:one': 'loaded', 'skill:greet': 'loaded' });
  await app.drop([join(skills, 'greet')], app.file('skills/greet'));
  await app.button('Add to skills/').click();
  await expect(app.file('skills/greet/a.md')).toBeVisible();
  await app.drop([join(skills, 'docs')], app.file('plugin.json'));
  await app.button('Add to the top folder').click();
  await expect(app.file('docs/a.md')).toBeVisible();
  await app.drop([writeFolder(withManifest({ name: 'another' }))], app.file('skills'));
  await app.button('Open separately').click();
  await app.expectStatuses({ 'plugin:another': 'loaded' });
});

test('a drop waits for an open question, and neither is lost', async ({ app }) => {
  await app.openPlugin(withServer(remote()));
  await app.pick('mcp.json', mcp({ first: remote() }));
  await expect(app.dialog).toContainText('already has mcp.json');
  await app.drop([writeScratch('plugin.json', manifest({ name: 'second' }))], app.dialog);
  await expect(app.dialog).toContainText(/already has mcp\.json.*will read plugin\.json after/);
  await app.button('Replace').click();
  await expect(app.dialog).toContainText('already has plugin.json');
  await app.button('Replace').click();
  await app.expectStatuses({ 'server:first': 'loaded', 'plugin:second': 'loaded' });
});

test('a drop that waited asks before it goes into another plugin', async ({ app }) => {
  await app.openPlugin(plugin());
  await app.pick('again.zip', zipOf(MIXED));
  await expect(app.dialog).toContainText('Update this workspace?');
  await app.drop([writeScratch('SKILL.md', skill('late', 'Does it.'))], app.dialog);
  await expect(app.dialog).toContainText('after you answer');
  await app.button('Open separately').click();
  await app.button('Continue').click();
  await app.button('Add to the plugin').click();
  await app.expectStatuses({ ...MIXED_STATUSES, 'skill:late': 'loaded' });
});

test('Compare asks which of several plugins is meant, and a drop asks before it closes that list', async ({
  app,
  page,
}) => {
  await app.openPlugin(plugin());
  await app.button('Compare with…').click();
  await expect(app.dialog).toBeVisible();
  await app.pick('all.zip', zipOf({ 'a/plugin.json': manifest(), 'b/plugin.json': manifest() }));
  await expect(page.getByRole('option')).toHaveCount(2);
  await app.drop([writeScratch('SKILL.md', greet())], app.dialog);
  await app.button('Cancel').click();
  await page.getByRole('option').first().click();
  await expect(app.dialog).toContainText('Compared with all.zip');
});

test('a dropped file needs a name that works on every system', async ({ app, page }) => {
  await app.openPlugin(plugin({ 'README.md': '' }));
  await app.drop([writeScratch('readme.md', '')], app.file('plugin.json'));
  await expect(page.getByRole('alert').filter({ hasText: 'README.md is already there' })).toBeVisible();
  await expect(app.file('readme.md')).toHaveCount(0);
});

test('a zip from Windows keeps its verdict through a new file and a download', async ({ app }) => {
  await app.open();
  await app.pick('a.zip', windowsZipOf(withServer(local({ command: './bin/run.sh' }), { 'bin/run.sh': SCRIPT })));
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  await app.choose('Add', 'New file');
  await app.submitName('notes.md');
  await expect(app.file('notes.md')).toBeVisible();
  expect(cli('check', '--fail-on', 'warning', (await app.download()).path).status).toBe(0);
});

test('a folder that cannot be read is left out if the user agrees, unless loading needs it', async ({ app, page }) => {
  // Permissions do not bind root, so listing any folder called `locked` is made to fail as it would for a user.
  await page.addInitScript(`{
    const { webkitGetAsEntry } = DataTransferItem.prototype;
    DataTransferItem.prototype.webkitGetAsEntry = function () {
      const entry = webkitGetAsEntry.call(this);
      const folders = Object.getPrototypeOf(entry);
      const { createReader } = folders;
      folders.createReader = function () {
        return this.name === 'locked' ? { readEntries: (_done, fail) => fail() } : createReader.call(this);
      };
      return entry;
    };
  }`);
  await app.open();
  await app.drop([writeFolder({ ...MIXED, 'skills/locked/SKILL.md': greet() })]);
  await expect(page.getByText('could not read demo/skills/locked')).toBeVisible();
  await expect(page.getByText('demo was not opened')).toBeVisible();
  await app.drop([writeFolder({ 'locked/a': '' })], app.file('skills'));
  await app.button('Add to skills/').click();
  await expect(page.getByText('Nothing was added')).toBeVisible();
  await app.drop([writeFolder({ ...MIXED, 'locked/a': '' })]);
  await expect(app.dialog).toContainText('demo/locked');
  await app.button('Open without them').click();
  await app.expectStatuses(MIXED_STATUSES);
  await expect(app.file('locked')).toHaveCount(0);
});
