import { expect, test } from 'vitest';
import { withHooks } from '../../../../src/content/draft-samples.ts';
import { EXAMPLES } from '../../../../src/content/examples/index.ts';
import { FIRST_VISIT_FILES } from '../../../../src/content/first-visit.ts';
import { greet, plugin, skill, withManifest, withSkill } from '../../../../src/content/samples.ts';
import { stepsOf } from '../../../../src/core/report/steps.ts';
import type { Step } from '../../../../src/core/report/steps.ts';
import { load } from '../../../support/plugins.ts';

const stepsOfExample = async (id: string) =>
  stepsOf(await load(EXAMPLES.find((example) => example.id === id)?.files ?? {}));
const outline = (steps: Step[]) => steps.map(({ lit, status, passed }) => `${lit[0]} ${status} ${passed.length}`);

test('a healthy plugin has one step for each box, with the passed checks inside', async () => {
  const steps = stepsOf(await load(FIRST_VISIT_FILES));
  expect(steps.map(({ status, passed }) => `${status} ${passed.length}`)).toEqual([
    'loaded 4',
    'loaded 4',
    'loaded 6',
    'ignored 0',
    'loaded 0',
  ]);
  expect(steps[1]?.passed.at(-1)?.answer).toContain('`draft-notes` and `tag-release`');
});

test('a client stops at the check that rejects the plugin', async () => {
  const steps = await stepsOfExample('plugin-fails');
  expect(outline(steps)).toEqual(['plugin failed 3', 'plugin failed 0']);
  expect(steps[0]?.stoppedAt).toBeDefined();
  expect(steps[0]?.unreached).toContain('`triage-alert`');
});

test('it reaches no server of a disabled mcp.json', async () => {
  const steps = await stepsOfExample('type-fails');
  expect(outline(steps)).toEqual(['plugin loaded 4', 'skills loaded 4', 'mcp failed 2', 'plugin warning 0']);
  expect(steps.map(({ unreached }) => unreached !== undefined)).toEqual([false, false, true, false]);
});

test('a warning is never folded', async () => {
  const warned = (steps: Step[]) => steps.filter(({ warnings }) => warnings.length > 0);
  expect(outline(warned(stepsOf(await load(withSkill(greet('a: b'))))))).toEqual(['skill:greet warning 3']);
  expect(outline(warned(stepsOf(await load(withManifest({ colour: 1 })))))).toEqual(['plugin warning 4']);
});

test('many entries that fail for one cause share a step', async () => {
  const skills = Array.from({ length: 30 }, (_item, index) => [
    `skills/s${index}/SKILL.md`,
    skill(index < 9 ? 'other' : `s${index}`, 'Does it.'),
  ]);
  const steps = stepsOf(await load(plugin(Object.fromEntries(skills))));
  expect(steps.slice(1, 3).map(({ lit, status }) => [lit.length, status])).toEqual([
    [1 + 21, 'loaded'],
    [9, 'failed'],
  ]);
});

test('the result is not green when nothing loads', async () => {
  expect(stepsOf(await load(plugin())).at(-1)?.status).toBe('ignored');
  expect(stepsOf(await load(withSkill(''))).at(-1)?.status).toBe('warning');
});

test('a real client is not said to pass the specification’s checks', async () => {
  const steps = stepsOf(await load(FIRST_VISIT_FILES, { client: 'codex' }));
  expect(steps[1]?.answer).toContain('`draft-notes`');
  expect(steps.flatMap(({ passed }) => passed)).toEqual([]);
});

test('a hook event is not green when it is unknown, or when its only handler fails', async () => {
  const steps = stepsOf(await load(withHooks({ Later: [{ command: './a' }], Stop: [{}] }), { draft: true }));
  const inHooks = steps.slice(3, -1);
  expect(inHooks.map(({ status }) => status)).not.toContain('loaded');
  expect(inHooks.filter(({ stoppedAt }) => stoppedAt !== undefined)).toHaveLength(2);
});
