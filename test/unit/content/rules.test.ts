import { describe, expect, test } from 'vitest';
import { EXPLANATIONS } from '../../../src/content/rules/index.ts';
import { greet, local, manifest, mcp, plugin, remote, withManifest, withServer } from '../../../src/content/samples.ts';
import { filesOf } from '../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { RULES } from '../../../src/core/report/catalogue.ts';
import { findingsIn, flatten, isType, isUnchecked } from '../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../src/core/report/report.ts';
import type { Outcome } from '../../../src/core/report/types.ts';
import { afterEachFix, load, rulesOf } from '../../support/plugins.ts';

function effectOn(outcome: Outcome) {
  if (outcome.uncertain) return 'unknown';
  if (outcome.status !== 'failed')
    return outcome.status === 'ignored' ? 'ignores' : outcome.status === 'loaded' ? 'loads' : outcome.status;
  return isUnchecked(outcome)
    ? 'unchecked'
    : outcome.kind === 'plugin'
      ? 'rejects'
      : isType(outcome)
        ? 'disables'
        : 'skips';
}

const loadedIn = (outcome: Outcome) =>
  flatten(outcome)
    .filter(({ status }) => status === 'loaded')
    .map(({ id }) => id);

const withFrontmatter = (lines: string) => plugin({ 'skills/greet/SKILL.md': `---\nname: greet\n${lines}\n---\n` });

test('no two rules share an id', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

describe.each(RULES)('$id', ({ id, disputed }) => {
  const { failing, passing, options, effect, dispute, fixes: expected = {} } = EXPLANATIONS[id];
  // What a real client does is told beside the specification's own finding.
  const isAbout = ({ rule }: { rule: string }) => rule === id || !id.startsWith('client/');

  test('the failing example has this one finding, with a hint and the stated effect', async () => {
    const { outcome } = await load(failing, options);
    const holder = flatten(outcome).find(({ findings }) => findings.some(({ rule }) => rule === id));
    expect(holder && effectOn(holder)).toBe(effect);
    const findings = findingsIn(outcome)
      .filter(isAbout)
      .filter(({ rule, severity }) => rule === id || severity !== 'note');
    expect(findings).toMatchObject([
      { rule: id, message: expect.stringMatching(/\.$/), hint: expect.stringMatching(/\.$/) },
    ]);
  });

  test('the passing example is sound', async () => {
    const report = await load(passing, options);
    expect(rulesOf(report)).not.toContain(id);
    expect(findingsIn(report.outcome).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test('it gives both readings exactly when it is disputed', () => {
    expect(dispute !== undefined).toBe(disputed === true);
  });

  test('it is offered the stated fixes, and each ends the finding and stops nothing from loading', async () => {
    const before = await load(failing, options);
    const fixes = (await afterEachFix(filesOf(failing), options)).filter(isAbout);
    const offered = findingsIn(before.outcome)
      .filter(isAbout)
      // An example has nothing around it to copy.
      .flatMap((finding) => finding.fixes?.filter(({ copies }) => copies === undefined) ?? []);
    for (const list of [offered, fixes])
      expect(list.map(({ label, safe }) => [label, safe ? 'safe' : 'unsafe'])).toEqual(Object.entries(expected));
    for (const { files } of fixes) {
      const after = await loadPlugin(files, options);
      expect(rulesOf(after)).not.toContain(id);
      expect(after.conforms).toBe(true);
      expect(loadedIn(after.outcome)).toEqual(expect.arrayContaining(loadedIn(before.outcome)));
    }
  });
});

// These rules have a fix only in some cases, and their failing example is not one of those.
test.each<[id: string, label: string, files: FileLiterals]>([
  ['manifest/missing', 'Add a `plugin.json`', { 'skills/greet/SKILL.md': greet() }],
  ['manifest/missing', 'Move to `plugin.json`', { 'Plugin.json': manifest() }],
  ['manifest/no-name', 'Rename to `name`', withManifest({ name: undefined, Name: 'demo' })],
  ['skill/no-description', 'Rename to `description`', withFrontmatter('descripton: Greets.')],
  ['skill/no-description', 'Put it in quotes', withFrontmatter('description: #1 in greetings')],
  ['skill/metadata-nested', 'Put it in quotes', withFrontmatter('description: Greets.\nmetadata:\n  tags: [a]')],
  ['skill/unknown-field', 'Rename to `license`', withFrontmatter('description: Greets.\nlicence: MIT')],
  [
    'server/missing-path',
    'Change to `a.js`',
    plugin({ 'mcp.json': mcp({ a: local({ args: ['A.js'] }) }), 'a.js': '' }),
  ],
  ['server/invalid-url', 'Remove the spaces', withServer(remote({ url: ' https://example.com' }))],
])('%s can offer “%s”, which ends the finding', async (id, label, files) => {
  const fixes = await afterEachFix(filesOf(files));
  expect(fixes).toMatchObject([{ rule: id, label }]);
  for (const fix of fixes) expect(rulesOf(await loadPlugin(fix.files))).not.toContain(id);
});
