import type { Route } from '@playwright/test';
import { greet, local, plugin, withServer } from '../../src/content/samples.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import { expectAccessible } from '../support/axe.ts';
import { writeFolder } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import type { Playground } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';

const inFolder = (folder: string) =>
  withServer(local({ args: [`\${PLUGIN_ROOT}/skills/${folder}/s.js`] }), {
    [`skills/${folder}/SKILL.md`]: greet().replace('greet', 'pdf-tools'),
    [`skills/${folder}/s.js`]: 'start();\n',
    'README.md': `[The skill](skills/${folder}/SKILL.md)\n`,
  });

const downloaded = async (app: Playground) => contentsOf(await readZip(new Blob([(await app.download()).bytes])));

const WAYS: Record<string, (app: Playground) => Promise<void>> = {
  'a fix': (app) => app.button('Rename the folder to pdf-tools').click(),
  'Fix all': async (app) => {
    await app.button('Fix all').click();
    await app.button('Apply 1 fix').click();
  },
  'a rename': async (app) => {
    await app.file('skills/pdf_tools').click();
    await app.page.keyboard.press('F2');
    await app.submitName('pdf-tools');
  },
};

for (const [way, move] of Object.entries(WAYS)) {
  test(`${way} updates what points at the path, in one undo step`, async ({ app }) => {
    await app.openPlugin(inFolder('pdf_tools'));
    await move(app);
    await app.expectStatuses({ 'skill:pdf-tools': 'loaded' });
    expect(await downloaded(app)).toEqual(inFolder('pdf-tools'));
    await app.root.getByRole('region', { name: 'Editor' }).getByRole('button', { name: 'Undo' }).click();
    expect(await downloaded(app)).toEqual(inFolder('pdf_tools'));
  });
}

test('a move that would break a script is left out of Fix all, and asked about by itself', async ({ app }) => {
  await app.openPlugin({ ...inFolder('pdf_tools'), 'build.sh': 'node skills/pdf_tools/s.js\n' });
  await app.button('Fix all').click();
  await expect(app.dialog).toContainText('build.sh mentions skills/pdf_tools');
  await expect(app.button('Apply 0 fixes')).toBeDisabled();
  await app.button('Cancel').click();

  await app.button('Rename the folder to pdf-tools').click();
  await expect(app.dialog).toContainText('node skills/pdf_tools/s.js');
  await app.button('Cancel').click();
  await app.expectStatuses({ 'skill:pdf_tools': 'failed' });
  await app.button('Rename the folder to pdf-tools').click();
  await app.button('Apply').click();
  await app.expectStatuses({ 'skill:pdf-tools': 'loaded' });
});

const SKILL = `${greet()}Save the plan in the user’s \`docs/plans/\`.\nRead \`docs/guide.md\` first.\n`;
const WITH_DOCS = plugin({
  'docs/guide.md': 'A guide.\n',
  'README.md': '[The guide](docs/guide.md)\n',
  'skills/greet/SKILL.md': SKILL,
});

async function rename(app: Playground, path: string, name: string): Promise<void> {
  await app.file(path).click();
  await app.page.keyboard.press('F2');
  await app.submitName(name);
}

test('a rename shows every other mention, and changes only the ticked ones', async ({ app, page }) => {
  await app.openPlugin(WITH_DOCS);
  await rename(app, 'docs', 'guides');
  await expect(app.dialog).toContainText('Save the plan in the user’s `guides/plans/`.');
  await expect(app.dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await page.keyboard.press('Escape');
  expect(await downloaded(app)).toEqual(WITH_DOCS);

  await rename(app, 'docs', 'guides');
  await app.dialog.getByRole('checkbox', { name: 'Change line 8 of skills/greet/SKILL.md' }).check();
  await app.button('Rename and change 1 line').dblclick();
  expect(await downloaded(app)).toEqual(
    plugin({
      'guides/guide.md': 'A guide.\n',
      'README.md': '[The guide](guides/guide.md)\n',
      'skills/greet/SKILL.md': SKILL.replace('docs/guide', 'guides/guide'),
    }),
  );
  await app.root.getByRole('region', { name: 'Editor' }).getByRole('button', { name: 'Undo' }).click();
  expect(await downloaded(app)).toEqual(WITH_DOCS);
});

test('of hundreds of mentions, those that a filter finds are ticked at once', async ({ app }) => {
  const [ours, theirs] = ['cat docs/guide.md\n'.repeat(300), 'mkdir docs/plans\n'.repeat(300)];
  await app.openPlugin({ ...WITH_DOCS, 'a.sh': ours + theirs });
  await rename(app, 'docs', 'guides');
  await app.dialog.getByRole('textbox', { name: 'Filter' }).fill('cat guide.md');
  await app.dialog.getByRole('checkbox', { name: 'Change all 300' }).check();
  await app.button('Rename and change 300 lines').click();
  expect(await downloaded(app)).toMatchObject({
    'a.sh': ours.replaceAll('docs', 'guides') + theirs,
    'skills/greet/SKILL.md': SKILL,
  });
});

test('a deletion first says who uses the path', async ({ app, page }) => {
  const files = withServer(local({ env: { STORE: '${PLUGIN_ROOT}/data' } }), { 'data/a.txt': 'A' });
  await app.openPlugin(files);
  await app.file('data').click();
  await page.keyboard.press('Delete');
  await expect(app.dialog).toContainText(/mcp\.json.*"STORE"/);
  await app.button('Cancel').click();
  expect(await downloaded(app)).toEqual(files);
  await app.file('data').click();
  await page.keyboard.press('Delete');
  await app.button('Delete').click();
  await expect(app.file('data')).toHaveCount(0);
});

test('a deletion that starts during the search for another waits for it', async ({ app, page }) => {
  await app.openPlugin(plugin({ 'one.txt': '', 'two.txt': '' }));
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  // After a reload, the search needs a new worker, so it lasts until that may load.
  await page.reload();
  await expect(app.file('two.txt')).toBeVisible();
  const held: Route[] = [];
  await page.context().route(/worker-/, (route) => void held.push(route));
  for (const path of ['one.txt', 'two.txt', 'two.txt']) {
    await app.file(path).click();
    await page.keyboard.press('Delete');
  }
  await expect(app.file('one.txt')).toHaveCount(1);
  await expect.poll(() => held.length).toBe(1);
  await held[0]?.continue();
  await page.context().unroute(/worker-/);
  await expect(app.file('two.txt')).toHaveCount(0);
  await expect(app.file('one.txt')).toHaveCount(0);
});

test('the warning about a private file goes once its pattern is ticked', async ({ app }) => {
  await app.open();
  await app.drop([writeFolder(plugin({ '.gitignore': 'notes.txt\n', 'notes.txt': '' }))]);
  await app.page.waitForURL(/#workspace/);
  await rename(app, 'notes.txt', 'mine.txt');
  await expect(app.dialog).toContainText('This would publish private files');
  await expectAccessible(app.page);
  await app.dialog.getByRole('checkbox', { name: 'Change line 1 of .gitignore' }).check();
  await expect(app.dialog).not.toContainText(/private|Git ignores/);
});

test('a skill keeps loading when its folder is renamed', async ({ app }) => {
  await app.openPlugin(plugin({ 'skills/greet/SKILL.md': greet() }));
  await rename(app, 'skills/greet', 'welcome');
  await app.expectStatuses({ 'skill:welcome': 'loaded' });
});

test('the worker parses Markdown, with its entities', async ({ app }) => {
  await app.openPlugin(
    plugin({ 'skills/greet/SKILL.md': `${greet()}[a](<q &amp; a.md>)\n`, 'skills/greet/q & a.md': '' }),
  );
  await app.file('skills/greet/q & a.md').click();
  await app.page.keyboard.press('Delete');
  await expect(app.dialog).toContainText('[a](<q &amp; a.md>)');
});
