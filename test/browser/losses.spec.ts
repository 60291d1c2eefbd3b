import { local } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { COMMAND, LONG_SKILL, LOSING_MARKET } from '../support/losses.ts';
import { expect, test } from '../support/page.ts';

for (const width of [1440, 390]) {
  test(`Convert waits until each loss is mended or accepted, at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.openPlugin({ '.claude-plugin/plugin.json': '{"name":"demo"}', ...LONG_SKILL, ...COMMAND });
    await app.button('Why?', app.verdict).click();
    await app.button('Convert…').click();
    await expect(app.dialog).toContainText('2 things would get worse, and need your choice.');
    await expect(app.effect('codex')).toContainText('loses 1 command and part of 1 skill');
    await expect(app.dialog).toContainText(/Kept working.*com\.github\.copilot/);
    await expectAccessible(page);

    const cards = app.dialog.getByRole('radiogroup');
    await expect(cards).toHaveCount(2);
    await cards.last().getByRole('radio', { name: 'references/' }).check();
    await expect(app.dialog).toContainText('One thing would get worse');
    await expect(cards.last().getByRole('radio', { name: 'references/' })).toBeChecked();
    await expect(app.button('Convert')).toBeDisabled();

    await cards.first().getByRole('radio', { name: 'into a skill' }).check();
    await expect(app.effect('codex')).toHaveText(/2 of 2$/);
    await expect(app.dialog).not.toContainText('Kept working');

    await cards.first().getByRole('radio', { name: 'Accept the loss' }).check();
    await expect(app.dialog).toContainText('works less well in some clients, as you accepted');
    await expect(app.effect('codex')).toContainText(/loses 1 command$/);
    await app.button('Convert').dblclick();
    await expect(app.tile('codex')).toContainText('1 of 2');
    await expect(app.tile('codex')).not.toContainText('cut short');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.tile('codex')).toContainText('2 of 2');
  });
}

test('a single fix with a loss asks first, and Fix all leaves it out', async ({ app, page }) => {
  await app.openPlugin({
    'plugin.json': '{"name":"demo"}',
    '.mcp.json': JSON.stringify({ mcpServers: { tools: local() } }),
  });
  await app.button('Why?', app.verdict).click();
  const fix = page.locator('[data-fix]').filter({ hasText: '$schema' });
  await fix.dblclick();
  await expect(app.effect('github-copilot')).toContainText('loses 1 server');
  await expect(app.dialog).toContainText('Copilot would lose the server tools');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(app.dialog).toBeHidden();
  await expect(app.tile('github-copilot')).toContainText('1 of 1');

  await app.button('Fix all').click();
  await expect(app.dialog).toContainText(/Skipped fixes.*Copilot would lose/);
  await app.button('Cancel').click();

  await fix.click();
  await app.button('Apply anyway').click();
  await expect(app.tile('github-copilot')).toContainText('0 of 1');
});

test('the overview converts many plugins in one step, and holds back those with an open loss', async ({
  app,
  page,
}) => {
  await app.openPlugin(LOSING_MARKET);
  await app.button('Convert 4 plugins…').click();
  await expect(app.dialog).toContainText('1 of 4 plugins can be converted with no loss. 3 would get worse');
  await expect(app.effect('codex')).not.toContainText('loses');
  const long = app.dialog.getByRole('radiogroup', { name: 'part of' });
  await app.button('In 2 plugins', long).click();
  await expect(long).toContainText('longer: greet');
  await expectAccessible(page);

  await long.getByRole('radio', { name: 'references/' }).check();
  await app.button('Convert 3 plugins').click();
  await expect(page.getByText('All 3 plugins conform')).toBeVisible();
  await expect(app.button('Convert 1 plugin…')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.button('Convert 4 plugins…')).toBeVisible();
});
