import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { programPath } from '../../scripts/programs.js';
import {
  frontmatter,
  greet,
  manifest,
  mcp,
  plugin,
  SCRIPT,
  withManifest,
  withSkill,
} from '../../src/content/samples.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import { readDirectory } from '../../src/sources/node/directory.ts';
import { cli, scratchFolder, writeFolder, writeScratch } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';

async function unzipped(path: string) {
  test.skip(programPath('unzip') === undefined, 'unzip is not installed');
  const folder = scratchFolder();
  execFileSync('unzip', ['-q', path, '-d', folder], { env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  return contentsOf(await readDirectory(folder));
}

test('a plugin is built from New to a conforming download', async ({ app, page }) => {
  await app.open();
  await app.button('New').click();
  await page.getByRole('radio', { name: /^Only a manifest/ }).check();
  await app.button('Create').click();
  await app.button('Add skill').click();
  await app.submitName('Review Code');
  await expect(app.dialog.getByRole('alert')).toContainText('has a space');
  await app.submitName('review-code');
  await app.expectStatuses({ 'skill:review-code': 'loaded' });
  for (const [name, text] of Object.entries({
    local: 'npx -y acme-mcp@1.0.0',
    web: 'https://mcp.acme.dev/mcp',
    older: 'https://mcp.acme.dev/sse',
  })) {
    await app.choose('Add', 'Add MCP server');
    await app.dialog.getByLabel(/^Paste/).fill(text);
    await app.dialog.getByLabel('Name', { exact: true }).fill(name);
    await app.button('Add', app.dialog).click();
    await app.expectStatuses({ [`server:${name}`]: 'loaded' });
  }
  const { name, bytes } = await app.download();
  expect(name).toBe('my-plugin.zip');
  expect(cli('check', writeScratch(name, bytes))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Its one skill and all 3 servers load'),
  });
});

test('a broken plugin is repaired with fixes alone, and each is one undo step', async ({ app }) => {
  await app.openPlugin({
    'plugin.json': '{\n  "name": "My Tools",\n  "author": "Docs",\n}\n',
    'mcp.json': '{\n  // ours\n  "a": { "command": "npx -y tools@1" }\n}\n',
    'skills/hello/SKILL.md': frontmatter('name: greet', 'description: Use: now'),
  });
  await app.button('Why?', app.verdict).click();
  await app.button('Fix all').click();
  await expect(app.dialog.locator('ins').filter({ hasText: '"name": "my-tools"' })).toBeVisible();
  await app.button(/^Apply \d+ fixes/).click();
  await app.expectStatuses({ plugin: 'loaded', mcp: 'failed', 'skill:hello': 'failed' });
  await app.button('Remove the comment').click();
  await app.expectStatuses({ 'server:a': 'loaded' });
  await app.button('Rename the folder to greet').click();
  await expect(app.verdict).toContainText('The plugin conforms to 1.0.0.');
  for (let step = 0; step < 3; step++) await app.button('Undo').click();
  await app.expectStatuses({ 'plugin:My Tools': 'failed' });
  await expect(app.button('Undo')).toBeDisabled();
});

test('Monaco offers the quick fix, and shares one history with the page', async ({ app, page }) => {
  await app.openPlugin(withManifest({ name: 'Demo' }));
  await app.clickLine('"name"');
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('Change to demo');
  await page.keyboard.press('Enter');
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  await page.keyboard.type('_');
  await app.expectStatuses({ plugin: 'failed' });
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectStatuses({ 'plugin:Demo': 'failed' });
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
});

test('completion and hover come from the schemas', async ({ app, page }) => {
  await app.openPlugin(plugin());
  await app.clickLine('"name"');
  await page.keyboard.type(',\n"lic');
  await expect(page.locator('.suggest-widget')).toContainText('license');
  await page.keyboard.press('Tab');
  await page.keyboard.type('MIT');
  await expect(app.lines).toContainText('"license": "MIT"');
  await expect(app.verdict).toContainText('The plugin conforms');
  await app.lines.getByText('"name"').hover();
  await expect(page.locator('.monaco-hover a', { hasText: '§5.5' })).toBeVisible();
});

test('a hooks file that a manifest names has completion and hover', async ({ app, page }) => {
  const hooks = '{\n  "hooks": {\n    "stop": []\n  }\n}\n';
  await app.openPlugin(plugin({ '.cursor-plugin/plugin.json': '{ "hooks": "./mine.json" }', 'mine.json': hooks }));
  await app.file('mine.json').click();
  await app.clickLine('"stop"');
  await page.keyboard.type(',\n"afterFile');
  await expect(page.locator('.suggest-widget')).toContainText('afterFileEdit');
  await page.keyboard.press('Tab');
  await app.lines.getByText('"afterFileEdit"').hover();
  await expect(page.locator('.monaco-hover', { hasText: 'Known to Cursor.' })).toBeVisible();
});

test('a marketplace offers the repository’s plugins as sources, and has hover', async ({ app, page }) => {
  await page.goto('./#fixture/market/entries');
  await page.getByRole('button', { name: '.claude-plugin/marketplace.json' }).first().click();
  await app.clickLine('./plugins/gone');
  for (const key of ['ArrowLeft', ...Array.from('/gone', () => 'Backspace')]) await page.keyboard.press(key);
  await page.keyboard.type('/b');
  await expect(page.locator('.suggest-widget')).toContainText('./plugins/bare');
  await page.keyboard.press('Tab');
  await expect(app.lines).toContainText('"source": "./plugins/bare"');
  await app.lines.getByText('"owner"').hover();
  await expect(page.locator('.monaco-hover', { hasText: 'Who maintains the marketplace.' })).toBeVisible();
});

test('each file keeps its cursor and its scroll position', async ({ app, page }) => {
  await app.openPlugin(plugin({ 'notes.md': Array.from({ length: 300 }, (_item, line) => `line ${line}`).join('\n') }));
  await app.file('notes.md').click();
  await app.clickLine('line 1');
  await page.keyboard.press('ControlOrMeta+End');
  await app.file('plugin.json').click();
  await expect(app.lines).toContainText('demo');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(app.lines).toContainText('line 298');
  await expect(page.getByRole('textbox', { name: /^Text of notes/ })).toBeFocused();
  await page.keyboard.type('!');
  await expect(app.lines).toContainText('line 299!');
});

test('files are made, renamed, moved and deleted by mouse', async ({ app, page }) => {
  await app.openPlugin(withSkill(greet()));
  await app.choose('Add', 'New folder');
  await app.submitName('skills');
  await expect(app.dialog.getByRole('alert')).toContainText('already exists');
  await app.submitName('lib');
  await app.file('skills/greet').dragTo(app.file('lib'));
  await expect(app.outcome('skill')).toHaveCount(0);
  await app.file('skills').click({ button: 'right' });
  await app.menuItem('New symlink').click();
  await page.getByLabel('Points to').fill('../lib/greet');
  await app.submitName('greet');
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await app.drop([join(writeFolder({ 'run.sh': SCRIPT.text }), 'run.sh')], app.file('lib'));
  await app.file('lib/run.sh').click({ button: 'right' });
  await app.menuItem('Make executable').click();
  await expect(app.file('lib/run.sh').getByRole('img', { name: 'executable' })).toBeVisible();
  expect(await unzipped((await app.download()).path)).toEqual({
    'plugin.json': manifest(),
    'lib/greet/SKILL.md': greet(),
    'lib/run.sh (executable)': SCRIPT.text,
    'skills/greet': '-> ../lib/greet',
  });
});

test('files are found, renamed, moved and deleted by keyboard alone', async ({ app, page }) => {
  const { keyboard } = page;
  await app.openPlugin(withSkill(greet()));
  await expect(app.lines).toBeVisible();
  await keyboard.press('ControlOrMeta+p');
  await expect(app.dialog).toBeVisible();
  await keyboard.type('gre skill\n');
  await expect(page.getByRole('textbox', { name: /^Text of skills/ })).toBeFocused();
  await keyboard.press('Escape');
  await expect(async () => {
    await keyboard.press('Shift+Tab');
    await expect(page.getByRole('tree')).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await keyboard.press('ArrowLeft');
  await keyboard.press('F2');
  await expect(app.dialog).toBeVisible();
  await keyboard.type('hello\n');
  await app.expectStatuses({ 'skill:hello': 'loaded' });
  await keyboard.press('ArrowDown');
  await keyboard.press('Shift+F10');
  await expect(app.menuItem('Rename')).toBeFocused();
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByLabel('To the folder')).toBeFocused();
  await keyboard.type('skills/old\n');
  await app.expectStatuses({ 'skill:old': 'loaded' });
  await keyboard.press('Delete');
  await expect(app.outcome('skill')).toHaveCount(0);
  await keyboard.press('ControlOrMeta+z');
  await app.expectStatuses({ 'skill:old': 'loaded' });
});

test('a download has the same paths, bytes, links and modes, and an edit changes only its own bytes', async ({
  app,
  page,
}) => {
  const text = `\uFEFF${mcp({}).replace('\n', '\r\n')}`;
  const files = plugin({
    'mcp.json': text,
    'bin/run': SCRIPT,
    go: { link: 'bin/run' },
    'empty/': '',
    'é ü.bin': Uint8Array.of(0, 200, 13),
    '10': '',
  });
  await app.openPlugin(files);
  const original = await contentsOf(filesOf(files));
  expect(await unzipped((await app.download()).path)).toEqual(original);
  await app.file('mcp.json').click();
  await app.clickLine('mcpServers');
  await page.keyboard.type(' ');
  expect(await unzipped((await app.download()).path)).toEqual({ ...original, 'mcp.json': text.replace('{}', '{} ') });
});

test('the report is copied as Markdown and as JSON', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.open();
  await app.choose('Copy report', 'As Markdown');
  await expect.poll(clipboard).toContain('- `tracker`: **Loads**');
  await app.choose('Copy report', 'As JSON');
  await expect.poll(clipboard).toContain('"reportVersion": 1');
});

test('a new file goes in the folder that was clicked', async ({ app }) => {
  await app.open();
  await app.file('skills/tag-release').click();
  await app.choose('Add', 'New file');
  await app.submitName('notes.md');
  await expect(app.file('skills/tag-release/notes.md')).toBeVisible();
});

test('after Fix all, the keyboard is at the verdict', async ({ app, page }) => {
  await app.open();
  await app.button('a skill').click();
  await app.button('Fix all').press('Enter');
  await expect(app.button('Apply 1 fix')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(app.button('Fix all')).toBeHidden();
  await expect(app.verdict).toBeFocused();
});
