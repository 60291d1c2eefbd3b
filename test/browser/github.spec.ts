import { EventEmitter, once } from 'node:events';
import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { CLAUDE_MARKET, entry, market } from '../../src/content/clients/repositories/samples.ts';
import { greet, local, manifest, mcp, skill } from '../../src/content/samples.ts';
import { encodeChanges } from '../../src/sources/link/encode.ts';
import { expectAccessible } from '../support/axe.ts';
import { cli, scratchFolder, writeFolder } from '../support/disk.ts';
import { test } from '../support/github-page.ts';
import { Checkout } from '../support/github.ts';
import { hostPage } from '../support/hosts.ts';
import { expect, Playground } from '../support/page.ts';
import { pluginNamed } from '../support/repositories.ts';
import { under } from '../support/repository.ts';
import { zipOf } from '../support/zips.ts';

const ONE = {
  'plugin.json': manifest(),
  'skills/greet/SKILL.md': greet(),
  'NOTES.md': 'Some notes.\n',
  'OTHER.md': 'Other notes.\n',
};

const MANY = {
  ...under('plugins/a', {
    'plugin.json': manifest({ name: 'a' }),
    'skills/pdf_tools/SKILL.md': skill('pdf-tools'),
    'skills/pdf_tools/run.sh': { text: '#!/bin/sh\n', executable: true },
  }),
  ...under('plugins/b', { 'plugin.json': manifest({ name: 'b' }), 'skills/greet/SKILL.md': greet() }),
  '.agents/skills/pdf': { link: '../../plugins/a/skills/pdf_tools' },
};

const bar = (app: Playground) => app.root.getByRole('region', { name: 'Source' });

function paste(page: Page, text: string, into = 'body') {
  return page.locator(into).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Keeps these requests from the stand-in until the function that it gives is called. */
async function hold(page: Page, pattern: string) {
  const gate = new EventEmitter();
  const released = once(gate, 'open');
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return () => gate.emit('open');
}

async function sharedLink(app: Playground) {
  await app.button('Share').click();
  const field = app.dialog.getByLabel('Link', { exact: true });
  await expect(field).toHaveValue(/#/);
  return field.inputValue();
}

test('Open takes an address, asks nothing before that, and sends only paths of the repository', async ({
  app,
  page,
  github,
}) => {
  const checkout = github.add('acme/tools', ONE);
  await app.open();
  await app.choose('Open', 'A GitHub repository');
  await expect(app.dialog).toContainText('never sent');
  await expectAccessible(page);
  await app.submitName('https://gitlab.com/acme/tools');
  await expect(app.dialog.getByRole('alert')).toContainText('not the address of a repository on GitHub');
  expect(github.requests).toEqual([]);

  await app.submitName('git@github.com:acme/tools.git');
  await expect(bar(app)).toContainText(`acme/tools ${checkout.commitOf('HEAD')?.slice(0, 7)}`);
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await app.replaceText(manifest({ description: 'My private words' }));
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await expectAccessible(page);
  expect(github.apiCalls).toBe(2);
  expect(github.fetched.toSorted()).toEqual(['plugin.json', 'skills/greet/SKILL.md']);
  for (const { method, headers } of github.requests)
    expect([method, headers.cookie, headers.referer, headers.authorization]).toEqual([
      'GET',
      undefined,
      undefined,
      undefined,
    ]);
});

test('the policy allows GitHub’s two hosts and no other', async ({ app, page }) => {
  await app.open();
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy?.match(/\S*(\*|:\/\/)[^\s;]*/g)).toEqual([
    'https://api.github.com',
    'https://raw.githubusercontent.com',
  ]);
});

test('a pasted or dropped address opens, but not in a text field, and a bare name only when confirmed', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/tools', ONE);
  github.add('acme/many', MANY);
  await app.open();
  await expect(app.lines).toBeVisible();
  await paste(page, 'https://github.com/acme/tools', '.monaco-editor .view-lines');
  await paste(page, 'skills/private-name');
  await expect(app.dialog.getByLabel('Address')).toHaveValue('skills/private-name');
  await page.keyboard.press('Escape');
  expect(github.requests).toEqual([]);

  await paste(page, 'https://github.com/acme/tools/blob/main/NOTES.md?plain=1');
  await expect(app.lines).toContainText('Some notes.');

  const session = await page.context().newCDPSession(page);
  const data = {
    items: [{ mimeType: 'text/uri-list', data: 'https://github.com/acme/many/tree/main/plugins/b' }],
    dragOperationsMask: 1,
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 20, data });
  await expect(bar(app)).toContainText('plugins/b');
  await app.expectStatuses({ 'plugin:b': 'loaded' });
});

test('a workspace keeps what it has fetched, and a file that cannot be fetched says so', async ({
  app,
  page,
  github,
}) => {
  const checkout = github.add('acme/tools', ONE);
  await app.open('./#github/acme/tools');
  await app.file('NOTES.md').click();
  await expect(app.lines).toContainText('Some notes.');
  await expect(page.getByText('Saved in this browser')).toBeVisible();

  github.repositories.clear();
  github.requests.length = 0;
  await page.reload();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
  await expect(app.lines).toContainText('Some notes.');
  expect(github.requests).toEqual([]);

  await app.file('OTHER.md').click();
  await expect(page.getByRole('region', { name: 'Editor' })).toContainText('OTHER.md could not be fetched');
  await app.button('Download').click();
  await expect(page.getByRole('alert').filter({ hasText: 'The download failed' })).toContainText(
    'OTHER.md could not be fetched',
  );
  github.repositories.set('acme/tools', checkout);
  await app.button('Try again').click();
  await expect(app.lines).toContainText('Other notes.');
});

test('a deletion says so when the other files cannot be searched, and can go ahead', async ({ app, page, github }) => {
  github.add('acme/tools', ONE);
  github.troubles.set('OTHER.md', 500);
  await app.open('./#github/acme/tools');
  await app.file('NOTES.md').click();
  await page.keyboard.press('Delete');
  await expect(app.dialog).toContainText(/not searched.*OTHER.md could not be fetched/);
  await app.button('Delete anyway').click();
  await expect(app.file('NOTES.md')).toHaveCount(0);
});

test('an edit that needs a file which cannot be fetched gives no verdict until it can', async ({ app, github }) => {
  github.add('acme/tools', { ...ONE, 'mcp.json': mcp({}), 'bin/run': { text: '#!/bin/sh\n', executable: true } });
  await app.open('./#github/acme/tools/tree/main/mcp.json');
  await expect(app.lines).toContainText('mcpServers');
  github.troubles.set('bin/run', 429);
  await app.replaceText(mcp({ a: local({ command: './bin/run' }) }));
  await expect(app.verdict).toContainText('bin/run could not be fetched');
  github.troubles.clear();
  await app.button('Check again').click();
  await app.expectStatuses({ 'server:a': 'loaded' });
});

test('each failure has its own message and the link to the zip, and can be tried again', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/tools', ONE);
  github.repositories.set('acme/empty', new Checkout(scratchFolder()));
  const problem = page.getByRole('main').getByRole('alert').last();
  const zip = problem.getByRole('link', { name: 'download GitHub’s zip' });
  for (const [name, says] of [
    ['acme/secret', 'private'],
    ['acme/empty', 'is empty'],
  ]) {
    await page.goto(`./#github/${name}`);
    await expect(problem).toContainText(says);
    await expect(zip).toHaveAttribute('href', `https://github.com/${name}/archive/HEAD.zip`);
  }
  await expectAccessible(page);
  await page.goto('./#github/acme/tools/tree/nowhere');
  await expect(problem).toContainText('no branch');
  for (const [part, trouble, says] of [
    ['/commits/', 'quota', 'in 25 minutes'],
    ['/trees/', 'truncated', 'only part of the list'],
    ['/trees/', 'cut', 'connection was lost'],
    ['SKILL.md', 'short', 'Only a part of it arrived'],
  ] as const) {
    github.troubles.clear();
    github.troubles.set(part, trouble);
    await (part === '/commits/' ? page.goto('./#github/acme/tools/tree/main') : app.button('Try again').click());
    await expect(problem).toContainText(says);
    await expect(zip).toHaveAttribute('href', 'https://github.com/acme/tools/archive/main.zip');
  }
  github.troubles.clear();
  await app.button('Try again').click();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
});

test('the zip is never of a ref that was guessed, or that GitHub does not have', async ({ page, github }) => {
  github.add('acme/tools', ONE).git('branch', 'feature/login');
  const problem = page.getByRole('main').getByRole('alert').last();
  for (const [place, spent, ref] of [
    ['feature/login/plugins', '/commits/', 'HEAD'],
    ['feature/login/skills', '/trees/', 'feature/login'],
    ['nowhere', '/trees/', 'HEAD'],
    ['v1', '/commits/', 'v1'],
  ] as const) {
    github.troubles.clear();
    github.troubles.set(spent, 'quota');
    await page.goto(`./#github/acme/tools/tree/${place}`);
    await expect(problem.getByRole('link', { name: 'zip' })).toHaveAttribute(
      'href',
      `https://github.com/acme/tools/archive/${ref}.zip`,
    );
    await expect(problem.getByText('of the default branch')).toHaveCount(ref === 'HEAD' ? 1 : 0);
  }
});

const NAMES = Array.from({ length: 60 }, (_, index) => `p${index}`);
const MARKET = {
  ...Object.fromEntries(NAMES.flatMap((name) => Object.entries(pluginNamed(name)))),
  [CLAUDE_MARKET]: market(NAMES.map((name) => entry(name))),
};

test('rows come as their files do, say that more follow, and are the same in the end', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/many', MARKET);
  const release = await hold(page, '**/plugins/p1/plugin.json');
  await page.goto('./#github/acme/many');
  const rows = page.locator('[data-plugin]');
  await expect(rows).toHaveCount(NAMES.length - 1);
  await expect(page.getByText('These are the first results')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Overview' }).getByRole('heading')).toHaveText(['Plugins']);
  await expectAccessible(page);
  const early = await rows.allTextContents();

  await app.plugin('plugins/p7').click();
  await app.expectStatuses({ 'plugin:p7': 'loaded' });
  await page.goBack();
  await expect(rows).toHaveCount(NAMES.length - 1);
  release();
  await app.button(`All (${NAMES.length})`).click();
  expect(await rows.allTextContents()).toEqual(expect.arrayContaining(early));
  expect(github.fetched.filter((path) => path === 'plugins/p7/plugin.json')).toHaveLength(1);
});

test('an address of one plugin fetches no other, and a reload stays at it', async ({ app, page, github }) => {
  github.add('acme/many', MARKET);
  await app.open('./#github/acme/many/tree/main/plugins/p7');
  await app.expectStatuses({ 'plugin:p7': 'loaded' });
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.expectStatuses({ 'plugin:p7': 'loaded' });
  expect(github.fetched.filter((path) => !path.startsWith('plugins/p7/'))).toEqual([CLAUDE_MARKET]);
});

test('an overview waits out a refusal, and a file that fails is no finding', async ({ app, page, github }) => {
  github.add('acme/many', MANY);
  github.troubles.set('plugins/a/', 'hidden');
  await page.goto('./#github/acme/many');
  await expect(page.getByText('GitHub is not sending files right now')).toBeVisible();
  github.troubles.set('plugins/a/', 500);
  const row = page.locator('[data-plugin="plugins/a"]');
  await expect(row).toContainText(/Not checked.*could not be fetched/);
  await expect(page.getByRole('region', { name: 'Problems, by cause' })).toContainText('may be incomplete');
  await expect(page.getByRole('link', { name: 'download GitHub’s zip' })).toHaveAttribute('href', /[0-9a-f]{40}\.zip$/);
  await app.button('Add to CI').click();
  await expect(app.dialog.getByRole('alert')).toContainText('could not be fetched');
  await page.keyboard.press('Escape');
  await expect(app.dialog).toBeHidden();
  github.troubles.clear();
  await app.button('Try again').click();
  await expect(row).toContainText('1 error');
});

test('the README button of a commit, a pull request or an edit leads to the default branch', async ({
  app,
  page,
  github,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const checkout = github.add('acme/tools', ONE);
  checkout.git('update-ref', 'refs/pull/12/head', 'HEAD');
  const short = checkout.git('rev-parse', '--short=7', 'HEAD');
  async function expectButton(caption: string) {
    await app.button('Share').click();
    await expect(app.dialog).toContainText(caption);
    await app.button('Copy README button').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#github\/acme\/tools\)$/);
    await page.keyboard.press('Escape');
  }
  await app.open(`./#github/acme/tools/commit/${short}`);
  await expectButton(`It opens commit ${short}`);
  await app.open('./#github/acme/tools/pull/12');
  await expect(bar(app)).toContainText('12/head');
  await expectButton('the newest commit of pull request #12');
  await app.replaceText(manifest({ name: 'edited' }));
  await app.expectStatuses({ 'plugin:edited': 'loaded' });
  await expectButton('with your changes');
});

test('Cancel and Back end a stalled opening, and leave the open plugin as it was', async ({ app, page, github }) => {
  github.add('acme/tools', ONE);
  github.troubles.set('SKILL.md', 'stall');
  await app.openPlugin({ 'plugin.json': manifest({ name: 'mine' }) });
  await page.setViewportSize({ width: 390, height: 700 });
  const address = page.url();
  const stalls = () => github.fetched.filter((path) => path.endsWith('SKILL.md')).length;
  for (const [round, leave] of [() => app.button('Cancel').click(), () => page.goBack()].entries()) {
    await paste(page, 'github.com/acme/tools');
    await expect(page.getByText(/Fetching \d+ files? for acme\/tools/)).toBeVisible();
    await expect.poll(() => [stalls(), github.open]).toEqual([round + 1, 1]);
    await expect(app.button('Cancel')).toBeInViewport({ ratio: 1 });
    await leave();
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect.poll(() => github.open).toBe(0);
    await expect(page).toHaveURL(address);
    await app.expectStatuses({ 'plugin:mine': 'loaded' });
  }
});

test('a first visit shows no empty workbench while the repository is fetched', async ({ app, page, github }) => {
  github.add('acme/tools', ONE);
  const release = await hold(page, '**/commits/*');
  await page.goto('./#github/acme/tools');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('main')).toHaveText('Opening a repository from GitHub…');
  release();
  await app.expectStatuses({ 'skill:greet': 'loaded' });
});

test('following an address again finds the untouched workspace, and never an edited one', async ({
  app,
  page,
  github,
}) => {
  github.add('acme/tools', ONE);
  await app.open('./#github/acme/tools');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const first = page.url();
  const tab = new Playground(await page.context().newPage());
  await tab.open('./#github/Acme/Tools');
  await expect(tab.page).toHaveURL(first);
  expect(github.apiCalls).toBe(3);

  await tab.replaceText(manifest({ name: 'edited' }));
  await tab.expectStatuses({ 'plugin:edited': 'loaded' });
  await tab.open('./#github/acme/tools');
  await tab.expectStatuses({ 'plugin:demo': 'loaded' });
  expect(tab.page.url()).not.toBe(first);
});

test('Check for changes updates the pinned commit, fetches only what changed, and keeps edits', async ({
  app,
  page,
  github,
}) => {
  const checkout = github.add('acme/tools', ONE);
  await app.open('./#github/acme/tools/tree/main');
  await app.button('Check for changes').click();
  await expect(page.getByText('There are no new commits')).toBeVisible();
  await app.replaceText(manifest({ name: 'edited' }));
  await app.expectStatuses({ 'plugin:edited': 'loaded' });

  const commit = checkout.commit({ 'skills/new/SKILL.md': skill('new') });
  github.requests.length = 0;
  await app.button('Check for changes').click();
  await expect(app.dialog).toContainText('A copy with your edits will be saved');
  await app.button('Update').click();
  await app.expectStatuses({ 'plugin:demo': 'loaded', 'skill:new': 'loaded' });
  await expect(bar(app)).toContainText(`main · ${commit.slice(0, 7)}`);
  expect(github.fetched).toEqual(['skills/new/SKILL.md']);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.button(/^Undo/).click();
  await app.expectStatuses({ 'plugin:edited': 'loaded' });
});

test('a submodule is named as not read', async ({ app, page, github }) => {
  const checkout = github.add('acme/tools', ONE);
  checkout.git('update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},skills/vendored`);
  checkout.git('commit', '-q', '-m', 'A submodule');
  await app.open('./#github/acme/tools');
  await expect(page.getByText('skills/vendored is a Git submodule')).toBeVisible();
});

test('the receiver of a masked change is told before each download, and gets a patch of the rest', async ({
  app,
  page,
  github,
}) => {
  const commit = github.add('acme/tools', MANY).git('rev-parse', 'HEAD');
  const changes = [
    { path: 'plugins/b/mcp.json', text: mcp({ a: local({ env: { A: 'xxxx' } }) }), omitted: 'partial' as const },
    { path: 'plugins/b/NOTES.md', text: 'New notes.\n' },
  ];
  await page.goto(`./${await encodeChanges({ github: { owner: 'acme', repository: 'tools', commit }, changes })}`);
  await expect(page.getByText('This is not the whole repository')).toBeVisible();
  await app.button('Download').click();
  await expect(app.dialog).toContainText('These files are incomplete');
  expect((await app.download(app.button('Download anyway'))).name).toMatch(/-incomplete\.zip$/);

  await app.button('Download patch').click();
  await expect(app.dialog).toContainText('The patch leaves out plugins/b/mcp.json');
  const patch = (await app.download(app.button('Download anyway'))).bytes.toString();
  expect([patch.includes('+New notes.'), patch.includes('mcp.json')]).toEqual([true, false]);
});

test('Share gives the short address, and after an edit the commit with the changes', async ({
  app,
  page,
  github,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const checkout = github.add('acme/many', MANY);
  const commit = checkout.commitOf('HEAD');
  await app.open('./#github/acme/many/tree/main/plugins/b');
  const short = await sharedLink(app);
  expect(new URL(short).hash).toBe('#github/acme/many/tree/main/plugins/b');
  await app.button('Copy README button').click();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  const [, picture = '', target] = /^\[!\[.+\]\((.+)\)\]\((.+)\)$/.exec(markdown) ?? [];
  expect(target).toBe(short);
  expect((await page.request.get(picture)).headers()['content-type']).toContain('svg');
  await app.dialog.getByLabel('Always open commit').check();
  await expect(app.dialog.getByLabel('Link', { exact: true })).toHaveValue(new RegExp(`tree/${commit}/plugins/b$`));
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await app.replaceText(manifest({ name: 'renamed' }));
  await app.expectStatuses({ 'plugin:renamed': 'loaded' });
  const link = await sharedLink(app);
  expect(link).toContain('#v2/');
  checkout.commit({ 'plugins/b/skills/later/SKILL.md': skill('later') });
  const tab = new Playground(await context.newPage());
  await tab.open(link);
  await tab.expectStatuses({ 'plugin:renamed': 'loaded', 'skill:greet': 'loaded' });
  await expect(tab.outcome('skill', 'later')).toHaveCount(0);
  checkout.git('apply', (await tab.download(tab.button('Download patch'))).path);
  expect(readFileSync(join(checkout.folder, 'plugins/b/plugin.json'), 'utf8')).toContain('renamed');
});

test('from an address, through Fix all and a reload, to a checkout that conforms', async ({ app, page, github }) => {
  const checkout = github.add('acme/many', MANY);
  await page.goto('./#github/acme/many');
  await expect(page.getByText('1 of 2 plugins conform')).toBeVisible();
  await app.button('Download patch').click();
  await expect(page.getByText('No file has changed')).toBeVisible();
  await app.button(/^Fix all/).click();
  await app.button(/^Apply/, app.dialog).click();
  await expect(page.getByText(/Both plugins conform|All 2 plugins conform|2 of 2 plugins conform/)).toBeVisible();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();

  const { path, name } = await app.download(app.button('Download patch'));
  expect(name).toBe('many.patch');
  await expect(page.getByText('git apply many.patch')).toBeVisible();
  checkout.git('apply', '--index', path);
  expect(cli('check', '--recursive', checkout.folder).status).toBe(0);
  expect(readlinkSync(join(checkout.folder, '.agents/skills/pdf'))).toBe('../../plugins/a/skills/pdf-tools');
  expect(statSync(join(checkout.folder, '.agents/skills/pdf/run.sh')).mode & 0o100).toBe(0o100);
});

test('a repository’s only folder is part of the paths in a preview', async ({ app, page, github }) => {
  const { '.agents/skills/pdf': _link, ...plugins } = MANY;
  github.add('acme/many', { ...plugins, 'plugins/b/README.md': '[PDF](/plugins/a/skills/pdf_tools/SKILL.md)\n' });
  await page.goto('./#github/acme/many');
  await app.button(/^Fix all/).click();
  await expect(app.dialog.getByText(/^plugins\/[ab]$/)).toHaveText(['plugins/a', 'plugins/b']);
  await expect(app.dialog).toContainText('(/plugins/a/skills/pdf-tools/SKILL.md)');
});

test('a zip’s patch has paths from below its wrapping folder', async ({ app, github }) => {
  const checkout = github.add('acme/tools', ONE);
  await app.open();
  await app.pick('tools-main.zip', zipOf(under('tools-main', ONE)));
  await app.expectStatuses({ 'plugin:demo': 'loaded' });
  await app.replaceText(manifest({ name: 'edited' }));
  await app.expectStatuses({ 'plugin:edited': 'loaded' });
  await app.button(/^Workspace:/).click();
  checkout.git('apply', (await app.download(app.menuItem('Download patch'))).path);
  expect(checkout.git('status', '--short')).toBe('M plugin.json');
});

test('an embed opens a repository without storage, and hands its edits on', async ({
  app,
  page,
  github,
  context,
  baseURL,
}) => {
  github.add('acme/tools', ONE);
  using docs = await hostPage(
    `<iframe title="Plugin" width="700" height="420" src="${baseURL}?embed#github/acme/tools"></iframe>`,
  );
  await app.page.goto(docs.url);
  const frame = new Playground(page, page.frameLocator('iframe').locator('body'));
  await frame.expectStatuses({ 'skill:greet': 'loaded' });
  await frame.root.getByRole('textbox').fill(manifest({ name: 'edited' }));
  await frame.expectStatuses({ 'plugin:edited': 'loaded' });
  const link = frame.root.getByRole('link', { name: 'Open in playground' });
  await expect(link).toHaveAttribute('href', /#v2\//);
  const tab = new Playground(await context.newPage());
  await tab.open((await link.getAttribute('href')) ?? '');
  await tab.expectStatuses({ 'plugin:edited': 'loaded', 'skill:greet': 'loaded' });
  await expect(tab.page).toHaveURL(/#workspace/);
});

test('an embed’s Reset stays at the plugin that is open', async ({ page, github, baseURL }) => {
  github.add('acme/many', MANY);
  using docs = await hostPage(
    `<iframe title="Plugin" width="700" height="520" src="${baseURL}?embed#github/acme/many"></iframe>`,
  );
  await page.goto(docs.url);
  const frame = new Playground(page, page.frameLocator('iframe').locator('body'));
  await frame.plugin('plugins/b').click();
  await frame.root.getByRole('textbox').fill(manifest({ name: 'edited' }));
  await frame.expectStatuses({ 'plugin:edited': 'loaded' });
  await frame.button('Reset').click();
  await frame.expectStatuses({ 'plugin:b': 'loaded' });
});

test('an edit that is made while a repository loads is kept', async ({ app, page, github }) => {
  github.add('acme/tools', ONE);
  const release = await hold(page, '**/commits/*');
  await app.open();
  await paste(page, 'github.com/acme/tools');
  await app.replaceText(manifest({ name: 'typed' }));
  await app.expectStatuses({ 'plugin:typed': 'loaded' });
  release();
  await expect(bar(app)).toContainText('acme/tools');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await app.choose(/^Workspace:/, 'typed');
  await app.expectStatuses({ 'plugin:typed': 'loaded' });
});

test('Check for changes still answers after a move to another plugin', async ({ app, page, github }) => {
  const checkout = github.add('acme/many', MANY);
  await page.goto('./#github/acme/many');
  await expect(app.plugin('plugins/b')).toBeVisible();
  checkout.commit({ 'plugins/b/skills/new/SKILL.md': skill('new') });
  const release = await hold(page, '**/commits/*');
  await app.button('Check for changes').click();
  await app.plugin('plugins/b').click();
  await app.expectStatuses({ 'plugin:b': 'loaded' });
  release();
  await app.button('Update').click();
  await app.expectStatuses({ 'skill:new': 'loaded' });
});

test('a folder dropped over a plugin keeps its symlinks, and the patch asks before it holds credentials', async ({
  app,
  page,
  github,
}) => {
  const files = { ...ONE, 'AGENTS.md': { link: 'NOTES.md' }, 'docs/a.md': { link: '../NOTES.md' } };
  const checkout = github.add('acme/many', { ...MANY, ...under('demo', files) });
  await app.open('./#github/acme/many/tree/main/demo');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await app.drop([join(writeFolder(under('demo', { ...files, 'OTHER.md': 'New.\n', '.env': 'A=1\n' })), 'demo')]);
  await app.button('Update').click();
  await app.button('Download patch').click();
  await expect(app.dialog).toContainText('demo/.env is a credential file');
  checkout.git('apply', '--index', (await app.download(app.button('Download it'))).path);
  expect(checkout.git('status', '--short').split('\n')).toEqual(['A  demo/.env', 'M  demo/OTHER.md']);
});

test('the patch of a folder below the top says how to apply it', async ({ app, page, github }) => {
  const checkout = github.add('acme/many', MANY);
  await app.open();
  await app.drop([join(checkout.folder, 'plugins/a')]);
  await app.button('Fix all').click();
  await app.button(/^Apply/, app.dialog).click();
  await app.button(/^Workspace:/).click();
  const { path } = await app.download(app.menuItem('Download patch'));
  await expect(page.getByText(/paths are relative to a\. .* --directory=/)).toBeVisible();
  checkout.git('apply', '--directory=plugins/a', path);
  expect(cli('check', join(checkout.folder, 'plugins/a')).status).toBe(0);
});

for (const [view, done] of [
  ['Review', 'no permission model'],
  ['Convert…', 'Carried over'],
  ['Make it load everywhere…', 'After this'],
] as const) {
  test(`${view} shows what it fetches, names a failure, and can be tried again`, async ({ app, page, github }) => {
    github.add('acme/tools', {
      '.claude-plugin/plugin.json': '{ "name": "tools" }',
      'skills/greet/SKILL.md': greet(),
      'skills/greet/run.sh': 'echo\n',
      // Codex loses it, so there is something to make load.
      'commands/run.md': '---\ndescription: Runs.\n---\nRun $ARGUMENTS.\n',
    });
    await app.open('./#github/acme/tools');
    const release = await hold(page, '**/run.sh');
    github.troubles.set('run.sh', 500);
    if (view === 'Convert…') await app.button('Why?', app.verdict).click();
    if (view === 'Review') await page.getByRole('tab', { name: view }).click();
    if (view !== 'Review') await app.button(view).first().click();
    const place = view === 'Review' ? page.getByRole('tabpanel') : app.dialog;
    await expect(place).toContainText('Fetching 1 file for');
    release();
    await expect(place.getByRole('alert')).toContainText('skills/greet/run.sh could not be fetched');
    await expectAccessible(page);
    github.troubles.clear();
    await app.button('Try again', place).click();
    await expect(place).toContainText(done);
  });
}

test('the fix preview counts each plugin that changes, and Add to CI those that the overview counts', async ({
  app,
  page,
  github,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  github.add('acme/many', {
    ...MANY,
    'old/.claude-plugin/plugin.json': '{ "name": "old" }',
    'old/skills/pdf': { link: '../../plugins/a/skills/pdf_tools' },
  });
  await page.goto('./#github/acme/many');
  await app.button(/^Fix all/).click();
  await expect(app.dialog).toContainText('Components of 2 plugins');
  await page.keyboard.press('Escape');

  await app.button('Add to CI').click();
  await expect(app.dialog).toContainText('leaves out 1 plugin');
  await app.dialog.getByLabel('Codex').check();
  await expectAccessible(page);
  await app.button('Copy workflow').click();
  const workflow = parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(workflow.jobs.check.steps[1].with).toEqual({ path: './plugins/a\n./plugins/b\n', require: 'codex' });
  await page.keyboard.press('Escape');

  await page.getByLabel(/^Also count/).check();
  await app.button('Add to CI').click();
  await expect(app.dialog.getByRole('region', { name: 'Workflow' })).toContainText('recursive: true');
  for (const box of await app.dialog.getByRole('checkbox').all()) await box.uncheck();
  await expect(app.dialog).toContainText(/never fails for one[^]*fail-on: none/);
});

test('an embed’s way to the playground follows the plugin in view', async ({ app, page, github }) => {
  github.add('acme/many', MANY);
  await page.goto('./?embed#github/acme/many');
  const link = page.getByRole('link', { name: 'Open in playground' });
  await app.plugin('plugins/b').click();
  await expect(link).toHaveAttribute('href', /#github\/acme\/many\/tree\/HEAD\/plugins\/b$/);
  await app.button('All 2 plugins').click();
  await expect(link).toHaveAttribute('href', /#github\/acme\/many$/);
});
