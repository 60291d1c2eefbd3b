import { CLAUDE_MARKET, entry, listedPlugin, market } from '../../src/content/clients/repositories/samples.ts';
import { plugin } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

for (const width of [1440, 390]) {
  test(`a plugin gets a marketplace and its install commands at ${width} px`, async ({ app, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.setViewportSize({ width, height: 800 });
    await app.openPlugin(plugin());
    await page.getByRole('tab', { name: 'Clients' }).click();
    await app.button('Install commands').click();
    const commands = page.getByRole('region', { name: 'Install commands' });
    await expect(commands).toContainText('no install commands yet');

    await app.button('Add a marketplace…').dblclick();
    await app.dialog.getByLabel('Marketplace name').fill('my tools');
    await app.dialog.getByLabel('Owner').fill('Acme');
    await expect(app.dialog.getByRole('alert')).toContainText('name');
    await expect(app.button('Apply')).toBeDisabled();
    await app.dialog.getByLabel('Marketplace name').fill('tools');
    await expect(app.dialog).toContainText('After this, each client installs the plugin.');
    await expectAccessible(page);
    await app.button('Apply').dblclick();
    await expect(app.button('Add a marketplace…')).toBeHidden();

    await expect(app.button('Copy Markdown')).toBeDisabled();
    await commands.getByLabel('address').fill('https://github.com/acme/tools');
    await app.button('Copy Markdown').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /marketplace add acme\/tools\nclaude plugin install [\w-]+@tools/,
    );
    await expectAccessible(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(commands).toContainText('no install commands yet');
  });
}

test('the overview repairs a marketplace in one step', async ({ app, page }) => {
  const broken = market([entry('a', { source: 'plugins/a' })]);
  await app.openPlugin({ ...listedPlugin('a'), ...listedPlugin('b'), [CLAUDE_MARKET]: broken });
  const total = page.locator('[data-total=claude-code]');
  await app.button('Repair the marketplace…').click();
  await expect(app.dialog).toContainText('each client installs every plugin');
  await app.button('Cancel').click();
  await expect(total).toHaveAttribute('data-mark', 'failed');

  await app.button('Repair the marketplace…').click();
  await app.button('Apply').click();
  await expect(total).toHaveAttribute('data-mark', 'loaded');
  await app.button('Install commands…').click();
  await expect(app.dialog).toContainText('codex plugin add b@acme');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(total).toHaveAttribute('data-mark', 'failed');
});
