import { agent, command, hookGroup, hooksFile } from '../../src/content/client-samples.ts';
import { withHooks } from '../../src/content/draft-samples.ts';
import { greet, local, mcp, plugin, remote, SCRIPT, skill, withManifest } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const FILES = {
  ...withManifest({ extensions: { 'com.openai': {} } }),
  ...Object.fromEntries(
    Array.from({ length: 300 }, (_item, index) => [
      `skills/s${index}/SKILL.md`,
      skill(index < 5 ? `other${index}` : `s${index}`, 'Does it.'),
    ]),
  ),
  'skills/s9/scripts/run.sh': SCRIPT,
  'mcp.json': mcp({ old: remote({ type: 'sse' }), tool: local({ command: 'npx', args: ['-y', 'tool'] }) }),
};

const LINKED = plugin({ 'skills/greet': { link: '../lib/greet' }, 'lib/greet/SKILL.md': greet() });

test('the strip follows typing, and a tile switches the boxes to its client', async ({ app }) => {
  await app.open();
  await expect(app.tile('codex')).toContainText('4 of 4');
  await expect(app.tile('claude-code')).toContainText('2 of 4');
  await app.file('skills/tag-release/SKILL.md').click();
  await app.replaceText('---\nname: tag-release\n---\n');
  await expect(app.tile('codex')).toContainText('3 of 4');
  await expect(app.tile('github-copilot')).toContainText('4 of 4');
  await app.tile('claude-code').dblclick();
  await expect(app.verdict).toContainText(/Both skills load, but not its 2 servers.*In Claude Code/);
  await app.expectStatuses({ 'skill:tag-release': 'loaded', mcp: 'ignored' });
  await app.tile('full').click();
  await app.expectStatuses({ 'skill:tag-release': 'failed', mcp: 'loaded' });
});

test('commands, agents and hooks have boxes and rows in a real client, and a fix brings the hooks back', async ({
  app,
  page,
}) => {
  await app.openPlugin({
    '.claude-plugin/plugin.json': '{"name":"demo"}',
    'commands/ship.md': command(),
    'agents/critic.md': agent('critic'),
    'hooks/hooks.json': hooksFile({ Stop: [hookGroup()] }, { $schema: 'https://example.com/hooks.json' }),
  });
  await expect(app.tile('claude-code')).toContainText('3 of 3');
  await app.tile('codex').click();
  await app.expectStatuses({ 'command:ship': 'loaded', agents: 'ignored', 'client-hooks': 'failed' });
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Clients' }).click();
  await expect(page.getByRole('row', { name: /^critic/ })).toContainText('No agents');
  await page.getByRole('row', { name: /^Stop/ }).getByRole('button', { name: 'Not reached' }).click();
  await expectAccessible(page);
  await app.button(/^Remove/).click();
  await expect(app.tile('codex')).toContainText(/2 of 3.*1 agent not supported/);
});

test('a generic client and a reading are under More, and a link carries them', async ({ app, page }) => {
  await app.openPlugin(FILES);
  await app.tile('codex').click();
  await app.expectStatuses({ 'server:old': 'ignored', 'extension:com.openai': 'loaded' });
  await app.choose(/^More clients/, 'Lenient');
  await app.choose(/^More clients/, 'Local servers only');
  await expect(app.outcome('skills')).toContainText('300 of 300');
  await app.button('Share').click();
  const link = await app.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  await app.open(link);
  await expect(app.button('More clients: Local servers only, Lenient')).toBeVisible();
  await app.expectStatuses({ 'server:old': 'ignored' });
});

test('a cell explains itself, leads to its evidence, and has a fix', async ({ app, page }) => {
  await app.openPlugin(LINKED);
  await page.getByRole('tab', { name: 'Clients' }).click();
  await app.button('Lost').first().click();
  await expect(page.getByRole('table')).toContainText(/Codex .*symlink/);
  await page.getByRole('link', { name: /^Seen in/ }).click();
  await expect(page.locator('table a[aria-current]')).toBeInViewport();
  await page.goBack();
  await app.button('Lost').first().click();
  await app.button('Replace it with a copy').click();
  await expect(app.tile('codex')).toContainText('1 of 1');
  await app.button('Install commands').click();
  await expect(page.getByRole('region', { name: 'Try it in a client' })).toContainText('claude --plugin-dir');
});

for (const [width, colorScheme] of [
  [1440, 'light'],
  [390, 'dark'],
] as const) {
  test(`the table and the review stay readable at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await app.openPlugin(FILES);
    await page.getByRole('tab', { name: 'Clients' }).click();
    await expect(page.getByRole('rowheader')).toHaveText([/^5 skills/, /^295 skills/, /^old/, /^tool/]);
    await expect(page.getByRole('columnheader').last()).toBeInViewport({ ratio: 0.99 });
    await app.button('Loads').first().click();
    await expect(page.getByText('Codex loads it although')).toBeVisible();
    await page.getByRole('checkbox', { name: 'Also show clients that we did not run' }).check();
    await expect(page.getByRole('columnheader', { name: 'VS Code read from source' })).toBeAttached();
    await expect(app.button('Unknown')).not.toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Review' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(
      /no permission model.*Fetched, unpinned.*npx -y tool.*run\.sh/,
    );
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Steps' }).click();
    await expect(page.getByText('Step 1 of')).toBeVisible();
    await expectAccessible(page);
  });
}

test('the table of rules by client can be searched, and each row has an address', async ({ app, page }) => {
  await page.goto('./#clients');
  await page.getByRole('textbox', { name: 'Search the reference' }).fill('skill/description-too-long');
  const row = page.getByRole('row').filter({ hasText: 'skill/description-too-long' });
  await expect(row.getByRole('button').nth(1)).toHaveText('Loads');
  await expect(row.getByRole('button').nth(2)).toHaveText('Skipped');
  await row.getByRole('link').click();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('table a[aria-current]')).toBeInViewport();
  await page.getByRole('link', { name: 'About the rule' }).click();
  await expect(page.getByRole('region', { name: 'What each client did' })).toContainText(/Skipped.*Loads.*Skipped/);
  await page.goBack();
  await page.getByRole('link', { name: 'Open this plugin' }).click();
  await expect(app.tile('github-copilot')).toContainText('2 of 3');
  await page.goto('./#clients/nothing');
  await expect(page.getByRole('alert')).toContainText('There is no row named');
});

test('a test repository has a row that says what each client installs, and opens at its overview', async ({
  app,
  page,
}) => {
  await page.goto('./#clients/market/entries');
  const row = page.getByRole('row').filter({ hasText: 'market/entries' });
  await expect(row.getByRole('button').nth(1)).toHaveText('Installs 2 of 3');
  await row.getByRole('button').nth(1).click();
  await expect(page.getByText('bare: It installs, and the client loads the skill')).toBeVisible();
  await page.getByRole('link', { name: 'Open this repository' }).click();
  await expect(app.plugin('plugins/bare')).toBeVisible();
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
