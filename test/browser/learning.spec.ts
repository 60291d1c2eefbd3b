import { FIXTURES } from '../../src/content/clients/fixtures/index.ts';
import { COURSE } from '../../src/content/lessons/index.ts';
import { DRAFT_VERSION, schemaId } from '../../src/core/spec/identifiers.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/page.ts';
import type { Playground } from '../support/page.ts';

test('a learner predicts, takes a hint, looks at the solution, solves it another way, and finds it all kept', async ({
  app,
  page,
}) => {
  await app.open();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: /Frontmatter/ }).click();
  await expect(app.lines).toContainText('Use for:');
  await expect(page.locator('[data-status], [data-verdict], .squiggly-error')).toHaveCount(0);
  await app.button('Both').click();
  await expect(page.getByText('Not quite.')).toBeVisible();
  await app.expectStatuses({ 'skill:bake': 'failed' });

  await app.button('Hint').click();
  await expect(page.getByText('YAML must be told')).toBeVisible();
  await expect(page.getByText('reword it without')).toHaveCount(0);
  await app.button('Show the solution').click();
  await expect(app.dialog.locator('ins')).toContainText('"Plans a bake.');
  await app.button('Keep my attempt').click();
  await app.clickLine('description');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('description: Plans a bake. Good for bread and cakes.');
  await expect(page.getByText('Task complete.')).toBeVisible();

  await page.reload();
  await expect(app.lines).toContainText('Good for');
  await expect(page.getByText('Task complete.')).toBeVisible();
  await app.button('Reset this lesson').click();
  await app.button('Reset').click();
  await expect(app.lines).toContainText('Use for:');
  await expect(app.verdict).toHaveCount(0);

  await app.button('Only brew').click();
  await app.button('Put it in quotes').click();
  await page.getByRole('link', { name: /^Next/ }).click();
  await page.getByRole('link', { name: /^Lesson 6/ }).click();
  await expect(page.getByText(/^1 of \d+ done/)).toBeVisible();
  await app.button('Reset all lessons').click();
  await app.button('Reset').click();
  await expect(page.getByText(/^0 of \d+ done/)).toBeVisible();
});

test('Back and Forward work between all the views', async ({ app, page }) => {
  const link = (name: string | RegExp) => page.getByRole('link', { name }).first();
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  const views = [
    { go: link('Examples'), shows: heading('Examples') },
    { go: link('One entry fails'), shows: app.outcome('skill', 'write-report') },
    { go: link('Why?'), shows: heading('The description is missing') },
    { go: link('Open the failing example'), shows: app.outcome('skill', 'greet') },
    { go: link('Learn'), shows: heading('Learn the format') },
    { go: link('Start'), shows: heading('The smallest plugin') },
    { go: link('Reference'), shows: heading('Reference') },
  ];
  await app.open();
  for (const { go, shows } of views) {
    await go.click();
    await expect(shows).toBeVisible();
  }
  for (const shows of [
    app.outcome('plugin', 'release-notes'),
    ...views.slice(0, -1).map((view) => view.shows),
  ].toReversed()) {
    await page.goBack();
    await expect(shows).toBeVisible();
  }
  for (const { shows } of views) {
    await page.goForward();
    await expect(shows).toBeVisible();
  }
  await page.getByRole('textbox', { name: 'Search the reference' }).fill('byte order');
  await expect(page.getByRole('region', { name: 'Found in Rules' }).getByRole('listitem')).toHaveText([
    /text\/byte-order-mark/,
  ]);
});

test('steps go forwards and back, show their file and light their box', async ({ app, page }) => {
  await app.open('./#example/entry-fails');
  await page.getByRole('tab', { name: 'Steps' }).click();
  for (let step = 0; step < 2; step++) await app.button('Next').click();
  await expect(page.locator('[data-step=failed]')).toContainText('has no description');
  await expect(page.locator('[data-lit] code')).toHaveText('write-report');
  await expect(app.file('skills/write-report/SKILL.md')).toHaveAttribute('aria-selected', 'true');
  await app.button('Back').click();
  await expect(page.locator('[data-lit] code')).toContainText(['triage-alert']);
});

const FRAMES = { 'on a phone': ['', 390, 800, 'light'], 'as an embed': ['?embed', 700, 420, 'dark'] } as const;

for (const [where, [query, width, height, colorScheme]] of Object.entries(FRAMES)) {
  test(`each view works ${where}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    for (const [hash, text] of Object.entries({
      examples: 'All together',
      learn: 'Learn the format',
      rules: 'path/escapes',
      'rule/server/cwd-form': 'What it means',
    })) {
      await page.goto(`./${query}#${hash}`);
      await expect(page.getByText(text)).toBeVisible();
      await expectAccessible(page);
    }
    await page.goto(`./${query}#lesson/names`);
    await app.button('It loads both').click();
    await expectAccessible(page);
    if (query === '') await app.button('Result').click();
    await app.button('Change both to lint-js').click();
    if (query === '') await app.button('Lesson').click();
    await expect(page.getByText('Task complete.')).toBeVisible();
  });
}

test('an embed shows the reason after a prediction, and keeps an attempt while another lesson is open', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 420 });
  await page.goto('./?embed#lesson/placeholders');
  await app.button('The user’s key').click();
  await expect(page.getByText('Not quite.')).toBeInViewport();
  await app.button('Show the solution').click();
  await expect(app.button('Apply it')).toBeVisible();
  await expectAccessible(page);
  await app.button('Apply it').click();
  await expect(page.getByText('Task complete.')).toBeVisible();
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(page.getByText('Task complete.')).toBeHidden();
  await page.goBack();
  await expect(page.getByText('Task complete.')).toBeVisible();
});

test('Back finds the list of rules where it was left', async ({ page }) => {
  await page.goto('./#rules');
  const search = page.getByRole('textbox', { name: 'Search the reference' });
  await search.fill('server');
  const link = page.locator('a[href="#rule/server/type-mismatch"]');
  await link.click();
  await expect(page.getByText('What it means')).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(search).toHaveValue('server');
});

async function solveInEmbedAndOpen(app: Playground) {
  const { page } = app;
  await page.goto('./?embed#lesson/names');
  await app.button('It loads both').click();
  await app.button('Change both to lint-js').click();
  const link = page.getByRole('link', { name: 'Open in playground' });
  await expect(link).toHaveAttribute('href', /#v1/);
  await page.goto((await link.getAttribute('href')) ?? '');
}

test('an attempt in an embed opens in the playground with its lesson, and leaves the saved attempt alone', async ({
  app,
  page,
}) => {
  await page.goto('./#lesson/names');
  await app.button('skills/lint.js/SKILL.md').click();
  await app.clickLine('Run the linter');
  await page.keyboard.type(' Mine.');
  await expect(page.getByText('Saved in this browser')).toBeVisible();

  await solveInEmbedAndOpen(app);
  await app.expectStatuses({ 'skill:lint-js': 'loaded' });
  await expect(page.getByText('Task complete.')).toBeVisible();

  await page.goto('./#lesson/names');
  await expect(app.lines).toContainText('Mine.');
});

test('with no saved attempt, the one from an embed becomes the lesson’s own', async ({ app, page }) => {
  await solveInEmbedAndOpen(app);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.goto('./#lesson/names');
  await page.reload();
  await expect(page.getByText('Task complete.')).toBeVisible();
});

for (const id of ['smallest-plugin', 'two-versions']) {
  test(`declaring the draft and previewing it leaves the lesson ${id} unchecked`, async ({ app, page }) => {
    await page.goto(`./#lesson/${id}`);
    await page.getByRole('region', { name: 'Predict' }).getByRole('button').first().click();
    await page
      .getByRole('navigation', { name: 'File tabs' })
      .getByRole('button', { name: /^plugin\.json/ })
      .click();
    await app.replaceText(JSON.stringify({ $schema: schemaId('plugin', DRAFT_VERSION), name: 'hello' }));
    await app.button('Preview with the draft').click();
    await app.expectStatuses({ plugin: 'loaded' });
    await expect(page.getByText('Not checked.')).toBeVisible();
    await expect(page.locator('[data-goal=met]')).toHaveCount(0);
    await app.button('End the preview').click();
  });
}

test('a prediction made after the repair comes with the result that it was about', async ({ app, page }) => {
  await page.goto('./#lesson/smallest-plugin');
  await app.replaceText(JSON.stringify({ $schema: schemaId('plugin'), name: 'hello' }));
  await expect(page.getByText('as they were before your edits')).toBeVisible();
  await app.button(/rejects/).click();
  await expect(page.getByText('Right.')).toBeVisible();
  await expect(page.locator('[data-start-verdict]')).toHaveAttribute('data-start-verdict', 'rejected');
});

for (const hash of [
  '#lesson/names',
  '#example/compare',
  '#rule/server/cwd-form/failing',
  `#fixture/${FIXTURES[0]?.id}`,
]) {
  test(`${hash} shares its own address`, async ({ app, page }) => {
    await page.goto(`./${hash}`);
    await app.button('Share').click();
    await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(page.url());
  });
}

test('an example shares its files once it is edited, or shown for another client', async ({ app, page }) => {
  for (const change of [() => app.tile('codex').click(), () => app.replaceText('{}')]) {
    await page.goto('about:blank');
    await app.open('./#example/minimal');
    await change();
    await app.button('Share').click();
    await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1\//);
  }
});

test('the embedded example of Compare counts as unedited', async ({ app, page }) => {
  await app.open('./?embed#example/compare');
  await app.button('Reset').dispatchEvent('click');
  await page
    .getByRole('navigation', { name: 'File tabs' })
    .getByRole('button', { name: /^plugin\.json/ })
    .click();
  await expect(page.getByRole('textbox')).toHaveValue(/1\.2\.1/);
  await expect(page.getByRole('link', { name: 'Open in playground' })).toHaveAttribute('href', /#example\/compare$/);
});

test('a lesson on a phone held sideways has room to type and buttons for a finger', async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await page.goto('./#lesson/names');
  await app.button('It loads both').click();
  await app.button('Editor').click();
  expect((await page.getByRole('textbox').boundingBox())?.height).toBeGreaterThan(160);
  for (const button of await page.getByRole('banner').getByRole('button').all())
    expect((await button.boundingBox())?.height).toBeGreaterThanOrEqual(44);
});

test('no lesson is solved by another client, and its solution counts only until it is undone or reset', async ({
  app,
  page,
}) => {
  test.slow();
  const complete = page.getByText('Task complete.');
  const choice = page.getByRole('region', { name: 'Predict' }).getByRole('button').first();
  for (const { id, title } of COURSE) {
    await page.goto(`./#lesson/${id}`);
    await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
    await expect(page.locator('[data-verdict], [data-status], [data-goal]')).toHaveCount(0);
    await choice.click();
    await app.tile('claude-code').click();
    await app.button('Show the solution').click();
    await expect(complete, id).toBeHidden();
    await app.button('Apply it').click();
    await expect(complete, id).toBeVisible();
    await app.button('Undo').click();
    await expect(page.locator('[data-goal=open]').first(), id).toBeVisible();
    await app.button('Redo').click();
    await expect(complete, id).toBeVisible();
    await app.button('Reset this lesson').click();
    await app.button('Reset').click();
    await expect(choice, id).toHaveAttribute('aria-disabled', 'false');
  }
  await page.goto('./#learn');
  await expect(page.getByText(/^0 of \d+ done/)).toBeVisible();
});
