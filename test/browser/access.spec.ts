import { greet, local, mcp, remote, skill, withManifest } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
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

for (const colorScheme of ['light', 'dark'] as const) {
  for (const width of [1440, 768, 390]) {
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
}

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
