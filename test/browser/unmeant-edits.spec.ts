// No key or click makes an edit that the user did not mean.
import type { Locator, Page } from '@playwright/test';
import { frontmatter, greet, manifest, plugin, SCRIPT, withServer, withSkill } from '../../src/content/samples.ts';
import { expect, test } from '../support/page.ts';
import type { Playground } from '../support/page.ts';

const selected = (page: Page) => page.locator('[role=treeitem][data-focused]');
const expectSelected = (page: Page, path: string) => expect(selected(page)).toHaveAttribute('data-path', path);

/** Undoes one step, which must be the only one. */
async function expectOneStep(app: Playground) {
  const undo = app.button('Undo').first();
  await undo.click();
  await expect(app.button('Redo')).toBeEnabled();
  await expect(undo).toBeDisabled();
}

test.describe('the tree', () => {
  const files = plugin({ 'bin/run': SCRIPT, 'lib/a.md': 'a', 'lib/b.md': 'b', 'lib/c.md': 'c', 'lib/d.md': 'd' });

  test('Delete goes on to the next file, the one before, then the folder', async ({ app, page }) => {
    await app.openPlugin(files);
    await app.file('lib').click();
    await app.file('lib/b.md').click();
    for (const next of ['lib/c.md', 'lib/d.md', 'lib/a.md', 'lib', 'plugin.json']) {
      await page.keyboard.press('Delete');
      await expectSelected(page, next);
      await expect(app.file(next)).toHaveAttribute('aria-selected', 'true');
    }
    await expect(app.file('bin')).toBeVisible();
  });

  test('holding Delete deletes one file', async ({ app, page }) => {
    await app.openPlugin(files);
    await app.file('lib').click();
    await app.file('lib/a.md').click();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Delete');
    await expectOneStep(app);
  });

  test('the selection follows a rename, a drag, undo and redo', async ({ app, page }) => {
    await app.openPlugin(files);
    await app.file('lib').click();
    await page.keyboard.press('F2');
    await app.submitName('src');
    await expectSelected(page, 'src');
    await expect(app.file('src/a.md')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    await expectSelected(page, 'lib');
    await page.keyboard.press('ControlOrMeta+y');
    await expectSelected(page, 'src');
    await app.file('src/c.md').dragTo(app.file('bin'));
    await expectSelected(page, 'bin/c.md');
  });

  test('the selection and the editor follow a file that Fix all both moves and changes', async ({ app, page }) => {
    const skill = (name: string) => frontmatter(`name: ${name}`, 'description: Use: now');
    await app.openPlugin(plugin({ 'skills/a_a/SKILL.md': skill('a-a'), 'skills/b_b/SKILL.md': skill('b-b') }));
    await app.file('skills/b_b/SKILL.md').click();
    await app.button('Fix all').click();
    await app.button(/^Apply/).click();
    await expectSelected(page, 'skills/b-b/SKILL.md');
    await expect(app.lines).toContainText('name: b-b');
    await app.button('Undo').click();
    await expectSelected(page, 'skills/b_b/SKILL.md');
  });
});

/** Keeps questions from the worker until the function that it gives is called. */
async function holdWorker(page: Page) {
  const held = await page.evaluateHandle(() => {
    const calls: (() => void)[] = [];
    let isHeld = true;
    for (const sender of [Worker.prototype, MessagePort.prototype]) {
      const post = Reflect.get(sender, 'postMessage');
      sender.postMessage = function (this: unknown, ...message: unknown[]) {
        const call = (): void => void Reflect.apply(post, this, message);
        // React schedules its work with empty messages.
        if (isHeld && message[0] !== null) calls.push(call);
        else call();
      };
    }
    return () => {
      isHeld = false;
      for (const call of calls) call();
    };
  });
  return () => held.evaluate((release) => release());
}

test.describe('suggestions', () => {
  const list = (page: Page) => page.locator('.suggest-widget.visible');
  const lines = (app: Playground) => app.lines.locator('.view-line');

  test('Enter makes a new line until one is chosen', async ({ app, page }) => {
    await app.openPlugin(plugin({ 'skills/review-code/SKILL.md': frontmatter('description: Reviews.') }));
    await app.file('skills/review-code/SKILL.md').click();
    await app.clickLine('description');
    await page.keyboard.type('\nname: review');
    await expect(list(page)).toContainText('review-code');
    await page.keyboard.type('\nlic');
    await expect(lines(app).filter({ hasText: /^name:\sreview$/ })).toBeVisible();
    await expect(list(page)).toContainText('license');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.type('\nMIT');
    await expect(lines(app).filter({ hasText: /^license:\sMIT$/ })).toBeVisible();
  });

  test('a late answer for one word does not hide the list for the next', async ({ app, page }) => {
    await app.openPlugin(plugin({ 'skills/review-code/SKILL.md': frontmatter('description: Reviews.') }));
    await app.file('skills/review-code/SKILL.md').click();
    await app.clickLine('description');
    const release = await holdWorker(page);
    await page.keyboard.type('\nname: review', { delay: 50 });
    await release();
    await expect(list(page)).toContainText('review-code');
  });

  test('the list that follows a completion has nothing chosen either', async ({ app, page }) => {
    await app.openPlugin(withServer({ type: 'stdio' }));
    await app.file('mcp.json').click();
    await app.clickLine('"type"');
    await page.keyboard.type(',\n"comm');
    await expect(list(page)).toContainText('command');
    await page.keyboard.press('Tab');
    await expect(list(page)).toContainText('./');
    await page.keyboard.press('Enter');
    await expect(lines(app).filter({ hasText: /"command":\s"$/ })).toBeVisible();
  });

  test('completing in the middle of a path replaces the name', async ({ app, page }) => {
    await app.openPlugin({ ...withServer({ type: 'stdio', command: './bin/rush' }), 'bin/run.sh': SCRIPT });
    await app.file('mcp.json').click();
    await app.clickLine('"command"');
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Control+Space');
    await expect(list(page)).toContainText('run.sh');
    await page.keyboard.press('Enter');
    await expect(app.lines).toContainText('"./bin/run.sh"');
  });
});

test.describe('two presses', () => {
  /** The second click comes once the page has answered the first, as a person's does. */
  async function doubleClick(target: Locator, answered: () => Promise<void>) {
    const { mouse } = target.page();
    await target.click({ position: { x: 12, y: 10 } });
    await answered();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }

  const commented = { 'plugin.json': manifest().replace('{', '{\n  // one\n  // two') };

  test('a double click on a fix leaves the next fix alone', async ({ app }) => {
    await app.openPlugin(commented);
    const fixes = app.button('Remove the comment');
    await doubleClick(fixes.first(), () => expect(fixes).toHaveCount(1));
    // A second fix would be in the download, or would land while it is made.
    await app.download();
    await expectOneStep(app);
  });

  test('a double click on Break it breaks, and on Undo takes two steps', async ({ app }) => {
    await app.open();
    for (const name of ['a skill', 'mcp.json']) {
      const button = app.button(name).first();
      await button.dblclick();
      await expect(button).toHaveAttribute('aria-pressed', 'true');
    }
    await app.button('Undo').dblclick();
    await expect(app.button('Undo')).toBeDisabled();
  });

  test('a double click on Next takes two steps', async ({ app, page }) => {
    await app.open();
    await page.getByRole('tab', { name: 'Steps' }).click();
    await app.button('Next').dblclick();
    await expect(page.getByRole('slider', { name: 'Step' })).toHaveValue('3');
  });

  test('a double click in a dialog does not reach the editor below, which still has its own', async ({ app, page }) => {
    await app.openPlugin(plugin({ 'notes.md': `${'word'.repeat(15)}\n`.repeat(60) }));
    await app.file('notes.md').click();
    await expect(app.lines).toContainText('word');
    await app.button('Add skill').click();
    await doubleClick(app.button('Cancel'), () => expect(app.dialog).toBeHidden());
    await expect(app.button('Add skill')).toBeFocused();
    await app.lines
      .locator('.view-line')
      .first()
      .dblclick({ position: { x: 20, y: 8 } });
    await page.keyboard.type('!');
    await expect(app.lines.locator('.view-line').first()).toHaveText('!');
  });

  test('holding Enter on Fix all stops at the preview', async ({ app, page }) => {
    await app.open();
    await app.button('a skill').click();
    await app.button('Fix all').focus();
    await page.keyboard.down('Enter');
    await expect(app.button('Apply 1 fix')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await app.button('Cancel').click();
    await expectOneStep(app);
  });

  test('Enter twice on Break it breaks', async ({ app, page }) => {
    await app.open();
    await app.button('a skill').focus();
    // The events carry their own times, so that a slow machine cannot pull them apart.
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [delay, pressed] of [
      [0, 'true'],
      [0.2, 'true'],
      [0.7, 'false'],
    ] as const) {
      const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp: now + delay };
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
      await expect(app.button('a skill')).toHaveAttribute('aria-pressed', pressed);
    }
  });

  test('pressing a fix again while the worker is busy reports no failure', async ({ app, page }) => {
    await app.openPlugin(commented);
    const fixes = app.button('Remove the comment');
    await expect(fixes).toHaveCount(2);
    const release = await holdWorker(page);
    await fixes.first().click();
    await fixes.first().click();
    await release();
    await expect(fixes).toHaveCount(1);
    expect(await page.getByText('nothing was applied').count()).toBe(0);
  });
});

test.describe('undo', () => {
  test('in a symlink’s field, it takes back that field’s typing', async ({ app, page }) => {
    await app.openPlugin(plugin({ go: { link: 'plugin.json' } }));
    await app.clickLine('"name"');
    await page.keyboard.type(' ');
    await app.file('go').click();
    const field = page.getByLabel('Points to');
    await field.press('End');
    await page.keyboard.type('x');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(field).toHaveValue('plugin.json');
    await expect(app.button('Redo')).toBeDisabled();
  });

  test.describe('on a phone', () => {
    test.use({ viewport: { width: 390, height: 700 } });
    const body = 'A line that is long enough to wrap on a phone, and then to wrap again.\n'.repeat(60);

    async function typeInSkill(app: Playground, offset: number) {
      await app.openPlugin(withSkill(greet() + body));
      await app.button('Files').click();
      await app.file('skills/greet/SKILL.md').click();
      const area = app.page.getByRole('textbox', { name: /^Text of skills/ });
      await expect(area).toHaveValue(greet() + body);
      await area.focus();
      await area.evaluate((element: HTMLTextAreaElement, at) => element.setSelectionRange(at, at), offset);
      await app.page.keyboard.type('#');
      return area;
    }

    test('it leaves the caret at the change, and in view', async ({ app, page }) => {
      const area = await typeInSkill(app, 2000);
      const caret = () => area.evaluate((element: HTMLTextAreaElement) => element.selectionStart);
      const scroller = area.locator('../..');
      const scrollTop = () => scroller.evaluate((element) => element.scrollTop);
      const [typedAt, height] = [await scrollTop(), await scroller.evaluate((element) => element.clientHeight)];
      expect(typedAt).toBeGreaterThan(height);
      await scroller.evaluate((element) => element.scrollTo(0, 0));
      await page.keyboard.press('ControlOrMeta+z');
      await expect(area).toHaveValue(greet() + body);
      expect(await caret()).toBe(2000);
      expect(Math.abs((await scrollTop()) - typedAt)).toBeLessThan(height);
      await app.button('Redo').click();
      await expect.poll(caret).toBe(2001);
    });

    test('in a dialog’s field, it leaves the file behind alone', async ({ app, page }) => {
      const area = await typeInSkill(app, 0);
      await app.choose('Actions for this file', 'Rename');
      await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
      await page.keyboard.press('ControlOrMeta+z');
      await app.button('Cancel').click();
      await expect(app.button('Redo')).toBeDisabled();
      await expect(area).toHaveValue(/^#/);
    });
  });
});
