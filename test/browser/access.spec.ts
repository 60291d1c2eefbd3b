import { greet, local, manifest, mcp, remote, skill, withManifest } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { writeScratch } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import { zipOf } from '../support/zips.ts';

const EVERY_STATE = {
  ...withManifest({ colour: 'red', version: 'one' }),
  ...Object.fromEntries(
    Array.from({ length: 14 }, (_item, index) => [
      `skills/s${index}/SKILL.md`,
      index < 2 ? greet() : skill(`s${index}`, 'Does it.'),
    ]),
  ),
  'mcp.json': mcp({ a: local({ env: { A: '${A}' } }), b: remote({ type: 'http' }) }),
  'commands/a.md': '',
};

// The other tests run in the light theme at 1440 px.
for (const [colorScheme, width] of [
  ['dark', 1440],
  ['light', 768],
  ['dark', 390],
] as const) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test('the workbench has no axe violation', async ({ app, page }) => {
      await app.open();
      await app.button('the manifest').click();
      await app.expectStatuses({ plugin: 'failed' });
      await expect(width === 390 ? app.verdict : app.lines).toBeVisible();
      await expectAccessible(page);
      await app.pick('states.zip', zipOf(EVERY_STATE));
      await app.expectStatuses({ 'server:b': 'failed' });
      await expectAccessible(page);
      await app.button('Fix all').click();
      await expect(app.dialog).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      if (width < 1440) await app.button('Files').click();
      await app.button('Add').click();
      await expect(app.menuItem('Add skill')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expectAccessible(page);
      await app.file('mcp.json').click();
      await expectAccessible(page);
    });
  });
}

test('the dialogs that no other test holds to axe have no violation', async ({ app, page }) => {
  const dialogs: [title: string, open: () => Promise<unknown>][] = [
    ['New plugin', () => app.button('New').click()],
    ['blocked the clipboard', () => app.choose('Copy report', 'As JSON')],
    ['Workspaces', () => app.choose(/^Workspace/, 'Rename, duplicate')],
    ['Compare with', () => app.button('Compare with…').click()],
    ['Add skill', () => app.choose('Add', 'Add skill')],
    ['New file', () => app.choose('Add', 'New file')],
    ['New symlink', () => app.choose('Add', 'New symlink')],
    ['Rename', () => app.choose('Actions for this file', 'Rename')],
    ['Move', () => app.choose('Actions for this file', 'Move')],
    [
      'first',
      async () => {
        await app.button('Compare with…').click();
        await app.drop(
          [
            writeScratch(
              'two.zip',
              zipOf({ 'a/plugin.json': manifest({ name: 'first' }), 'b/plugin.json': manifest({ name: 'second' }) }),
            ),
          ],
          app.dialog,
        );
        await expect(app.dialog.getByRole('listbox')).toBeVisible();
      },
    ],
    ['already has', () => app.pick('plugin.json', manifest({ name: 'other' }))],
  ];
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.openPlugin(withManifest({}));
  await page.evaluate(() => {
    navigator.clipboard.writeText = navigator.clipboard.write = () => Promise.reject(new Error('Blocked'));
  });
  for (const [title, open] of dialogs) {
    await open();
    await expect(app.dialog).toContainText(title);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(app.dialog).toBeHidden();
  }
  await page.goto('./#nowhere');
  await expect(page.getByText('does not recognise')).toBeVisible();
  await expectAccessible(page);
});

test('the theme starts from the system’s, and a choice is kept', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 27)');
  await app.button('Switch to the light theme').click();
  await page.reload();
  await expect(page.locator('.monaco-editor').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('a phone edits in a plain text area, with the verdict in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await app.open();
  await app.button('Editor').click();
  const area = page.getByRole('textbox', { name: 'Text of plugin.json' });
  await expect(area).toHaveCSS('font-size', '16px');
  await area.fill('{');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'rejected');
  await expect(app.verdict).toBeInViewport();
  await app.button('Undo').click();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'loads');
  await expect(page.locator('.monaco-editor')).toHaveCount(0);
});
