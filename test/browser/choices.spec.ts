// The searchable list, as Go to file has it.
import type { Page } from '@playwright/test';
import { plugin } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const NOTES = Array.from({ length: 130 }, (_item, index) => `notes/n${String(index).padStart(3, '0')}.md`);

const marked = (page: Page) => page.locator('[role=option][data-focused]');

test.beforeEach(async ({ app, page }) => {
  await app.openPlugin(plugin(Object.fromEntries(NOTES.map((path) => [path, `In ${path}`]))));
  await expect(app.lines).toBeVisible();
  await app.button('Go to file').click();
  await expect(marked(page)).toHaveText('plugin.json');
});

test('the arrow keys reach the end of a long list, and Enter opens a file without typing in it', async ({
  app,
  page,
}) => {
  for (const path of NOTES) {
    await page.keyboard.press('ArrowDown');
    await expect(marked(page)).toContainText(path.slice('notes/'.length));
  }
  await expect(marked(page)).toBeInViewport();
  await expect(page.getByRole('combobox')).toHaveAttribute('aria-activedescendant', /130$/);
  await page.keyboard.press('Enter');
  await expect(app.lines).toContainText('n129');
  await expect(app.button('Undo')).toBeDisabled();
});

test('the first match is marked after typing and after deleting, and the caret keeps its keys', async ({
  app,
  page,
}) => {
  await page.keyboard.type('n125');
  await expect(marked(page)).toContainText('n125');
  await page.keyboard.press('Backspace');
  await expect(marked(page)).toContainText('n120');
  await page.keyboard.press('ArrowDown');
  await expect(marked(page)).toContainText('n121');
  await page.keyboard.press('Home');
  await page.keyboard.type('md ');
  await expect(page.getByRole('combobox')).toHaveValue('md n12');
  await page.getByRole('option', { name: 'n123' }).click();
  await expect(app.lines).toContainText('n123');
});

test('it has no axe violation with or without a match, and Escape closes it', async ({ app, page }) => {
  await expectAccessible(page);
  await page.keyboard.type('nowhere\n');
  await expect(app.dialog).toContainText('Nothing matches.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(app.dialog).toBeHidden();
  await expect(app.button('Go to file')).toBeFocused();
});
