import { execFileSync } from 'node:child_process';
import { ANSWERS } from '../../scripts/clients/starts.ts';
import { programPath } from '../../scripts/programs.js';
import { WRITTEN_REPOSITORIES } from '../../src/content/clients/repositories/written.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import { readDirectory } from '../../src/sources/node/directory.ts';
import { expectAccessible } from '../support/axe.ts';
import { scratchFolder } from '../support/disk.ts';
import { expect, test } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';

const TITLES = {
  skill: /^A skill Instructions/,
  script: /^A skill with a script/,
  remote: /^A remote server/,
  local: /^A local server/,
};

for (const [kind, title] of Object.entries(TITLES))
  test(`the next steps take the start "${kind}" to the repository that real clients installed`, async ({
    app,
    page,
  }) => {
    test.skip(programPath('unzip') === undefined, 'unzip is not installed');
    const next = page.getByRole('region', { name: 'Next step' });
    const field = (name: string | RegExp) => app.dialog.getByRole('textbox', { name });
    await app.open();
    await app.button('New').click();
    await page.getByRole('radio', { name: title }).check();
    await field('Name').fill(ANSWERS.name);
    await field('Description').fill(ANSWERS.description);
    if (kind === 'remote') await field('URL').fill(ANSWERS.url);
    await app.button('Create').click();

    if (kind === 'skill' || kind === 'script') {
      await expect(app.lines).toContainText('Replace');
      await app.button('Go there', next).click();
      await expect(page.locator('.monaco-editor.focused')).toBeVisible();
      await page.keyboard.insertText(ANSWERS.steps);
    }
    await app.button('Add a marketplace…', next).click();
    await field('Owner').fill(ANSWERS.owner);
    await app.button('Apply').click();
    await app.button('Publish and install…', next).click();
    await field('address').fill('acme/words');
    await expect(app.dialog.getByRole('group', { name: /^Markdown/ })).toContainText(
      /codex plugin add words@words[^]*copilot plugin install[^]*claude plugin install[^]*openclaw plugins install/,
    );

    const [folder, origin] = [scratchFolder(), scratchFolder()];
    if (kind === 'skill') await expectAccessible(page);
    execFileSync('unzip', ['-q', (await app.download(app.button('Download', app.dialog))).path, '-d', folder]);
    const commands = await app.dialog.getByRole('group', { name: /^Commands/ }).innerText();
    // A folder stands for the address, and git may use nothing else.
    const env = {
      PATH: process.env.PATH,
      GIT_ALLOW_PROTOCOL: 'file',
      GIT_CONFIG_PARAMETERS: `'url.${origin}.insteadOf=https://github.com/acme/words.git' 'user.name=A' 'user.email=a@example.test'`,
    };
    execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', origin]);
    execFileSync('sh', ['-ec', commands], { cwd: folder, env, stdio: 'pipe' });
    const clone = scratchFolder();
    execFileSync('git', ['clone', '--quiet', origin, clone]);
    const recorded = WRITTEN_REPOSITORIES.find(({ id }) => id.endsWith(`/new-${kind}`));
    expect(await contentsOf(await readDirectory(clone))).toEqual(await contentsOf(filesOf(recorded?.files ?? {})));
  });

test('an answer that will not do is explained at its field', async ({ app, page }) => {
  await app.open();
  await app.button('New').click();
  await page.getByRole('radio', { name: TITLES.remote }).check();
  await app.button('Create').click();
  await expect(app.dialog.getByRole('alert')).toContainText('The URL is empty');
  await expect(app.dialog.getByRole('textbox', { name: 'URL' })).toBeFocused();
});
