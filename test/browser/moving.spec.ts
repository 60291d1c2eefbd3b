import { greet, local, withServer } from '../../src/content/samples.ts';
import { readZip } from '../../src/sources/zip/read.ts';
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
  await expect(app.dialog).toContainText('build.sh mentions skills/pdf_tools');
  await app.button('Cancel').click();
  await app.expectStatuses({ 'skill:pdf_tools': 'failed' });
  await app.button('Rename the folder to pdf-tools').click();
  await app.button('Continue anyway').click();
  await app.expectStatuses({ 'skill:pdf-tools': 'loaded' });
});
