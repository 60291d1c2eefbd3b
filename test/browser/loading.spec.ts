// Scripts that fail to load, and browsers that are too old for them.
import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { transformWithOxc } from 'vite';
import { BROWSER_NAMES } from '../../scripts/browsers.ts';
import { expect, test } from '../support/page.ts';

/** Fails these requests until the function that it gives is called. */
async function cutOff(context: BrowserContext, files: RegExp) {
  let isCut = true;
  await context.route(files, (route) => (isCut ? route.abort() : route.continue()));
  return () => void (isCut = false);
}

async function reload(page: Page, name = 'Reload') {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()]);
}

const offer = (page: Page) => page.getByText('Part of the page could not be loaded');

test.describe('after a failed load', () => {
  const files = {
    'its own script': /\/Dialogs-.*\.js/,
    'a script that it shares with other parts': /\/picking-.*\.js/,
    'its style sheet': /\/Dialogs-.*\.css/,
  };
  for (const [what, pattern] of Object.entries(files)) {
    test(`of ${what}, Reload helps, and the work is kept`, async ({ app, page, context }) => {
      const mend = await cutOff(context, pattern);
      await app.open();
      await app.replaceText('kept');
      await app.button('Share').click();
      await expect(offer(page)).toBeVisible();
      mend();
      await reload(page);
      await expect(app.lines).toContainText('kept');
      await app.button('Share').click();
      await expect(app.dialog).toBeVisible();
      await expect(offer(page)).toBeHidden();
    });
  }

  test('repeating the action brings a dismissed offer back', async ({ app, page, context }) => {
    await cutOff(context, /\/Dialogs-.*\.js/);
    await app.open();
    await app.button('Share').click();
    await expect(offer(page)).toBeVisible();
    await app.button('Dismiss').click();
    await expect(offer(page)).toBeHidden();
    await app.button('Share').click();
    await expect(offer(page)).toBeVisible();
  });

  test('in an embed, Reload warns before it loses edits', async ({ app, page, context }) => {
    await cutOff(context, /\/MonacoEditor-.*\.js/);
    await app.open('./?embed');
    await page.getByRole('textbox').click();
    await page.getByRole('textbox').fill('not saved');
    await app.button('Reload').click();
    await expect(page.getByText('reloading would lose it')).toBeVisible();
    await expect(page.getByRole('textbox')).toHaveValue('not saved');
    await reload(page, 'Reload anyway');
  });

  test('Monaco takes over what was typed without it', async ({ app, page, context }) => {
    const mend = await cutOff(context, /\/MonacoEditor-.*\.js/);
    await app.open();
    await expect(offer(page)).toBeVisible();
    await app.file('skills/tag-release/SKILL.md').click();
    await page.getByRole('textbox', { name: 'SKILL.md' }).fill('# Typed meanwhile');
    mend();
    await reload(page);
    // The colours come from a script that itself imports Monaco.
    await expect(app.lines.locator('span[class^=mtk]:not(.mtk1)')).toContainText('Typed');
  });

  test('an address whose script failed offers to reload', async ({ page, context }) => {
    const mend = await cutOff(context, /\/closed-manifest-/);
    await page.goto('./#lesson/closed-manifest');
    await expect(page.getByText('cannot be opened')).toBeVisible();
    mend();
    await reload(page);
    await expect(page.getByRole('heading', { name: 'The closed manifest' })).toBeVisible();
  });

  test('of the worker that the page starts early, the next one takes over', async ({ app, page, context }) => {
    await context.route('**/worker-*.js', (route) => route.abort(), { times: 1 });
    await context.route('**/index-*.js', async (route) => {
      await page.waitForFunction(() => document.body && !('earlyWorker' in window));
      await route.continue();
    });
    await page.goto('./?embed');
    await expect(app.verdict).toBeVisible();
  });

  test('in the worker, Check again works', async ({ app, context }) => {
    const mend = await cutOff(context, /\/draft-[\w-]{8}\.js/);
    await app.page.goto('./#example/draft-hooks');
    await expect(app.button('Check again')).toBeVisible();
    await expect(app.page.getByText('Check your connection').first()).toBeVisible();
    mend();
    // Only a new worker is sure to fetch the script again.
    await Promise.all([app.page.waitForEvent('worker'), app.button('Check again').click()]);
    await expect(app.outcome('plugin')).toBeVisible();
  });

  test('the worker’s tools load when they are next needed', async ({ app, page, context }) => {
    const mend = await cutOff(context, /\/tools-.*\.js/);
    await app.open();
    await page.getByRole('tab', { name: 'Clients' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('Check your connection, and try again');
    mend();
    await page.getByRole('tab', { name: 'Steps' }).click();
    await page.getByRole('tab', { name: 'Clients' }).click();
    await expect(page.getByRole('table')).toBeVisible();
  });

  test('of the main script, the page says so', async ({ page, context }) => {
    await cutOff(context, /\/index-.*\.js/);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
  });
});

test.describe('an older browser', () => {
  async function expectToBeTold(page: Page, address: string) {
    await page.goto(address);
    await expect(page.getByRole('heading')).toHaveText('This browser is too old');
    for (const name of BROWSER_NAMES) await expect(page.getByRole('alert')).toContainText(name);
  }

  const lacks = {
    'URL.canParse': 'delete URL.canParse',
    'Intl.Segmenter': 'delete Intl.Segmenter',
    popovers: 'delete HTMLElement.prototype.showPopover',
    ':has()': 'CSS.supports = (query) => !query.includes(":has")',
  };
  for (const [feature, script] of Object.entries(lacks)) {
    test(`without ${feature} is told so`, async ({ page }) => {
      await page.addInitScript(script);
      await expectToBeTold(page, './');
    });
  }

  test('is told so in the page and in an embed, even if it cannot parse the main script', async ({ page }) => {
    await page.addInitScript(lacks['URL.canParse']);
    await page.route('**/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '@#!' }));
    for (const address of ['./', './?embed']) await expectToBeTold(page, address);
  });

  test('can parse the script that tells it', async ({ page }) => {
    await page.goto('./');
    const source = (await page.locator('script:not([src])').textContent()) ?? '';
    const compiledFor = async (target: string) => (await transformWithOxc(source, 'check.js', { target })).code;
    expect(await compiledFor('es2015')).toBe(await compiledFor('esnext'));
  });

  test('is named in the docs', () => {
    for (const name of BROWSER_NAMES) expect(readFileSync('README.md', 'utf8')).toContain(name);
  });
});
