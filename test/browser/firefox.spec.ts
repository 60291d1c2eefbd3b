import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { programPath } from '../../scripts/programs.js';
import { greet, withSkill } from '../../src/content/samples.ts';
import { zipOf } from '../support/zips.ts';

// Playwright cannot drive an ordinary Firefox, so Puppeteer does, over WebDriver BiDi.
test('Firefox drops, edits, shares and reloads', async ({ baseURL }) => {
  const executablePath = programPath('firefox');
  test.skip(executablePath === undefined, 'Firefox is not installed');
  test.slow();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1440, height: 800 },
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    const skillIs = (status: string) =>
      page.waitForSelector(`[data-kind=skill][data-name=greets][data-status=${status}]`);
    await page.goto(String(baseURL));
    await page.waitForSelector('[data-verdict]');

    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'plugin.zip'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...zipOf(withSkill(greet(), 'greets'))],
    );
    await skillIs('failed');
    await page.locator('.view-line ::-p-text(greet)').click();
    await page.keyboard.press('End');
    await page.keyboard.type('s');
    await skillIs('loaded');

    await page.locator('button::-p-text(Share)').click();
    const link = await page
      .locator('input[aria-label=Link]')
      .map((input) => input.value)
      .wait();
    expect(errors).toEqual([]);
    await page.reload();
    await skillIs('loaded');
    await page.goto('about:blank');
    await page.goto(link);
    await skillIs('loaded');
    // Firefox reports a script as failed when leaving the page cuts it off.
    expect(errors.filter((error) => !/error loading dynamically imported|Failed to load/.test(error))).toEqual([]);
    await page.waitForSelector('.view-line');
  } finally {
    await browser.close();
  }
});
