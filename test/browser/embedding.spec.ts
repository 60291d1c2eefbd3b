import type { Locator, Page } from '@playwright/test';
import { greet, local, withServer, withSkill } from '../../src/content/samples.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { createLink } from '../../src/sources/node/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { hostPage } from '../support/hosts.ts';
import { expect, test } from '../support/page.ts';

/** It opens at the plugin's last file. */
async function linkTo(files: FileLiterals, base = './?embed', line?: number) {
  const open = { path: Object.keys(files).at(-1) ?? '', line };
  return (await createLink(filesOf(files), { base, open, unmasked: true })).url;
}

const MISNAMED = withSkill(greet(), 'hello');
const WORDS = 'words that wrap\tand 日本語 and a-very/long.word/with/no/space/in/it/at/all/anywhere '.repeat(3);
const FAULT_FAR_DOWN = withServer({
  args: Array(12).fill(WORDS),
  ...local({ cwd: '../outside', env: { A: WORDS.repeat(4) } }),
});

async function middleOf(locator: Locator) {
  const { x = 0, y = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + 1, y: y + height / 2 };
}

const underline = (page: Page) => page.locator('[data-underline=error]').first();

test.use({ viewport: { width: 700, height: 420 } });

for (const [width, theme] of [
  [700, 'light'],
  [700, 'dark'],
  [360, 'light'],
  [360, 'dark'],
] as const) {
  test(`a ${theme} embed of ${width} px shows paths, colours, line numbers and the fault without Monaco`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 420 });
    await app.open(await linkTo(MISNAMED, `./?embed&theme=${theme}`));
    await expect(page.getByRole('button', { name: /^skills\/hello\/SKILL\.md/ })).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('[data-line="2"] [data-colour=key]')).toHaveText('name');
    await expect(underline(page)).toHaveText('greet');
    await expectAccessible(page);
    await expect(page.locator('.monaco-editor')).toHaveCount(0);
  });
}

test('nothing is underlined while the result is hidden', async ({ app, page }) => {
  await page.goto(await linkTo(MISNAMED, './?embed&hide-result'));
  await expect(page.locator('[data-line="2"]')).toHaveText('name: greet');
  await expect(page.locator('[data-underline]')).toHaveCount(0);
  await app.button('Show the result').click();
  await expect(underline(page)).toHaveText('greet');
});

test.describe('under a finger', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const base of ['./?embed', './'])
    test(`the underline in ${base} lies on the text that is edited, after wrapping and scrolling`, async ({
      app,
      page,
    }) => {
      await app.open(await linkTo(FAULT_FAR_DOWN, base));
      if (base === './') await app.button('Editor').tap();
      await expect(underline(page)).toHaveText('"../outside"');
      await page.evaluate(() => document.fonts.ready);
      await underline(page).evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y } = await middleOf(underline(page));
      await page.touchscreen.tap(x, y);
      const area = page.getByRole('textbox');
      const afterCaret = () => area.evaluate((one: HTMLTextAreaElement) => one.value.slice(one.selectionStart));
      await expect.poll(afterCaret).toMatch(/^"\.\.\/outside"/);
      for (const key of ['ArrowRight', 'Delete']) await page.keyboard.press(key);
      await expect(page.locator('[data-colour=string]', { hasText: '"./outside"' })).toBeInViewport();
      await expect(page.locator('[data-underline=error]')).toHaveCount(0);

      await page.keyboard.press('ControlOrMeta+End');
      for (let line = 0; line < 5; line++) await page.keyboard.press('Enter');
      await expect(page.locator('[data-line]').last()).toBeInViewport();
      expect(await area.evaluate((one) => [one.scrollTop, one.scrollHeight - one.clientHeight])).toEqual([0, 0]);
    });
});

test('the linked line is still in view after a slow font has arrived', async ({ page }) => {
  const fonts: (() => Promise<void>)[] = [];
  await page.route('**/jetbrains-mono*.woff2', (route) => void fonts.push(() => route.continue()));
  await page.goto(await linkTo(FAULT_FAR_DOWN, './?embed', 21), { waitUntil: 'commit' });
  await expect(underline(page)).toBeInViewport();
  expect(fonts).not.toEqual([]);
  await Promise.all(fonts.map((send) => send()));
  await page.evaluate(() => document.fonts.ready);
  await expect(underline(page)).toBeInViewport();
});

test('the text stays where it is when Monaco takes over', async ({ app, page }) => {
  await app.open(await linkTo(FAULT_FAR_DOWN, './?embed', 21));
  await expect(underline(page)).toBeInViewport();
  await page.evaluate(() => document.fonts.ready);
  const before = await middleOf(underline(page));
  await page.mouse.click(before.x, before.y);
  await expect(async () => {
    const after = await middleOf(app.lines.getByText('"../outside"'));
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(2);
  }).toPass({ timeout: 20_000 });
});

test.describe('the theme', () => {
  // Playwright's emulation would force one scheme on every frame.
  test.use({ colorScheme: null });

  async function openFrames(page: Page, baseURL = '') {
    const frames = ['', '&theme=light'].map((option) => `<iframe src="${baseURL}?embed${option}"></iframe>`);
    using site = await hostPage(frames.join(''));
    await page.goto(site.url);
    return async (...themes: string[]) => {
      for (const [index, theme] of themes.entries())
        await expect(page.frameLocator(`iframe >> nth=${index}`).locator('html')).toHaveAttribute('data-theme', theme);
    };
  }

  test('follows the colour scheme of a page on another site, unless the address names one', async ({
    page,
    baseURL,
  }) => {
    const expectThemes = await openFrames(page, baseURL);
    for (const scheme of ['dark', 'light', 'dark']) {
      await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
      await expectThemes(scheme, 'light');
    }
  });

  test('follows a message from that page', async ({ page, baseURL }) => {
    const expectThemes = await openFrames(page, baseURL);
    const tell = (message: unknown) =>
      page.evaluate((data) => [0, 1].forEach((index) => frames[index]?.postMessage(data, '*')), message);
    for (const message of [{ playgroundTheme: 'dark' }, null, 'light', { theme: 'light' }]) await tell(message);
    await expectThemes('dark', 'light');
    await tell({ playgroundTheme: null });
    await expectThemes('light', 'light');
  });
});
