import { withHooks } from '../../src/content/draft-samples.ts';
import { local, mcp, remote, SCRIPT, skill, withManifest } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const FILES = {
  ...withManifest({ extensions: { 'com.openai': {} } }),
  ...Object.fromEntries(
    Array.from({ length: 300 }, (_item, index) => [
      `skills/s${index}/SKILL.md`,
      skill(index < 5 ? 'other' : `s${index}`, 'Does it.'),
    ]),
  ),
  'skills/s9/scripts/run.sh': SCRIPT,
  'mcp.json': mcp({ old: remote({ type: 'sse' }), tool: local({ command: 'npx', args: ['-y', 'tool'] }) }),
};

test('a client and a reading change the result, and a link carries them', async ({ app, page }) => {
  await app.openPlugin(FILES);
  await app.choose(/^Client:/, 'ChatGPT & Codex');
  await app.expectStatuses({ 'server:old': 'ignored', 'extension:com.openai': 'loaded' });
  await app.choose(/^Client:/, 'Lenient');
  await expect(app.outcome('skills')).toContainText('300 of 300');
  await app.button('Share').click();
  const link = await app.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  await app.open(link);
  await expect(app.button('Client: ChatGPT & Codex, lenient')).toBeVisible();
  await app.expectStatuses({ 'server:old': 'ignored' });
});

for (const [width, colorScheme] of [
  [1440, 'light'],
  [390, 'dark'],
] as const) {
  test(`the matrix and the review stay readable at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await app.openPlugin(FILES);
    await page.getByRole('tab', { name: 'Clients' }).click();
    await expect(page.getByRole('rowheader')).toHaveText([
      '5 skills',
      '295 skills',
      'old server',
      'tool server',
      'com.openai namespace',
    ]);
    await app.button('Clients differ').first().click();
    await expect(page.getByText('It loads only in a lenient client')).toBeVisible();
    await app.button('Hermes Agent').click();
    await expect(app.verdict).toContainText('Hermes Agent ignores 1 component');
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Review' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(
      /no permission model.*Fetched, unpinned.*npx -y tool.*run\.sh.*an estimated [\d,]+ tokens/,
    );
    await expectAccessible(page);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByText('Step 1 of')).toBeVisible();
    await expectAccessible(page);
  });
}

test('when all clients agree, one sentence says so', async ({ app, page }) => {
  await app.open('./#example/skills');
  await page.getByRole('tab', { name: 'Clients' }).click();
  await expect(
    page.getByText('All 9 clients declare the same support for what this plugin uses: all of it loads.'),
  ).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('a draft plugin is rejected until it is previewed', async ({ app, page }) => {
  await app.openPlugin(withHooks({ Stop: [{ command: './bin/check', args: ['${PLUGIN_DATA}'] }], Later: [] }));
  await app.expectStatuses({ plugin: 'failed' });
  await app.button('Preview with the draft').click();
  await app.expectStatuses({ plugin: 'loaded', hooks: 'loaded', 'event:Later': 'failed', 'handler:Stop[0]': 'loaded' });
  await expect(app.verdict).toContainText('the 1.1.0 draft');
  await expect(page.getByText('at revision 186849af').first()).toBeVisible();
  await app.button(/^Stop\[0]/).click();
  await expect(app.outcome('handler')).toContainText('/plugins/demo/bin/check /data/demo');
  await app.button('End the preview').click();
  await app.expectStatuses({ plugin: 'failed' });
});
