// What a release has stored opens whole in every later one. The fixtures never change.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { plugin } from '../../src/content/samples.ts';
import { readZip } from '../../src/sources/zip/read.ts';
import { expect, test } from '../support/page.ts';
import type { Playground } from '../support/page.ts';
import { contentsOf } from '../support/plugins.ts';

/** Puts records straight into storage. In the JSON, `$blob` and `$bytes` hold base64. */
function store(page: Page, json: string) {
  return page.evaluate(async (text) => {
    const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stores: Record<string, unknown[]> = JSON.parse(text, (_key, value) =>
      value?.$blob ? new Blob([bytesOf(value.$blob)]) : value?.$bytes ? bytesOf(value.$bytes) : value,
    );
    const request = indexedDB.open('agent-plugins-playground');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction(Object.keys(stores), 'readwrite');
    for (const [name, records] of Object.entries(stores))
      for (const record of records) transaction.objectStore(name).put(record);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    request.result.close();
  }, json);
}

const downloaded = async (app: Playground) => contentsOf(await readZip(new Blob([(await app.download()).bytes])));

test('a record that cannot be read is named, and is never replaced', async ({ app, page }) => {
  await app.open();
  await store(page, JSON.stringify({ workspaces: [{ format: 99, id: 'later', name: 'from-the-future' }] }));
  await app.choose(/^Workspace/, 'from-the-future');
  await expect(page.getByText('The data has not been changed')).toBeVisible();
  await app.openPlugin(plugin());
  await app.button(/^Workspace/).click();
  await expect(app.menuItem('from-the-future')).toContainText('Cannot be read');
});

test('a workspace stored in format 1 opens whole', async ({ app, page }) => {
  await app.open();
  await store(page, readFileSync('test/fixtures/workspace-v1.json', 'utf8'));
  await app.open('./#workspace/v1');
  await app.expectStatuses({ 'plugin:stored': 'loaded', 'skill:greet': 'loaded' });
  await expect(app.lines).toHaveText('typed');
  expect(await downloaded(app)).toEqual({
    'plugin.json': '{"$schema":"https://agent-plugins.org/schemas/1.0.0/plugin.schema.json","name":"stored"}',
    'skills/greet/SKILL.md': '---\nname: greet\ndescription: Greets.\n---\n',
    'bin/run (executable)': '#!/bin/sh\n',
    go: '-> bin/run',
    'empty/': '',
    'notes.md': 'typed',
    'dropped.txt': 'from a folder',
    'data.bin': 'bytes 0,255',
  });
  await app.choose(/^Workspace/, 'Rename, duplicate');
  await expect(app.dialog).toContainText('from newer.zip');
  await page.goto('./#learn');
  await expect(page.getByText(/^1 of \d+ done/)).toBeAttached();
});

for (const [name, version, others] of [
  ['aa', '1.0.0', 2],
  ['bb', '2.0.0', 3],
] as const) {
  test(`a repository’s plugin in format 1, at ${version}, opens among the others and takes edits`, async ({
    app,
    page,
  }) => {
    await app.open();
    await store(page, readFileSync('test/fixtures/repository-v1.json', 'utf8'));
    await app.choose(/^Workspace/, new RegExp(`^${name}`));
    await expect(app.lines).toHaveText(`${name} ${version} edited`);
    await app.replaceText('again');
    await page.reload();
    await expect(app.lines).toHaveText('again');
    expect(await downloaded(app)).toEqual({ 'plugin.json': expect.stringContaining(version), 'notes.md': 'again' });
    await app.button('Compare with…').click();
    await app.button('This plugin as first opened').click();
    await expect(app.dialog).toContainText('notes.md');
    await app.button('Close').click();
    await app.button(`All ${others} plugins`).click();
    await app.button(name === 'aa' ? 'bb' : 'aa').click();
    await app.file('notes.md').click();
    await expect(app.lines).toHaveText(`${name === 'aa' ? 'bb' : 'aa'} ${version}`);
  });
}

test('a workspace stored in format 2 opens whole, with its history', async ({ app, page }) => {
  await app.open();
  await store(page, readFileSync('test/fixtures/workspace-v2.json', 'utf8'));
  await app.choose(/^Workspace/, /^repo-1(?! \()/);
  await app.file('notes.md').click();
  await expect(app.lines).toHaveText('bb 2.0.0 edited');
  await expect(page.getByRole('button', { name: /^Redo/ })).toHaveAttribute('title', /deleting/);
  for (const text of ['bb 2.0.0', 'bb 1.0.0', 'aa 1.0.0']) {
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expect(app.lines).toHaveText(text);
  }
  await page.goto('./#lesson/smallest-plugin');
  await expect(app.button('Another hint')).toBeVisible();
});
