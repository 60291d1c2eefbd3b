import { greet, local, manifest, remote, withManifest, withServer, withSkill } from '../../src/content/samples.ts';
import { expectAccessible } from '../support/axe.ts';
import { writeScratch } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import { zipOf } from '../support/zips.ts';

test('a conversion is previewed, can leave a change out, and is one undo step', async ({ app, page }) => {
  await app.open('./#example/convert');
  await app.button('Why?', app.verdict).click();
  await expect(app.outcome('plugin')).toContainText('Claude Code');
  await app.button('Convert…').click();
  await expect(app.dialog).toContainText(
    /Specification.*Other format.*conforms.*Cannot be carried.*WIKI_TOKEN.*Changed.*Carried over.*files change/,
  );
  await expectAccessible(page);
  await app.button(/^Options/).click();
  await app.dialog.getByRole('checkbox', { name: 'allowed-tools' }).uncheck();
  await expect(app.dialog).toContainText('Skill take-notesIt is in skills/, but does not load');
  await app.button('Convert').click();
  await app.expectStatuses({ 'plugin:team-notes': 'loaded', 'server:notes': 'loaded', 'skill:take-notes': 'failed' });
  await expect(app.button('Show the list')).toBeVisible();
  await expect(app.button('Convert…')).toBeHidden();
  await app.button('Undo').click();
  await app.expectStatuses({ plugin: 'failed' });
});

test('a long list of losses is open, and can be reopened and copied after Apply', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const servers = Array.from({ length: 12 }, (_item, index) => [
    `s${index}`,
    { command: 'a', args: [`\${V${index}}`] },
  ]);
  await app.openPlugin({
    'plugin.json': JSON.stringify({ name: 'one', logo: 'a.png', mcpServers: Object.fromEntries(servers) }),
  });
  await app.button('Why?', app.verdict).click();
  await app.button('Convert…').click();
  await expect(app.dialog.getByText('logo', { exact: true }).first()).toBeVisible();
  await app.button('Convert').click();
  await app.button('Show the list').click();
  await expectAccessible(page);
  await app.button('Copy this list').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/- `logo`: [^]*- Server `s11`: /);
});

test('a plugin in the format gets the servers that only a client has without Convert', async ({ app, page }) => {
  await app.openPlugin({ ...withManifest({}), '.mcp.json': JSON.stringify({ more: remote() }) });
  await app.expectStatuses({ plugin: 'loaded' });
  await page.getByRole('tab', { name: 'Clients' }).click();
  await app.button('Make it load everywhere…').click();
  await app.button('Apply').click();
  await page.getByRole('tab', { name: 'What loads' }).click();
  await app.expectStatuses({ 'server:more': 'loaded' });
  await expect(app.button('Convert…')).toBeHidden();
});

test('of several manifests, the user picks one', async ({ app }) => {
  await app.openPlugin({ '.claude-plugin/plugin.json': '{"name":"one"}', 'gemini-extension.json': '{"name":"two"}' });
  await app.button('Why?', app.verdict).click();
  await app.button('Convert…').click();
  await app.button(/^Options/).click();
  await app.dialog.getByRole('radio', { name: 'Gemini CLI' }).check();
  await app.button('Convert').click();
  await app.expectStatuses({ 'plugin:two': 'loaded' });
});

test('a comparison with the first state advises a step, and sets the version', async ({ app, page }) => {
  await app.open('./#example/compare');
  await app.button('Compare with…').click();
  await app.button('This plugin as first opened').click();
  await expect(app.dialog).toContainText(/major release.*not enough.*advice.*api was removed/);
  await expectAccessible(page);
  await app.button('Set version to 2.0.0').click();
  await expect(app.outcome('plugin')).toContainText('2.0.0');
});

test('a comparison starts with what is new to review, and leads to the diff', async ({ app, page }) => {
  const release = (arg: string) => withServer(local({ command: 'npx', args: [arg] }));
  await app.openPlugin(release('notes@latest'));
  await app.button('Compare with…').click();
  await app.drop([writeScratch('old.zip', zipOf(release('notes@1.2.3')))], app.dialog);
  await expect(app.dialog).toContainText(/New or changed: 1 process.*Fetched, unpinned.*patch release/);
  const news = page.getByRole('region', { name: 'Changes to review' });
  await expect(news.locator('del')).toHaveText('npx notes@1.2.3');
  await expect(news.locator('ins')).toHaveText('npx notes@latest');
  await app.button('Show the diff').click();
  await expect(news.locator('pre ins')).toContainText('"notes@latest"');
  await expectAccessible(page);
});

test('it compares with a dropped zip and with another workspace, and opens neither', async ({ app }) => {
  await app.openPlugin(withManifest({ version: '1.0.0' }));
  await app.pick('next.zip', zipOf({ ...withSkill(greet()), ...withManifest({ version: '1.1.0' }) }));
  await app.button('Open separately').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await app.button('Compare with…').click();
  await app.button(/^demo/, app.dialog).click();
  await expect(app.dialog).toContainText(/minor release.*which is enough/);
  await app.button('Close').click();
  await app.button('Compare with…').click();
  await app.drop([writeScratch('old.zip', zipOf(withManifest({ name: 'older' })))], app.dialog);
  await expect(app.dialog).toContainText(/old\.zip.*major release/);
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
});

test('a version that differs from the repository’s marketplace is told, and the user picks the right one', async ({
  app,
}) => {
  await app.open('./');
  await app.pick(
    'repo.zip',
    zipOf({
      '.claude-plugin/marketplace.json': '{"plugins":[{"name":"demo","source":"./demo","version":"1.1.0"}]}',
      'demo/plugin.json': manifest({ version: '1.0.0' }),
      'demo/.claude-plugin/plugin.json': '{"name":"demo","version":"0.9.0"}',
    }),
  );
  await app.plugin('demo').click();
  await expect(app.outcome('plugin')).toContainText('1.1.0 in ../.claude-plugin/marketplace.json');
  await app.button('Use 1.1.0 everywhere').click();
  await expect(app.outcome('plugin')).not.toContainText('marketplace.json');
  await expect(app.outcome('plugin')).toContainText('1.1.0');
});
