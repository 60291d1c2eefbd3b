// What was worked out for an unchanged file must never show in the result for other files around it.
import { expect, test } from 'vitest';
import { greet, local, plugin, SCRIPT, withServer, withSkill } from '../../../src/content/samples.ts';
import { applyEdits } from '../../../src/core/base/files/edits.ts';
import { filesOf, inMemory, treeOf } from '../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import type { Files } from '../../../src/core/base/files/tree.ts';
import { Unavailable } from '../../../src/core/base/limits.ts';
import { surveyPlugin } from '../../../src/core/clients/survey.ts';
import { loadPlugin } from '../../../src/core/report/report.ts';

async function resultOf(files: Files) {
  return { report: await loadPlugin(files), named: (await surveyPlugin(files, {})).parts.seen.paths.toSorted() };
}

test.each([
  ['skills/other/SKILL.md', 'skills/other/real'],
  ['commands/run.md', 'commands/real'],
  ['.claude-plugin/marketplace.json', '.claude-plugin/real'],
])('%s becomes a symlink as text once its target is there', async (path, target) => {
  const literals = { ...withSkill(greet()), '.claude-plugin/plugin.json': '{"name":"a"}', [path]: 'real' };
  const before = treeOf(literals);
  await resultOf(inMemory(before));
  const after = inMemory(applyEdits(before, [{ op: 'write', path: target, content: { text: 'x' } }]));
  await resultOf(after);
  expect(await resultOf(after)).toEqual(await resultOf(filesOf({ ...literals, [target]: 'x' })));
});

const LONG = `${greet()}\n\n## One\n\n${'Go on. '.repeat(800)}\n\n## Two\n\n${'Go on. '.repeat(800)}`;

test.each<[string, string, FileLiterals]>([
  ['.gitignore', '*.log', withSkill(LONG)],
  ['bin/run', SCRIPT.text, withServer(local({ command: './bin/run' }))],
  ['.claude-plugin/marketplace.json', '{}', plugin()],
])('%s is read again after a read that failed', async (path, text, literals) => {
  let isDown = true;
  const bytes = new TextEncoder().encode(text);
  const files: Files = {
    root: applyEdits(treeOf(literals), [{ op: 'write', path, content: { key: path, size: bytes.length } }]),
    readStored: () => (isDown ? Promise.reject(new Unavailable('Down.')) : Promise.resolve(bytes)),
  };
  await expect(loadPlugin(files)).rejects.toThrow('Down.');
  isDown = false;
  expect(await loadPlugin(files)).toEqual(await loadPlugin(filesOf({ ...literals, [path]: text })));
});
