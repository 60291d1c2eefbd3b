import type { Page } from '@playwright/test';
import {
  CLAUDE_MARKET,
  CODEX_MARKET,
  entry,
  listedPlugin,
  market,
} from '../../src/content/clients/repositories/samples.ts';
import { frontmatter, plugin } from '../../src/content/samples.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { expectAccessible } from '../support/axe.ts';
import { test } from '../support/github-page.ts';
import { expect } from '../support/page.ts';
import type { Playground } from '../support/page.ts';
import { pluginNamed } from '../support/repositories.ts';
import { zipOf } from '../support/zips.ts';

const FAR = entry('far', { source: { source: 'url', url: 'https://github.com/acme/far.git' } });
const NO_DOT = { ...listedPlugin(), [CLAUDE_MARKET]: market([entry('demo', { source: 'plugins/demo' })]) };

const total = (page: Page, client = 'claude-code') => page.locator(`[data-total=${client}]`);
const cell = (page: Page, name: string, client = 'claude-code') =>
  page.locator(`[data-entry="${name}"] [data-column=${client}] button`);

async function open(app: Playground, files: FileLiterals) {
  await app.open();
  await app.pick('repo.zip', zipOf(files, 'repo-1/'));
  await expect(total(app.page)).toBeVisible();
}

test('Fix all mends a marketplace above one plugin, and the totals follow it, a reload and Undo', async ({
  app,
  page,
}) => {
  await open(app, NO_DOT);
  await expect(cell(page, 'demo')).toContainText('Cannot install');
  await app.button('Fix all…').dblclick();
  await expect(app.dialog).not.toContainText('rejected');
  await app.button('Apply 1 fix').click();
  await expect(total(page)).toContainText('installs 1 of 1, and 1 loads whole');
  await page.reload();
  await expect(cell(page, 'demo')).toContainText('1 of 1');
  await app.button('Undo').click();
  await expect(total(page)).toContainText('installs 0 of 1');
});

test('a finding opens the marketplace above its plugin, to be fixed there, with a way back', async ({ app, page }) => {
  await open(app, NO_DOT);
  await cell(page, 'demo').dblclick();
  await expect(app.tile('claude-code')).toContainText('0 of 1');
  await app.button(/^marketplace\.json:\d+$/).click();
  await expect(app.verdict).toContainText('The marketplace has 1 warning');
  await expect(page.locator('.squiggly-warning')).toHaveCount(1);
  await expect(app.outcome('plugin')).toBeHidden();
  await expectAccessible(page);
  await app.button('Change to ./plugins/demo').click();
  await expect(app.verdict).toContainText('This folder is a marketplace');
  await app.button('Back to demo').click();
  await expect(app.tile('claude-code')).toContainText('1 of 1');
  await expect(app.button('Back to demo')).toBeHidden();
  await page.getByRole('tab', { name: 'Clients' }).click();
  await expect(page.getByRole('row', { name: /Installs from this repository/ })).not.toContainText('Fails');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'What loads' }).click();
  await app.button(CLAUDE_MARKET).click();
  await expect(app.lines).toContainText('./plugins/demo');
  await app.replaceText('{ "name');
  await expect(total(page)).toContainText('installs nothing');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(total(page)).toContainText('installs nothing');
  await app.button('Overview').click();
  await app.plugin('plugins/demo').click();
  await expect(page.getByRole('row', { name: /Installs from this repository/ })).toContainText('Fails');
  await app.tile('claude-code').click();
  await expect(page.locator('[data-installed-from]')).toContainText('cannot use the marketplace');
});

test('a folder without a manifest opens as the entry that was chosen, or as the marketplace that it has', async ({
  app,
  page,
}) => {
  const names = ['aa', 'bb'];
  await open(app, {
    ...Object.fromEntries(
      names.map((name) => [`parts/${name}/SKILL.md`, frontmatter(`name: ${name}`, 'description: Helps.')]),
    ),
    [CLAUDE_MARKET]: market(
      names.map((name) => entry(name, { source: './', strict: false, skills: [`./parts/${name}`] })),
    ),
  });
  await expect(page.locator('[data-cause=stray-skills]')).toBeHidden();
  const loaded = page.locator('[data-kind=skill][data-status=loaded]');
  await cell(page, 'bb').click();
  await expect(loaded).toHaveText([/bb/]);
  await page.reload();
  await expect(loaded).toHaveText([/bb/]);
  await app.button('Overview').click();
  await total(page).getByRole('button').click();
  await expect(total(page)).toContainText('accepts the marketplace');
  await page.goBack();
  await expect(cell(page, 'bb')).toBeVisible();
  await page.goBack();
  await app.tile('claude-code').click();
  await expect(loaded).toHaveText([/bb/]);
});

test('a plugin that lists only itself opens as a plugin, and says which clients have no file', async ({
  app,
  page,
}) => {
  await app.openPlugin(plugin({ [CODEX_MARKET]: market([entry('demo', { source: './' })]) }));
  await expect(page.locator('[data-installed-from]')).toContainText(
    /As installed from \.agents.*Claude Code.* no marketplace file/,
  );
  await app.button('Overview').click();
  await expect(cell(page, 'demo')).toContainText('No marketplace');
});

test('entries from other repositories are folded, and one is fetched only when it is opened', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/far', pluginNamed('far'));
  const others = Array.from({ length: 300 }, (_item, index) => ({ ...FAR, name: `p${index}` }));
  await open(app, { [CLAUDE_MARKET]: market([...others, FAR]) });
  await expect(page.locator('[data-entry]')).toHaveCount(0);
  await app.button('301 plugins in other repositories').click();
  await expect(page.locator('[data-entry]')).toHaveCount(100);
  await page.getByLabel('Search the plugins').fill('p299');
  expect(github.fetched).toEqual([]);
  await page.getByRole('link', { name: 'Open p299 from GitHub' }).click();
  await app.expectStatuses({ 'plugin:far': 'loaded' });
  await page.goBack();
  await expect(total(page)).toContainText('301');
});

for (const [width, colorScheme] of [
  [1440, 'dark'],
  [390, 'light'],
] as const) {
  test(`a marketplace’s overview has no axe violation at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await open(app, {
      ...listedPlugin(),
      ...listedPlugin('extra'),
      [CLAUDE_MARKET]: market([entry(), entry('gone'), FAR]),
    });
    await app.button('1 plugin in another repository').click();
    await expect(page.getByRole('rowgroup').filter({ hasText: 'No client finds these' })).toContainText('extra');
    await expectAccessible(page);
    expect(
      await page.getByRole('region', { name: 'Overview' }).evaluate((one) => one.scrollWidth <= one.clientWidth),
    ).toBe(true);
  });
}
