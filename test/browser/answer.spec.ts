import { CLAUDE_MARKET, entry, listedPlugin, market, under } from '../../src/content/clients/repositories/samples.ts';
import { greet, manifest, remote, withServer } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';

const SKILL = { 'skills/greet/SKILL.md': greet() };
const CLAUDE = {
  ...SKILL,
  '.claude-plugin/plugin.json': '{"name":"own"}',
  'commands/run.md': '---\ndescription: Runs.\n---\nRun $ARGUMENTS.\n',
};

test('a plugin in another format opens on the clients, one click from the specification', async ({ app, page }) => {
  await app.openPlugin(CLAUDE);
  await expect(app.verdict).toContainText('Codex loses parts. It is not in the Agent Plugins format yet.');
  await expect(page.getByRole('tab')).toHaveText(['What loads', 'Clients', 'Context', 'Review', 'Steps']);
  await expect(app.tile('full')).toHaveText('Specification Other format');
  await expect(page.getByRole('table')).toContainText('$ARGUMENTS');
  await expect(page.getByRole('columnheader', { name: 'Spec' })).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'fails' })).toHaveCount(0);
  await expect(app.file('skills/greet/SKILL.md')).toBeVisible();
  await expect(page.getByRole('tree').getByRole('img')).toHaveCount(0);
  expect(await app.verdict.locator('strong').innerText()).toMatch(/\.\nCodex loses parts\.$/);
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Review' }).click();
  await expect(page.getByRole('tree').getByRole('img')).toHaveCount(0);
  await page.reload();
  await app.button('Why?', app.verdict).click();
  await expect(app.verdict).toContainText('The plugin is rejected');
  await expect(page.locator('[data-rule="manifest/missing"]')).toBeVisible();
  await expect(page.getByRole('tree').getByRole('img').first()).toBeVisible();
});

test('Context of a plugin in another format starts with the client that loads most', async ({ app, page }) => {
  await app.openPlugin(CLAUDE);
  await expect(app.verdict).toContainText('Codex loses parts');
  await page.getByRole('tab', { name: 'Context' }).click();
  await expect(app.tile('github-copilot')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('tabpanel')).toContainText('In Copilot, with no other plugin installed');
  await app.tile('codex').click();
  await expect(page.getByRole('tabpanel')).toContainText('In Codex, with no other plugin installed');
  await app.tile('full').click();
  await expect(app.verdict).toContainText('The plugin is rejected');
});

test('the overview says why a client loses parts, and leads to that client’s result', async ({ app, page }) => {
  await app.openPlugin({ ...under('a', CLAUDE), ...under('b', CLAUDE) });
  const loss = page.locator('[data-cause="client/refuses"]');
  await expect(loss).toContainText('Loss Codex drops 2 commands: an argument 2 plugins');
  await app.button('Show the files', loss).click();
  await expectAccessible(page);
  await app.button(/^b\/commands\/run\.md/, loss).click();
  await expect(app.tile('codex')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('tabpanel')).toContainText('$ARGUMENTS');
  await expect(page.locator('body')).not.toBeFocused();
});

test('an embed leads with the clients too, and has a way back from the specification', async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('./?embed#example/convert');
  await expect(page.getByRole('table')).toBeVisible();
  await expectAccessible(page);
  await app.button('Why?', app.verdict).click();
  await app.expectStatuses({ plugin: 'failed' });
  await app.button('See real clients').click();
  await expect(app.verdict).toContainText('All of it loads in Claude Code');
});

test('a refused marketplace is no problem of each plugin in it', async ({ app, page }) => {
  const far = entry('far', { source: { source: 'url', url: 'https://github.com/acme/far.git' } });
  await app.openPlugin({ ...listedPlugin(), [CLAUDE_MARKET]: market([entry(), far]) });
  await expect(page.locator('[data-total=openclaw]')).toContainText('OpenClaw installs nothing. It refuses');
  await expect(app.button('With problems (0)')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Overview' })).not.toContainText('conform');
  await expectAccessible(page);
  await page.locator('[data-entry=demo] [data-column=full] button').click();
  await expect(app.verdict).toContainText('The plugin is rejected');
});

test('a plugin that loads everywhere is offered Convert, and opens from an overview without the editor', async ({
  app,
  page,
}) => {
  await app.openPlugin({
    'plugins/demo/.claude-plugin/plugin.json': '{"name":"demo"}',
    'plugins/demo/skills/greet/SKILL.md': greet(),
    [CLAUDE_MARKET]: market([entry('demo', { source: './plugins/demo' })]),
  });
  await expect(page.locator('[data-entry=demo] [data-column=full]')).toContainText('Other format');
  await app.plugin('plugins/demo').click();
  await expect(app.button('Show the editor')).toBeVisible();
  await app.button('Convert…').click();
  await expect(app.effect('full')).toContainText('conforms');
});

test('the reason for a loss goes with the loss, and comes back with Undo', async ({ app, page }) => {
  await app.open('./#example/convert');
  const open = page.getByRole('table').getByRole('button', { expanded: true });
  await expect(open).toContainText('Cannot start');
  await app.button('Make it load everywhere…').click();
  await app.button('Apply').click();
  await expect(app.verdict).toContainText('conforms');
  await expect(open).toHaveCount(0);
  await app.button('Undo').first().click();
  await expect(open).toContainText('Cannot start');
});

test('no edit changes the tab', async ({ app, page }) => {
  await app.openPlugin({ ...SKILL, 'plugin.json': manifest() });
  await app.replaceText('{"name":"own"}');
  await expect(app.tile('full')).toContainText('Other format');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('What loads');
});

test('the example of a rule shows its finding, whatever the format', async ({ app, page }) => {
  await app.open('./#rule/manifest/no-schema/failing');
  await expect(page.locator('[data-rule="manifest/no-schema"]')).toBeVisible();
});

test('a client that loses something says why, beside the way to mend it', async ({ app, page }) => {
  await app.openPlugin(withServer(remote()));
  const losses = page.getByRole('list', { name: 'What other clients lose' });
  await expect(losses).toHaveText(/^Claude Code .* does not look for mcp\.json/);
  await expect(losses).toBeInViewport();
  await expectAccessible(page);
  await app.button('Make it load everywhere…').click();
  await expect(app.effect('claude-code')).toContainText('1 of 1');
});

test('long counts do not cut the More tile', async ({ app }) => {
  const skills = Array.from({ length: 120 }, (_one, at) => [`skills/s${at}/SKILL.md`, greet()]);
  await app.openPlugin({ ...CLAUDE, ...Object.fromEntries(skills) });
  await expect(app.tile('claude-code')).toContainText('of 122');
  const label = app.button('More clients').locator('span');
  expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
