import type { Page } from '@playwright/test';
import { CLAUDE_MARKET, entry, market } from '../../src/content/clients/repositories/samples.ts';
import { frontmatter, greet, manifest, mcp, remote } from '../../src/content/samples.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { expectAccessible } from '../support/axe.ts';
import { writeScratch } from '../support/disk.ts';
import { test } from '../support/github-page.ts';
import { expect } from '../support/page.ts';
import type { Playground } from '../support/page.ts';
import { manyPlugins, pluginNamed, TOOLS_AS_LIST } from '../support/repositories.ts';
import { zipOf } from '../support/zips.ts';

const STRAYS = {
  'skills/greet/SKILL.md': greet(),
  'skills/bad/SKILL.md': frontmatter('name: bad'),
  'skills/linked': { link: '../plugins/aa/skills/greet' },
};
const REPOSITORY = {
  ...pluginNamed('aa', TOOLS_AS_LIST),
  ...pluginNamed('bb', TOOLS_AS_LIST),
  ...pluginNamed('cc'),
  'plugins/cc/mcp.json': mcp({ api: remote({ type: 'sse' }) }),
  'plugins/cc/test/broken/plugin.json': '[]',
  ...STRAYS,
};

const headline = (page: Page) => page.getByRole('region', { name: 'Overview' }).getByRole('heading', { level: 2 });
const cause = (page: Page, rule: string) => page.locator(`[data-cause="${rule}"]`);

async function open(app: Playground, files: FileLiterals = REPOSITORY) {
  await app.open();
  await app.pick('repo.zip', zipOf(files, 'repo-1/'));
  await expect(headline(app.page)).toBeVisible();
}

test('Fix all spans the plugins, and the overview follows it, Undo and Redo without going blank', async ({
  app,
  page,
}) => {
  await open(app);
  await expect(headline(page)).toHaveText('1 of 3 plugins conforms');
  await expect(cause(page, 'skill/tools-not-text')).toContainText('2 skills in 2 plugins');
  const first = await headline(page).elementHandle();
  await app.button('Fix all, in 2 plugins…').click();
  await app.button(/^Apply/).click();
  await expect(headline(page)).toHaveText('All 3 plugins conform');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(headline(page)).toHaveText('1 of 3 plugins conforms');
  await app.button('Redo').click();
  await expect(headline(page)).toHaveText('All 3 plugins conform');
  expect(await first?.evaluate((element) => element.isConnected)).toBe(true);
  await page.reload();
  await expect(headline(page)).toHaveText('All 3 plugins conform');
  await app.button('Undo').click();
  await expect(headline(page)).toHaveText('1 of 3 plugins conforms');
});

test('a cause offers each of its bulk fixes, and leaves other causes alone', async ({ app, page }) => {
  await open(app, {
    ...pluginNamed('aa', TOOLS_AS_LIST),
    'plugins/bb/plugin.json': manifest(),
    'plugins/bb/skills/x/SKILL.md': greet(),
  });
  await app.choose('Choose a fix…', 'Rename each folder');
  await app.button(/^Apply/).click();
  await expect(cause(page, 'skill/name-mismatch')).toBeHidden();
  await app.button('Join with spaces…').click();
  await app.button(/^Apply/).click();
  await expect(headline(page)).toHaveText('Both plugins conform');
});

test('Back, Forward and a reload go between the overview, a client’s view and a place', async ({ app, page }) => {
  await open(app);
  await page.locator('[data-plugin="plugins/cc"] [data-column=codex] button').click();
  await app.expectStatuses({ 'plugin:cc': 'loaded' });
  await expect(app.tile('codex')).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await cause(page, 'skill/tools-not-text').getByRole('button').first().click();
  await page.getByRole('link', { name: /About the rule/ }).click();
  await page.waitForURL(/#rule\/skill\/tools-not-text/);
  await page.goBack();
  await app.button('plugins/bb/skills/greet/SKILL.md:4').click();
  await expect(app.lines).toContainText('allowed-tools');
  await app.replaceText(greet());
  await app.button('All 4 plugins').click();
  await expect(headline(page)).toHaveText('2 of 3 plugins conform');
  await app.plugin('plugins/aa').click();
  await app.expectStatuses({ 'plugin:aa': 'loaded' });
  await page.reload();
  await app.expectStatuses({ 'plugin:aa': 'loaded' });
  await page.goBack();
  await expect(headline(page)).toBeVisible();
  await page.goBack();
  await app.expectStatuses({ 'plugin:bb': 'loaded', 'skill:greet': 'loaded' });
  await expect(app.lines).toContainText('Say hello');
  await page.goForward();
  await page.reload();
  await expect(headline(page)).toHaveText('2 of 3 plugins conform');
});

test('a nested plugin is listed apart, and counted on request', async ({ app, page }) => {
  await open(app);
  await expect(page.getByRole('rowgroup').last()).toContainText(/Not in the totals.*broken/);
  await page.getByLabel('Also count the 1 plugin inside another plugin').check();
  await expect(headline(page)).toHaveText('1 of 4 plugins conforms');
});

test('stray skills beside a single plugin are named, checked and edited', async ({ app, page }) => {
  await app.openPlugin({ ...pluginNamed('aa'), ...STRAYS });
  await expect(page.getByText('2 skills in these files are not part of any plugin')).toBeVisible();
  await app.button('Show the overview').click();
  await app.button('Check them').click();
  await expect(cause(page, 'stray-skills')).toContainText('1 of 2 skills conforms');
  await cause(page, 'skill/no-description').getByRole('button').click();
  await app.button(/^skills\/bad\/SKILL.md/).click();
  await expect(app.lines).toContainText('name: bad');
  await app.replaceText(frontmatter('name: bad', 'description: Is good now.'));
  await page.goBack();
  await expect(cause(page, 'stray-skills')).toContainText('Both skills conform');
});

test('a repository with no plugin names its skills outside skills/, until it has a manifest', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/tools', {
    'skills/greet/SKILL.md': greet(),
    '.agents/skills/bad/SKILL.md': frontmatter('name: bad'),
  });
  await app.open('./#github/acme/tools');
  const banner = page.getByText('1 skill in these files is outside skills/');
  await expect(banner).toBeVisible();
  await app.button('Show the overview').click();
  await app.button('Check them').click();
  await expect(cause(page, 'stray-skills')).toContainText('The skill does not conform');
  await page.goBack();
  await app.button('Add a plugin.json').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await expect(banner).toBeHidden();
});

test('many plugins start with those that have problems, and a search looks through them all', async ({ app, page }) => {
  await open(app, manyPlugins(120));
  const rows = page.locator('[data-plugin]');
  await expect(rows).toHaveCount(12);
  await page.getByLabel('Search the plugins').fill('p119');
  await expect(rows).toHaveText([/p119/]);
  await page.getByLabel('Search the plugins').fill('');
  await app.button('All (120)').click();
  await app.button('Show 20 more').click();
  await expect(rows).toHaveCount(120);
});

test('a newer zip updates the overview, or one plugin of it, and a lone file changes neither', async ({
  app,
  page,
}) => {
  await open(app);
  await app.pick('bb.zip', zipOf({ 'plugin.json': manifest({ name: 'bb' }) }));
  await expect(app.dialog).toContainText('another copy of bb');
  await app.button('Update').click();
  await expect(headline(page)).toHaveText('2 of 3 plugins conform');
  await app.pick('repo.zip', zipOf({ ...pluginNamed('cc'), ...pluginNamed('dd') }, 'repo-2/'));
  await expect(app.dialog).toContainText('every plugin in this workspace');
  await app.button('Update').click();
  await expect(headline(page)).toHaveText('Both plugins conform');
  await app.drop([writeScratch('plugin.json', manifest({ name: 'cc' }))], headline(page));
  await app.expectStatuses({ 'plugin:cc': 'loaded', skills: 'absent' });
  await page.goBack();
  await expect(headline(page)).toHaveText('Both plugins conform');
  await app.button('Undo').click();
  await expect(headline(page)).toHaveText('2 of 3 plugins conform');
});

for (const [what, first, second, isUpdate] of [
  ['another marketplace', ['one', 'aa', 'bb'], ['two', 'aa'], false],
  ['other plugins', ['', 'aa', 'bb', 'cc'], ['', 'aa', 'dd'], false],
  ['the same marketplace', ['one', 'aa', 'bb'], ['one', 'aa', 'dd'], true],
  ['mostly the same plugins', ['', 'aa', 'bb', 'cc'], ['', 'aa', 'bb', 'dd'], true],
] as const) {
  test(`a zip of ${what}, which shares a plugin, ${isUpdate ? 'is' : 'is not'} taken for an update`, async ({
    app,
    page,
  }) => {
    const zipWith = ([name, ...plugins]: readonly string[]) =>
      zipOf({
        ...Object.fromEntries(plugins.flatMap((one) => Object.entries(pluginNamed(one)))),
        ...(name && {
          [CLAUDE_MARKET]: market(
            plugins.map((one) => entry(one)),
            { name },
          ),
        }),
      });
    await app.open();
    await app.pick('first.zip', zipWith(first));
    await expect(page.getByText('Saved in this browser')).toBeVisible();
    await app.pick('second.zip', zipWith(second));
    await expect(isUpdate ? page.getByText('Update this workspace?') : app.button(/^Workspace: second/)).toBeVisible();
  });
}

test('plugins that cannot be read say why, and can be tried again', async ({ app, page }) => {
  await open(app);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  let isBroken = true;
  // In each new worker, reading the stored zip fails.
  await page.context().route(/\/worker-[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    const fault = isBroken ? 'Blob.prototype.arrayBuffer = () => Promise.reject(new Error());' : '';
    await route.fulfill({ response, body: `self.read = Blob.prototype.arrayBuffer; ${fault}${await response.text()}` });
  });
  await page.reload();
  await expect(headline(page)).toHaveText('3 plugins could not be checked');
  await expect(page.locator('[data-plugin="plugins/aa"]')).toContainText('has changed or been removed');
  await expect(page.getByText('No errors or warnings')).toBeHidden();
  isBroken = false;
  for (const worker of page.workers()) await worker.evaluate('Blob.prototype.arrayBuffer = self.read');
  await app.button('Try again').first().click();
  await expect(headline(page)).toHaveText('1 of 3 plugins conforms');
});

for (const [width, height, colorScheme] of [
  [1440, 900, 'light'],
  [900, 700, 'dark'],
  [390, 800, 'light'],
] as const) {
  test(`the overview has no axe violation at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await open(app, { ...REPOSITORY, ...manyPlugins(12) });
    await app.button(/^All \(\d+\)$/).click();
    await cause(page, 'skill/tools-not-text').getByRole('button').first().click();
    await app.button('Check them').click();
    await expect(cause(page, 'skill/no-description')).toBeVisible();
    await expectAccessible(page);
    expect(
      await page.getByRole('region', { name: 'Overview' }).evaluate((one) => one.scrollWidth <= one.clientWidth),
    ).toBe(true);
  });
}

test('an embed shows the overview, fetches stray skills only on request, and tries a failed one again', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/tools', REPOSITORY);
  await page.setViewportSize({ width: 700, height: 420 });
  await page.goto('./?embed#github/acme/tools');
  await expect(headline(page)).toHaveText('1 of 3 plugins conforms');
  expect(github.fetched).not.toContain('skills/bad/SKILL.md');
  github.troubles.set('skills/bad/SKILL.md', 404);
  await app.button('Check them').click();
  await expect(cause(page, 'stray-skills')).toContainText('1 of 2 skills conforms, and 1 could not be checked');
  await expectAccessible(page);
  github.troubles.clear();
  await app.button('Try again').click();
  await expect(cause(page, 'skill/no-description')).toBeVisible();
  const entries = await page.evaluate(() => history.length);
  await app.plugin('plugins/cc').click();
  await app.expectStatuses({ 'plugin:cc': 'loaded' });
  await app.button('All 4 plugins').click();
  await expect(cause(page, 'skill/no-description')).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
