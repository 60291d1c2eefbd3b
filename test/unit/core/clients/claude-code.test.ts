import { expect, test } from 'vitest';
import { agent, command, hookGroup, hooksFile } from '../../../../src/content/client-samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { flatten } from '../../../../src/core/report/outcomes.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { afterEachFix } from '../../../support/plugins.ts';

const OPTIONS = { client: 'claude-code' };
const SOUND = [hookGroup()];

const own = (fields: object) => ({ '.claude-plugin/plugin.json': JSON.stringify({ name: 'demo', ...fields }) });

async function loadedIn(files: Files) {
  const all = flatten((await loadPlugin(files, OPTIONS)).outcome);
  return all.flatMap(({ kind, name, status }) =>
    /^(command|agent|hook)$/.test(kind) && status === 'loaded' ? name : [],
  );
}

test.each<[string, FileLiterals, string[]]>([
  [
    'List the files in that folder',
    { ...own({ agents: './agents' }), 'agents/critic.md': agent('critic'), 'agents/team/judge.md': agent('judge') },
    ['critic', 'team/judge'],
  ],
  ['Replace it with a copy', { ...own({}), 'commands/git': { link: '../lib' }, 'lib/tag.md': command() }, ['git/tag']],
  ['Remove the inner `hooks`', own({ hooks: { hooks: { Stop: SOUND } } }), ['Stop']],
  ['Rename to `Stop`', { ...own({}), 'hooks/hooks.json': hooksFile({ agentStop: SOUND }) }, ['Stop']],
])('“%s” makes Claude Code load what it lost', async (label, literals, names) => {
  const files = filesOf(literals);
  const fixed = (await afterEachFix(files, OPTIONS)).find((fix) => fix.label === label);
  expect(await loadedIn(files)).toEqual([]);
  expect(fixed && (await loadedIn(fixed.files)).toSorted()).toEqual(names);
});
