import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const widthOf = async (page: Page, name: string) => Math.round((await pane(page, name).boundingBox())?.width ?? 0);
const expectWidth = (page: Page, name: string, width: number) => expect.poll(() => widthOf(page, name)).toBe(width);

async function drag(page: Page, name: string, distance: number) {
  const { x = 0, y = 0 } = (await page.getByRole('separator', { name }).boundingBox()) ?? {};
  await page.mouse.move(x, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + distance, y + 200, { steps: 3 });
  await page.mouse.up();
}

test('the panes are resized by mouse and by keys, down to a least width', async ({ app, page }) => {
  await app.open();
  await expectWidth(page, 'Files', 240);
  await expectWidth(page, 'Result', 540);
  await drag(page, 'Resize the files', 100);
  await expectWidth(page, 'Files', 340);
  await drag(page, 'Resize the files', -300);
  await expectWidth(page, 'Files', 170);
  await page.getByRole('separator', { name: 'Resize the result' }).press('ArrowLeft');
  await expect.poll(() => widthOf(page, 'Result')).toBeGreaterThan(540);
  await drag(page, 'Resize the result', 500);
  await expectWidth(page, 'Result', 320);
});

test('a wide tab takes the room of an idle editor, and gives back the widths that the user chose', async ({
  app,
  page,
}) => {
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  await app.open();
  await drag(page, 'Resize the result', -60);
  await tab('Clients');
  await expectWidth(page, 'Result', 1157);
  await expect(app.lines).toBeHidden();
  await expectAccessible(page);
  await app.file('mcp.json').click();
  await expectWidth(page, 'Result', 600);
  await tab('Review');
  await expectWidth(page, 'Result', 600);
  await tab('What loads');
  await tab('Context');
  await app.button('Show the editor').click();
  await app.clickLine('mcpServers');
  await page.keyboard.type(' ');
  await tab('What loads');
  await tab('Clients');
  await expectWidth(page, 'Result', 600);
  await app.button('Hide the editor').click();
  await app.button('Undo').click();
  await expectWidth(page, 'Result', 1157);
  await expectWidth(page, 'Files', 240);
});

test('a plugin in another format opens without the editor, unless it opens at a file', async ({ app, page }) => {
  await app.openPlugin({ '.claude-plugin/plugin.json': '{"name":"one"}', 'README.md': 'Hello' });
  await expect(app.button('Show the editor')).toBeVisible();
  await app.file('README.md').click();
  await app.clickLine('Hello');
  await page.keyboard.type('!');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('tabpanel', { name: 'Clients' })).toBeVisible();
  await expect(app.lines).toBeVisible();
});

test('the result’s tabs follow the arrow keys', async ({ app, page }) => {
  await app.open();
  await page.getByRole('tab', { name: 'What loads' }).press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Steps' })).toBeFocused();
  await expect(page.getByRole('tabpanel', { name: 'Steps' })).toBeVisible();
});

test('widths and folded folders outlast a smaller window, where one pane fills a phone', async ({ app, page }) => {
  await app.open();
  await drag(page, 'Resize the files', 60);
  await drag(page, 'Resize the result', -60);
  await app.file('skills').click();
  await page.setViewportSize({ width: 768, height: 800 });
  await expect(pane(page, 'Files')).toBeHidden();
  await page.setViewportSize({ width: 390, height: 800 });
  for (const name of ['Files', 'Editor', 'Result']) {
    await app.button(name, page.getByRole('navigation', { name: 'Panes' })).click();
    await expectWidth(page, name, 390);
  }
  await page.setViewportSize({ width: 1440, height: 800 });
  await expectWidth(page, 'Files', 300);
  await expectWidth(page, 'Result', 600);
  await expect(app.file('skills')).toHaveAttribute('aria-expanded', 'false');
});
