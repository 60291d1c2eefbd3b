import { CHROME_ARGS, testBrowserPath } from '../../scripts/programs.js';
import { greet, local, manifest, mcp, plugin, remote, skill } from '../../src/content/samples.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import { writeScratch } from '../support/disk.ts';
import { HOSTILE } from '../support/hostile.ts';
import { expect, test } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';

test.use({
  launchOptions: { executablePath: testBrowserPath(), args: [...CHROME_ARGS, '--js-flags=--max-old-space-size=1024'] },
});

for (const [name, { zip, says, refused }] of Object.entries(HOSTILE)) {
  test(`${name}, with the heap capped`, async ({ app, page }) => {
    const path = writeScratch('input.zip', zip());
    await app.open();
    await page.locator('input[accept*=".zip"]').setInputFiles(path);
    if (!refused) await page.waitForURL(/#workspace/);
    await expect(
      refused
        ? page.getByRole('alert').filter({ hasText: 'was not opened' })
        : page.getByRole('region', { name: 'Result' }),
    ).toContainText(says, { timeout: 30_000 });
    await expect(app.outcome('plugin', 'release-notes')).toHaveCount(refused ? 1 : 0);
    await page.getByRole('tab', { name: 'Steps' }).click();
    await expect(page.getByText('Step 1 of')).toBeVisible();
  });
}

test('a plugin’s text never becomes markup, a link or a request', async ({ app, page }) => {
  const html = '<img src=x onerror=alert(1)>';
  const script = 'javascript:alert(1)';
  const requests: string[] = [];
  page.on('request', (request) => /\/(x|pixel)$/.test(request.url()) && requests.push(request.url()));
  page.on('dialog', (dialog) => requests.push(dialog.message()));
  await app.openPlugin({
    'plugin.json': manifest({
      version: html,
      homepage: script,
      [`![a](pixel) [b](${script})`]: 1,
      extensions: { [html]: {} },
    }),
    'mcp.json': mcp({
      [html]: local({ args: [html] }),
      a: remote({ url: script }),
      b: remote({ headers: { A: html } }),
    }),
    [`skills/${html}/SKILL.md`]: greet(),
    'skills/a/SKILL.md': skill('a', html, `![a](pixel) [b](${script})`, `allowed-tools: ${html}`),
    'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><image href="pixel"/></svg>',
    'logo.png': Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><image href="pixel"/></svg>\0'),
  });
  const expectOnlyText = () =>
    expect(
      page.locator('img[src="x"], img[src$="pixel"], a[href^="javascript"], a[data-href^="javascript"], image'),
    ).toHaveCount(0);
  for (const name of ['Steps', 'Clients', 'Context', 'Review', 'What loads']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('tabpanel')).toContainText(html);
    await expectOnlyText();
  }
  await app.file('plugin.json').click();
  await app.lines.getByText('![a]').hover();
  await expect(page.locator('.monaco-hover').first()).toContainText('![a](pixel)');
  await expectOnlyText();
  await app.file('logo.svg').click();
  await expect(app.lines).toContainText('onload');
  await app.file('logo.png').click();
  await expect(page.getByText('A binary file')).toBeVisible();
  await expectOnlyText();
  expect(requests).toEqual([]);
});

for (const [fate, end] of Object.entries({
  killed: () => self.close(),
  hung: () =>
    void setTimeout(() => {
      for (;;);
    }),
})) {
  test(`a ${fate} worker is replaced, with nothing lost`, async ({ app, page }) => {
    await app.openPlugin(plugin());
    await app.clickLine('"name"');
    // The first to start is the one that checks.
    await page.workers()[0]?.evaluate(end);
    await page.keyboard.type(',');
    expect((await contentsOf(await readZip(new Blob([(await app.download()).bytes]))))['plugin.json']).toContain(
      '"demo",',
    );
    await app.expectStatuses({ plugin: 'failed' });
    await app.button('Remove the comma').click();
    await app.expectStatuses({ plugin: 'loaded' });
  });
}
