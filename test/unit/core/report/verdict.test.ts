import { expect, test } from 'vitest';
import {
  greet,
  mcp,
  plugin,
  remote,
  skill,
  withManifest,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { verdictOf } from '../../../../src/core/report/verdict.ts';
import { load } from '../../../support/plugins.ts';

const skills = (sound: number, broken: number) =>
  plugin(
    Object.fromEntries(
      Array.from({ length: sound + broken }, (_item, index) => [
        `skills/s${index}/SKILL.md`,
        index < sound ? skill(`s${index}`, 'Does it.') : '',
      ]),
    ),
  );

test.each<[string, FileLiterals]>([
  ['The plugin loads, but has no skills or servers', plugin()],
  ['Its one skill loads', skills(1, 0)],
  ['Its one skill does not load', skills(0, 1)],
  ['All 3 skills load', skills(3, 0)],
  ['None of its 71 skills load', skills(0, 71)],
  ['2 of 4 skills and both servers load', { ...skills(2, 2), 'mcp.json': mcp({ a: remote(), b: remote() }) }],
  ['Its one server loads, but not its 2 skills', { ...skills(0, 2), ...withServer(remote()) }],
  ['Both skills load, but not its servers', { ...skills(2, 0), 'mcp.json': '' }],
  ['Its one skill and its one server do not load', { ...skills(0, 1), ...withServer({}) }],
  ['The plugin could not be checked', { 'plugin.json': '['.repeat(200) }],
  ['The plugin is rejected, so nothing loads', {}],
])('%s', async (headline, files) => {
  expect(verdictOf(await load(files)).headline).toBe(headline);
});

test.each<[string, FileLiterals]>([
  ['The plugin conforms to 1.0.0.', plugin()],
  ['The plugin conforms to 1.0.0, with 1 warning.', withSkill(greet('a: b'))],
  ['The plugin does not conform to 1.0.0.', withManifest({ colour: 1 })],
  ['This tool could not check whether the plugin conforms to 1.0.0.', { 'plugin.json': '['.repeat(200) }],
])('%s', async (sentence, files) => {
  expect(verdictOf(await load(files)).detail).toBe(`By the specification. ${sentence}`);
});
