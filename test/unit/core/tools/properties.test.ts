// One damaged repository goes through every tool. Each gives a result or a `Refusal`, and edits that can be applied.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mixedPlugins } from '../../../../scripts/clients/mix/plugins.ts';
import { mixedRepositories } from '../../../../scripts/clients/mix/repositories.ts';
import { installMarkdown } from '../../../../src/content/clients/install-commands.ts';
import { applyEdits } from '../../../../src/core/base/files/edits.ts';
import type { Edit } from '../../../../src/core/base/files/edits.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { Files } from '../../../../src/core/base/files/tree.ts';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { RUN_CLIENTS } from '../../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../../src/core/clients/survey.ts';
import { findRoots } from '../../../../src/core/layouts/roots.ts';
import { filesAt } from '../../../../src/core/layouts/source.ts';
import { installMatrixOf } from '../../../../src/core/report/install-matrix.ts';
import { summaryOf } from '../../../../src/core/report/overview/summary.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { comparePlugins } from '../../../../src/core/tools/compare/compare.ts';
import { contextOf } from '../../../../src/core/tools/context/context.ts';
import { makeItLoadEverywhere } from '../../../../src/core/tools/everywhere/everywhere.ts';
import { lossQuestionId } from '../../../../src/core/tools/everywhere/question.ts';
import { fixPlugins } from '../../../../src/core/tools/fix/fix-all.ts';
import { addKey } from '../../../../src/core/tools/keys/add-key.ts';
import { offersIn } from '../../../../src/core/tools/marketplace/offers.ts';
import { planMarketplace } from '../../../../src/core/tools/marketplace/plan.ts';
import { pasteServers } from '../../../../src/core/tools/paste/paste.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';
import { sectionsOf } from '../../../../src/core/tools/review/words.ts';
import { START_KINDS } from '../../../../src/core/tools/starts/kinds.ts';
import { startPlugin } from '../../../../src/core/tools/starts/start.ts';
import { syncPlugin } from '../../../../src/core/tools/sync/sync.ts';
import { damage, damaged, oddText } from '../../../support/damage.ts';
import { usualRunsTimes } from '../../../support/runs.ts';

const answer = (usual: string) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, oddText);

const choices = fc.record({
  mix: fc.constantFrom(mixedPlugins, mixedRepositories),
  seed: fc.noShrink(fc.nat()),
  plugin: fc.nat(),
  before: damage,
  // By then there are copies, and a record of them.
  after: damage,
  option: fc.nat(1),
  name: answer('demo'),
  variable: answer('ACME_KEY'),
  pasted: fc.constantFrom('claude mcp add notes -- npx notes', '{"notes":{"url":"https://example.com/mcp"}}'),
});

test('no damage to a repository makes a tool throw', async () => {
  const finished = new Set<string>();
  async function run<Result>(tool: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await work();
      finished.add(tool);
      return result;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
  async function change(tool: string, files: Files, plan: (files: Files) => Promise<{ edits: Edit[] }>) {
    const { edits = [] } = (await run(tool, () => plan(files))) ?? {};
    return { ...files, root: applyEdits(files.root, edits) };
  }

  await fc.assert(
    fc.asyncProperty(choices, async ({ mix, seed, plugin, before, after, option, name, variable, pasted }) => {
      const start = await damaged(filesOf(mix(seed, 1)[0]), before);
      const roots = findRoots(start.root, { recursive: true });
      const root = roots[plugin % roots.length];
      const answers = { [lossQuestionId('command-to-skill')]: option, [lossQuestionId('split-skill')]: option };
      const options = { answers, folderName: 'demo', acceptsLosses: true };

      await change('fix', start, (files) => fixPlugins(files, [root], {}));
      await change('marketplace', start, (files) => planMarketplace(files, { name, owner: name }));
      const converted = await change('convert', start, (files) => makeItLoadEverywhere(files, [root], options));
      const edited = await damaged(converted, after, root);
      await change('sync', edited, (files) => syncPlugin(files, root, RUN_CLIENTS, { followsPortable: true }));
      const served = await change('paste', edited, (files) => pasteServers(files, root, { text: pasted }));
      await change('key', served, (files) => addKey(files, root, { server: 'notes', variable }));

      const [old, now] = [filesAt(start, root), filesAt(edited, root)];
      const survey = await surveyPlugin(now, {});
      await summaryOf(survey, edited.root, root);
      for (const result of survey.counted) await contextOf(survey, result, 'others');
      await run('review', async () => sectionsOf(await reviewPlugin(now, 'others')));
      await run('compare', () => comparePlugins(old, now));
      await run('installs', () => installMatrixOf(start));
      await run('commands', async () => installMarkdown('acme/demo', await offersIn(start, root)));
    }),
    usualRunsTimes(0.15),
  );
  // A tool that always refused would not have been tried.
  expect([...finished].toSorted().join(' ')).toBe(
    'commands compare convert fix installs key marketplace paste review sync',
  );
}, 600_000);

test('no answer makes New plugin throw, or start a plugin that does not conform', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.record({
        kind: fc.constantFrom(...START_KINDS),
        name: answer('demo'),
        description: oddText,
        url: answer('https://example.com/mcp'),
      }),
      async (request) => {
        const { root, fault } = await startPlugin(request);
        expect((await loadPlugin(inMemory(root))).conforms).toBe(!fault);
      },
    ),
    usualRunsTimes(0.25),
  );
});
