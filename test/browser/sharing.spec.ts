import { greet, local, mcp, plugin, skill, withServer, withSkill } from '../../src/content/samples.ts';
import { filesOf, inMemory } from '../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { decodeLink } from '../../src/sources/link/decode.ts';
import { shareLinks } from '../../src/sources/link/share.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import { expectAccessible } from '../support/axe.ts';
import { bulk } from '../support/bulk.ts';
import { writeFolder } from '../support/disk.ts';
import { hostPage } from '../support/hosts.ts';
import { expect, Playground, test } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';
import { under } from '../support/repository.ts';
import { zipOf } from '../support/zips.ts';

const hashOf = async (files: FileLiterals) =>
  (await shareLinks(filesOf(files), { open: { path: 'skills/hello/SKILL.md' } }))[0]?.hash ?? '';
const BROKEN = withSkill(greet(), 'hello');

const outcomesOf = ({ root }: Playground) =>
  root
    .locator('[data-kind]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.kind, dataset.name, dataset.status]));

async function share(app: Playground) {
  await app.button('Share').click();
  return app.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
}

test('a link gives the same outcomes and the same file in another profile', async ({ app, browser }) => {
  await app.open();
  await app.button('a skill').click();
  await app.expectStatuses({ 'skill:tag-release': 'failed' });
  const link = await share(app);
  await expect(app.dialog).toContainText(`${link.length.toLocaleString('en')} characters`);
  const other = new Playground(await browser.newPage());
  await other.open(link);
  expect(await outcomesOf(other)).toEqual(await outcomesOf(app));
  await expect(other.file('skills/tag-release/SKILL.md')).toHaveAttribute('aria-selected', 'true');
  await other.page.close();
});

test('a large plugin starts at the depth that fits, and both ends see what is left out', async ({ app, page }) => {
  const secret = 'q7Lm2Xv9Rt4Bn8Kd3Wc6';
  await app.openPlugin({
    ...withServer(local({ env: { TOKEN: secret } })),
    'skills/a/SKILL.md': skill('a', 'Does it.', bulk()),
    'README.md': 'x',
  });
  const link = await share(app);
  await expect(app.dialog.getByRole('radio', { name: /Frontmatter only/ })).toBeChecked();
  await expect(app.dialog).toContainText('The link leaves out part of 1 file and all of 1 other file.');
  await expect(app.dialog).toContainText('1 likely secret masked');
  await app.button('Close').click();
  await page.goto(link);
  await expect(page.getByText('its link left out part of 2 files and all of 1 other file')).toBeVisible();
  await app.file('mcp.json').click();
  await expect(app.lines).toContainText(`xSECRET${'x'.repeat(secret.length - 7)}`);
  await expect(page.locator('[data-rule="server/likely-secret"]')).toBeVisible();
  await app.button('Download').click();
  await expect(app.dialog).toContainText('This plugin is incomplete');

  await app.button('Cancel').click();
  await app.replaceText('{}');
  await app.pick('whole.zip', zipOf(plugin()));
  await app.button('Update').click();
  await expect(page.getByText('its link left out')).toBeHidden();
});

test('a shorter link is offered only while the default one does not fit', async ({ app }) => {
  await app.openPlugin(plugin({ 'skills/a/SKILL.md': skill('a', 'Does it.'), 'big.txt': bulk(), 'small.txt': 'x' }));
  const link = await share(app);
  const [field, depths] = [app.dialog.getByRole('textbox', { name: 'Link' }), app.dialog.getByRole('radio')];
  await expect(app.dialog).toContainText('The link leaves out the content of 2 files.');
  await expect(depths).toHaveCount(0);

  await app.dialog.getByLabel('Include all files').check();
  await expect(app.dialog).toContainText('The link includes every file.');
  await expect(app.dialog.getByRole('alert')).toContainText('may cut a link');
  await app.dialog.getByLabel('Include all files').uncheck();
  await expect(field).toHaveValue(link);

  await app.dialog.getByText('Add files…').click();
  await app.dialog.getByLabel('big.txt').check();
  await expect(app.dialog.getByRole('radio', { name: /What clients load/ })).toBeChecked();
  // A shorter link that the sender chose stays visible, so that they can go back.
  await app.dialog.getByRole('radio', { name: /Frontmatter only/ }).check();
  await app.dialog.getByLabel('big.txt').uncheck();
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
  await app.dialog.getByRole('radio', { name: /What clients load/ }).click();
  await expect(field).toHaveValue(link);
  await expect(depths).toHaveCount(0);
});

test('the options of an embed appear with Copy iframe, and change only the iframe', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('./#example/entry-fails');
  const link = await share(app);
  await expect(app.dialog.getByRole('combobox')).toHaveCount(0);
  await app.button('Embed in a page').click();
  const panel = app.dialog.getByRole('group', { name: 'Embed in a page' });
  await panel.getByLabel('Theme').selectOption('Dark');
  await panel.getByLabel('read-only').check();
  await panel.getByLabel('Hide the result').check();
  await app.button('Copy iframe', panel).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('?embed&amp;theme=dark&amp;readonly&amp;hide-result#example/entry-fails"');
  await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
  await expectAccessible(page);
});

test('when nothing fits, Share offers a zip with the same things left out, and Download stays exact', async ({
  app,
}) => {
  const files = withServer(local({ args: bulk().split(' '), env: { A: 'blue otter' } }), {
    '.env': 'A=b',
    'a.txt': 'A',
  });
  const contentsIn = async ({ bytes }: { bytes: Buffer }) => contentsOf(await readZip(new Blob([bytes])));
  await app.openPlugin(files);
  await app.button('Share').click();
  await expect(app.dialog.getByRole('alert')).toContainText('may cut a link');
  await expect(app.dialog).toContainText('Credential files are never sent: .env');
  await app.dialog.getByRole('radio', { name: /Everything/ }).check();
  const shared = await app.download(app.button('Download', app.dialog));
  expect([shared.name, await contentsIn(shared)]).toEqual([
    'demo-shared.zip',
    { 'plugin.json': files['plugin.json'], 'a.txt': 'A', 'mcp.json': expect.stringContaining('"xxxx xxxxx"') },
  ]);
  await app.button('Close').click();
  expect(await contentsIn(await app.download())).toEqual(files);
});

test('the sender sees each masked value, can put one back, and can add a file', async ({ app }) => {
  await app.openPlugin(
    withServer(local({ env: { A: 'blue otter', B: 'green heron' } }), { 'a.txt': 'first', 'b.txt': 'second' }),
  );
  await expect(app.outcome('server')).toContainText('A=blue otter');
  const sent = async () => {
    const link = await app.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
    const text =
      link && JSON.stringify(await contentsOf(inMemory((await decodeLink(1, link.split('#v1/')[1] ?? '')).root)));
    return link && ['otter', 'heron', 'first', 'second'].filter((word) => text.includes(word));
  };
  await app.button('Share').click();
  await expect.poll(sent).toEqual([]);
  await app.dialog.getByRole('checkbox', { name: 'blue otter A in mcp.json:8' }).check();
  await app.dialog.getByText('Add files…').click();
  await app.dialog.getByRole('checkbox', { name: 'b.txt' }).check();
  await expect.poll(sent).toEqual(['otter', 'second']);
  await app.dialog.getByRole('checkbox', { name: 'blue otter' }).uncheck();
  expect(await sent()).not.toContain('otter');
  await expect.poll(sent).toEqual(['second']);
});

test('one tick keeps the doubtful values, and the receiver sees which server still lacks one', async ({
  app,
  page,
}) => {
  const servers = { a: local({ env: { A: 'blue otter', B: 'green heron' } }), b: local({ env: { PIN: '4711' } }) };
  await app.openPlugin(plugin({ 'mcp.json': mcp(servers, {}).replaceAll(/\s*\n\s*/g, ' ') }));
  const masked = await share(app);
  await expect(app.dialog.getByRole('region', { name: 'likely secrets' })).toContainText('4711PIN in mcp.json:1');
  await app.dialog.getByLabel('Keep all of these').check();
  await expect(app.dialog).toContainText('0 of 2 doubtful values masked');
  await expectAccessible(page);
  const field = app.dialog.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/#v1/);
  const kept = await field.inputValue();
  await app.button('Close').click();

  await page.goto(masked);
  await expect(app.outcome('server').filter({ hasText: 'Value withheld' })).toHaveCount(2);
  await page.goto(kept);
  await expect(app.outcome('server', 'a')).not.toContainText('Value withheld');
  await app.file('mcp.json').click();
  await expect(app.lines).toContainText('otter');
  await app.lines.click();
  await page.keyboard.press('End');
  await page.keyboard.type(' ');
  await page.waitForURL(/#workspace/);
  await page.reload();
  await expect(app.outcome('server', 'b')).toContainText('Value withheld');
});

test('when no link fits, the shortest is chosen', async ({ app }) => {
  const skills = Array.from({ length: 20 }, (_, n) => [
    `skills/s${n}/SKILL.md`,
    skill(`s${n}`, bulk().slice(n * 900, (n + 1) * 900), bulk()),
  ]);
  await app.openPlugin(plugin(Object.fromEntries(skills)));
  await share(app);
  await expect(app.dialog.getByRole('alert')).toContainText('may cut a link');
  await expect(app.dialog.getByRole('radio', { name: /Frontmatter only/ })).toBeChecked();
});

test('what git ignores in a dropped folder is in neither the link nor the patch', async ({ app, page }) => {
  const folder = writeFolder({
    '.gitignore': 'private/\n',
    ...under('plugins/a', plugin({ 'skills/private/SKILL.md': skill('private', 'For Initech.') })),
  });
  await app.open();
  await app.drop([folder]);
  await page.waitForURL(/#workspace/);
  const link = await share(app);
  await expect(app.dialog).toContainText('The link leaves out 1 file that git ignores.');
  const { root } = await decodeLink(1, link.split('#v1/')[1] ?? '');
  expect(JSON.stringify(await contentsOf(inMemory(root)))).not.toMatch(/private|Initech/);
  await app.button('Close').click();

  await app.outcome('skill', 'private').getByRole('button').first().click();
  await app.clickLine('Initech');
  await page.keyboard.type(' More.');
  await app.choose(/^Workspace:/, 'Download patch');
  await expect(page.getByText('The patch leaves out 1 file that git ignores.')).toBeVisible();
});

test('a built-in example travels whole, with its made-up secret', async ({ app }) => {
  for (const address of ['./', './#rule/server/likely-secret/failing']) {
    await app.open(address);
    await app.button('Share').click();
    await app.dialog.getByLabel('Put the files in the link').check();
    await expect(app.dialog).toContainText('The link includes every file.');
    await expect(app.dialog).not.toContainText(/(secret|value)s? masked/);
    await app.button('Close').click();
  }
});

test('a copied report is masked more than the page', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.openPlugin(withServer(local({ env: { A: 'blue otter' } })));
  await app.choose('Copy report', 'As JSON');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"value": "••••••"');
});

test('a link pasted into an open tab is a workspace of its own, saved from its first edit', async ({ app, page }) => {
  await app.openPlugin(plugin({ 'mine.md': 'mine' }));
  await page.goto(`./${await hashOf(BROKEN)}`);
  await app.button('Change to hello').click();
  await page.waitForURL(/#workspace/);
  await page.reload();
  await app.expectStatuses({ 'skill:hello': 'loaded' });
  await page.goBack();
  await expect(app.file('mine.md')).toBeVisible();
});

test('a bad link says what is wrong, and shows no plugin', async ({ app, page }) => {
  const hash = await hashOf(BROKEN);
  const bad = {
    [hash.slice(0, -20)]: 'cut short',
    [`${hash.slice(0, 60)}AAAA${hash.slice(64)}`]: 'altered',
    [hash.replace('v1', 'v3')]: 'newer version',
  };
  for (const [address, says] of Object.entries(bad)) {
    await page.goto(`./${address}`);
    await expect(page.getByRole('alert').filter({ hasText: says })).toBeVisible();
    await expect(app.outcome('plugin')).toHaveCount(0);
  }
});

test('the copied iframe works on another site with no storage, and hands its edits to the playground', async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(`./${await hashOf(BROKEN)}`);
  await app.button('Share').click();
  await app.button('Embed in a page').click();
  await app.button('Copy iframe').click();
  using site = await hostPage(`${await page.evaluate(() => navigator.clipboard.readText())}<a href="#after">after</a>`);

  const reader = await browser.newPage({ serviceWorkers: 'allow' });
  const requests: string[] = [];
  reader.context().on('request', (request) => requests.push(request.url()));
  await reader.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
  });
  await reader.goto(site.url);
  const embed = new Playground(reader, reader.frameLocator('iframe').locator('body'));
  await embed.expectStatuses({ 'skill:hello': 'failed' });
  await expect(async () => {
    await reader.keyboard.press('Tab');
    await expect(reader.getByText('after')).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0] });
  expect(requests.filter((url) => /monaco|service-worker/i.test(url))).toEqual([]);

  await embed.root.getByRole('textbox').click();
  await embed.clickLine('name:');
  await reader.keyboard.press('Shift+Home');
  await reader.keyboard.type('name: hello');
  await embed.expectStatuses({ 'skill:hello': 'loaded' });
  const [tab] = await Promise.all([
    reader.context().waitForEvent('page'),
    embed.root.getByRole('link', { name: 'Open in playground' }).click(),
  ]);
  await new Playground(tab).expectStatuses({ 'skill:hello': 'loaded' });
  await embed.button('Reset').click();
  await embed.expectStatuses({ 'skill:hello': 'failed' });
  await reader.context().close();
});

test('an embed can be dark, read-only, and hide its result until a click', async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  await page.goto(`./?embed&theme=dark&readonly&hide-result${await hashOf(BROKEN)}`);
  await expect(page.getByRole('textbox')).not.toBeEditable();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('[data-status], [data-verdict], [data-mark]')).toHaveCount(0);
  await app.button('Show the result').click();
  await app.expectStatuses({ 'skill:hello': 'failed' });
  await expect(page.locator('[data-fix]')).toHaveCount(0);
});

test('ten embeds load with one worker each, and leave the page’s scrolling alone', async ({ page, baseURL }) => {
  using site = await hostPage(
    `<iframe title="x" width="700" height="420" style="display: block" src="${baseURL}?embed${await hashOf(BROKEN)}"></iframe>`.repeat(
      10,
    ),
  );
  await page.goto(site.url);
  for (let index = 0; index < 10; index++)
    await expect(page.frameLocator(`iframe >> nth=${index}`).locator('[data-verdict]')).toBeAttached();
  expect([await page.evaluate(() => scrollY), page.workers().length]).toEqual([0, 10]);
  await page.mouse.move(150, 150);
  await page.mouse.wheel(0, 600);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
});

test('edits that come from an embed are saved on arrival', async ({ app, page }) => {
  await app.open(`./?embed${await hashOf(BROKEN)}`);
  await app.button('Change to hello').click();
  const link = page.getByRole('link', { name: 'Open in playground' });
  await app.expectStatuses({ 'skill:hello': 'loaded' });
  await expect(link).not.toHaveAttribute('href', new RegExp(await hashOf(BROKEN)));
  await app.open((await link.getAttribute('href')) ?? '');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await app.open();
  await app.expectStatuses({ 'skill:hello': 'loaded' });
});
