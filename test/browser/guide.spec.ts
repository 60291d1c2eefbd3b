import type { Page } from '@playwright/test';
import { manifest, withManifest } from '../../src/content/samples.ts';
import { SECTIONS } from '../../src/core/spec/sections.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const pane = (page: Page) => page.getByRole('complementary', { name: 'Guide' });
const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
const BAD_NAME = withManifest({ name: 'My Plugin' });

test('a § opens its guide beside the result, by keyboard, and the guide follows typing', async ({ app, page }) => {
  await app.openPlugin(BAD_NAME);
  const address = page.url();
  await expect(link(page, '§5.5')).toHaveAttribute('href', '#spec/5.5');
  await link(page, '§5.5').press('Enter');
  await expect(pane(page).locator(':focus')).toContainText('not the official text');
  await expect(link(page, 'Official text')).toHaveAttribute('href', SECTIONS['5.5'].url);
  await expect(part(page, 'In the open plugin')).toContainText('Rejected');
  await expect(part(page, 'Try it')).toContainText('Lesson: Names');
  await expect(part(page, 'Related rules')).toContainText('The name is not allowed');
  await expect(app.verdict).toBeInViewport();

  // Without a key between them, two quick presses of Enter count as one.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(link(page, 'Part of: The manifest')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(pane(page).getByRole('heading', { level: 2 })).toHaveText('The manifest');
  await page.keyboard.press('Escape');
  await expect(pane(page)).toBeHidden();
  await expect(link(page, '§5.5')).toBeFocused();

  await page.keyboard.press('Enter');
  await app.replaceText(manifest());
  await expect(part(page, 'In the open plugin')).toContainText('No finding here.');
  expect(page.url()).toBe(address);
});

test('a § in the editor’s hover opens the guide too', async ({ app, page }) => {
  await app.openPlugin(BAD_NAME);
  // The hover shows a finding only if the editor has it by the time the mouse arrives.
  await expect(page.locator('.squiggly-error')).toBeVisible();
  await app.lines.getByText('My Plugin').hover();
  await page.locator('.monaco-hover a', { hasText: '§5.5' }).first().click();
  await expect(pane(page).getByRole('heading', { level: 2 })).toHaveText('The plugin’s name');
  await page.keyboard.press('Escape');
  await expect(part(page, 'Editor').getByRole('textbox')).toBeFocused();
});

test('the header leads to the reference, and still fits', async ({ app, page }) => {
  await app.open();
  for (const width of [640, 760, 1100]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(app.button('Share')).toBeInViewport({ ratio: 1 });
  }
  await link(page, 'Reference').click();
  await expect(page).toHaveTitle(/^Reference ·/);
  await expect(link(page, 'Guide')).toHaveAttribute('aria-current', 'page');
});

test('one search finds in the guide, the rules and the table of clients', async ({ app, page }) => {
  await page.goto('./#clients');
  await expect(page.getByRole('table')).toHaveCount(1);
  await app.button(/^Versions/).click();
  await expect(page.getByRole('table', { name: 'Versions' })).toBeVisible();
  const search = page.getByRole('textbox', { name: 'Search the reference' });
  await search.fill('byte order');
  await expect(part(page, 'Found in Guide').getByRole('link').first()).toHaveAttribute('href', /^#spec\//);
  await expect(part(page, 'Found in Rules')).toContainText('text/byte-order-mark');
  await expect(
    part(page, 'Found in Clients')
      .getByRole('row', { name: /byte-order-mark/ })
      .first(),
  ).toContainText('Rejected');
  await expectAccessible(page);
  await search.fill('zebra crossing');
  await expect(page.getByText('Nothing in the guide')).toBeVisible();
});

test('real clients are shown with their evidence, or as not tested', async ({ page }) => {
  await page.goto('./#spec/5.5');
  const clients = part(page, 'Where real clients differ');
  await expect(clients.getByRole('listitem').filter({ hasText: 'Codex' })).toContainText(
    'No difference in 1 test plugin',
  );
  await expect(clients).toContainText(/Not tested: .*Cursor/);
  const openClaw = clients.getByRole('listitem').filter({ hasText: 'OpenClaw' });
  await openClaw.getByText('1 difference').click();
  await expectAccessible(page);
  await openClaw.getByRole('link', { name: /^Seen in/ }).click();
  await expect(page).toHaveTitle(/^The name is not allowed/);
  await page.goto('./#spec/8.2');
  await expect(part(page, 'What real clients do')).toContainText(/Copilot.*com\.github\.copilot\/.*Seen in/);
  await page.goto('./#spec/7.3');
  await expect(page.getByText('only in the 1.1.0 draft')).toBeVisible();
  await expect(clients).toContainText('Not tested: no run');
});

test('the map leads to a page for every section', async ({ page }) => {
  await page.goto('./#rules');
  await link(page, 'Guide').click();
  await expect(page.locator('main li a')).toHaveCount(Object.keys(SECTIONS).length);
  await expectAccessible(page);
  await link(page, 'Local servers').click();
  await expect(page).toHaveTitle(/^Local servers \(§7\.2\.1\)/);
  for (const [id, { url }] of Object.entries(SECTIONS)) {
    await page.goto(`./#spec/${id}`);
    await expect(link(page, /^Official/)).toHaveAttribute('href', url);
  }
  await page.goto('./#spec/constructor');
  await expect(page.getByRole('alert').filter({ hasText: 'no section named' })).toBeVisible();
});

test('the guide keeps a hidden result hidden', async ({ app, page }) => {
  const plugin = part(page, 'In the open plugin');
  await page.goto('./#lesson/names');
  await link(page, '§5.5').click();
  await expect(plugin).toHaveText(/^In the open pluginThis is hidden[^.]*\.$/);
  await link(page, 'Open as a page').click();
  await expect(pane(page)).toBeHidden();
  await expect(plugin).toContainText('This is hidden');

  await page.goto('./?embed&hide-result#example/entry-fails');
  await expect(app.button('Show the result')).toBeVisible();
  await page.evaluate(() => location.assign('#spec/7.1'));
  await expect(plugin).toContainText('This is hidden');
});

const SMALL = { 'on a phone': ['', 390, 800], 'in an embed': ['?embed', 700, 420] } as const;

for (const [where, [query, width, height]] of Object.entries(SMALL)) {
  test(`${where}, the guide takes the plugin’s place until it is closed`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(`./${query}#rule/manifest/invalid-name/failing`);
    await link(page, '§5.5').click();
    await expect(part(page, 'Related rules')).toContainText('The name is not allowed');
    await expect(app.verdict).toBeHidden();
    await expectAccessible(page);
    await app.button('Close the guide').click();
    await expect(link(page, '§5.5')).toBeFocused();
    await page.keyboard.press('Enter');
    await app.button(/^plugin\.json:/, pane(page)).click();
    await expect(pane(page)).toBeHidden();
    await expect(part(page, 'Editor')).toBeVisible();
  });
}

test('a § in a dialog opens another tab, and the dialog stays', async ({ app, page, context }) => {
  await app.open();
  await app.button('a skill').click();
  await app.button('Compare with…').click();
  await app.button(/first opened/, app.dialog).click();
  const [tab] = await Promise.all([context.waitForEvent('page'), link(page, '§10.2').click()]);
  await expect(tab).toHaveTitle(/§10\.2/);
  await expect(app.dialog).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a guide that was never opened works', async ({ app, page, context }) => {
    await app.open();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await context.setOffline(true);
    await page.reload();
    await link(page, '§7.1').click();
    await expect(part(page, 'Try it')).toContainText(/Lesson: .*Example: /);
    await expect(part(page, 'Where real clients differ')).toContainText('Hermes Agent not run');
    await link(page, 'All sections').click();
    await expect(link(page, 'Placeholders')).toBeVisible();
  });
});

test('the first visit says what an Agent Plugin is', async ({ app, page }) => {
  await app.open();
  await expect(page.getByText('An Agent Plugin is a folder of skills and MCP servers')).toBeVisible();
});

test('“Back to” leads home from a rule’s example, also after a reload', async ({ app, page }) => {
  await app.openPlugin(BAD_NAME);
  const home = page.url();
  await link(page, 'Why?').click();
  await link(page, 'Open the failing example').click();
  await link(page, 'Why?').click();
  await link(page, /^Last example/).click();
  await expect(app.verdict).toBeVisible();
  await page.reload();
  await link(page, 'Why?').click();
  await link(page, /^Back to/).click();
  await expect(page).toHaveURL(home);
  await app.expectStatuses({ 'plugin:My Plugin': 'failed' });
});

test('a rule’s page has its name in the tab, and says who does what', async ({ page }) => {
  await page.goto('./#rule/client/refuses-draft/');
  await expect(page).toHaveTitle('The client does not support the draft · Agent Plugins Playground');
  await expect(page.getByText('it rejects the whole plugin')).toBeVisible();
  await page.goto('./#rule/limit/nesting');
  await expect(page.getByText('this tool’s limit', { exact: true })).toBeVisible();
  await expect(page.getByText('By the specification')).toBeHidden();
  await link(page, 'All rules').click();
  await expect(page).toHaveTitle(/^Rules ·/);
  await page.getByRole('textbox', { name: 'Search the reference' }).fill('BOM');
  await expect(link(page, /text\/byte-order-mark/)).toBeVisible();
  await page.goto('./#lesson/names/');
  await expect(page.getByRole('heading', { name: 'Names' })).toBeVisible();
  await page.goto('./#lesson/nothing');
  await expect(page).toHaveTitle(/^This link cannot be opened/);
});

test('PageDown scrolls a page on arrival, and from the header', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 2 });
  for (const [hash, title] of [
    ['examples', /^Examples ·/],
    ['rules', /^Rules ·/],
    ['reference', /^Reference ·/],
  ] as const) {
    await page.goto(`./#${hash}`);
    await expect(page).toHaveTitle(title);
    await expect(page.locator('main li').first()).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(heading).not.toBeInViewport();
  }
  await page.reload();
  await expect(heading).toBeInViewport();
  // The link to the page that is open leaves the focus in the header.
  await link(page, 'Reference').click();
  await expect(link(page, 'Reference')).toBeFocused();
  await page.keyboard.press('PageDown');
  await expect(heading).not.toBeInViewport();
});
