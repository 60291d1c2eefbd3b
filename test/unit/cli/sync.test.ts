import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLAUDE_MARKET, entry, listedPlugin, market } from '../../../src/content/clients/repositories/samples.ts';
import { GREET_SKILL, local, manifest, SCRIPT, withServer } from '../../../src/content/samples.ts';
import { cli, scratchFolder, writeFolder, writeScratch } from '../../support/disk.ts';
import { zipOf } from '../../support/zips.ts';

const FILES = withServer(local({ command: './run' }), { ...GREET_SKILL, run: SCRIPT });
const sync = (folder: string, ...options: string[]) => cli('sync', folder, '--for', 'claude-code', ...options);

test('--check writes nothing, and says whether the files are current', () => {
  const folder = writeFolder(FILES);
  expect(sync(folder, '--check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Not current: .mcp.json'),
  });
  expect(readdirSync(folder)).not.toContain('.mcp.json');
  expect(sync(folder)).toMatchObject({ status: 0, stdout: expect.stringContaining('Claude Code 2 of 2.') });
  expect([
    sync(folder, '--check').status,
    cli('check', folder, '--require', 'claude-code', '--fail-on', 'warning').status,
  ]).toEqual([0, 0]);
  writeFileSync(join(folder, 'plugin.json'), manifest({ version: '2.0.0' }));
  expect(sync(folder, '--check').status).toBe(1);
});

test('it lists what still cannot work', () => {
  const { status, stdout } = sync(writeFolder(withServer(local({ command: './missing' }))));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/`tools`: Claude Code .*missing/)]);
});

test('a file behind a symlink is changed where it lies, and only inside the plugin', () => {
  const folder = writeFolder({ ...FILES, 'shared.json': '{}', '.mcp.json': { link: 'shared.json' } });
  expect(sync(folder).status).toBe(0);
  expect(lstatSync(join(folder, '.mcp.json')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'shared.json'), 'utf8')).toContain('CLAUDE_PLUGIN_ROOT');

  const [other, outside] = [writeFolder(FILES), scratchFolder()];
  symlinkSync(outside, join(other, '.claude-plugin'));
  expect([sync(other).status, readdirSync(outside), readdirSync(other).includes('.mcp.json')]).toEqual([2, [], false]);
});

test('a zip, or a client that needs no files, is wrong usage', () => {
  expect(sync(writeScratch('a.zip', zipOf(FILES)))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a folder'),
  });
  expect(cli('sync', writeFolder(FILES), '--for', 'codex').status).toBe(2);
});

test('--marketplace asks for what it cannot know, writes it, and is then current', () => {
  const folder = writeFolder({ ...listedPlugin('a'), ...listedPlugin('b') });
  const run = (...options: string[]) => cli('sync', folder, '--marketplace', ...options);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('again with --name and --owner') });
  const answers = ['--name', 'acme', '--owner', 'Acme'];
  expect([run('--check').status, run('--check', ...answers).status, readdirSync(folder)]).toEqual([1, 1, ['plugins']]);
  expect(run(...answers)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Of 2 plugins, Codex installs 2'),
  });
  expect(readFileSync(join(folder, CLAUDE_MARKET), 'utf8')).toBe(market([entry('a'), entry('b')]));
  expect(run('--check').status).toBe(0);
});

test('--marketplace never writes through a symlinked folder', () => {
  const [folder, outside] = [writeFolder(listedPlugin('a', { author: { name: 'Acme' } })), scratchFolder()];
  symlinkSync(outside, join(folder, '.claude-plugin'));
  expect([cli('sync', folder, '--marketplace').status, readdirSync(outside)]).toEqual([2, []]);
});

test.each([[[]], [['--for', 'claude-code', '--marketplace']], [['--for', 'claude-code', '--name', 'a']]])(
  '%j is wrong usage',
  (options) => {
    expect(cli('sync', writeFolder(FILES), ...options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--marketplace'),
    });
  },
);
