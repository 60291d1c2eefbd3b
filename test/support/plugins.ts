import { decodeText, readBytes } from '../../src/core/base/files/content.ts';
import { applyEdits } from '../../src/core/base/files/edits.ts';
import { filesOf } from '../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';
import { walk } from '../../src/core/base/files/tree.ts';
import type { Files } from '../../src/core/base/files/tree.ts';
import type { LoadOptions } from '../../src/core/clients/options.ts';
import { surveyPlugin } from '../../src/core/clients/survey.ts';
import { canBeMade } from '../../src/core/layouts/source.ts';
import { editsOf } from '../../src/core/load/fixes/fix.ts';
import type { ChoiceId } from '../../src/core/load/fixes/fix.ts';
import { findingsIn, flatten } from '../../src/core/report/outcomes.ts';
import { judge, loadPlugin } from '../../src/core/report/report.ts';
import type { PluginReport } from '../../src/core/report/types.ts';
import { completeEdits, fixPlugins } from '../../src/core/tools/fix/fix-all.ts';
import { problemsOf } from '../../src/core/tools/fix/mentions/problems.ts';
import { shownFixes } from '../../src/core/tools/fix/offers.ts';

export const load = (literals: FileLiterals, options?: LoadOptions) => loadPlugin(filesOf(literals), options);

/** By outcome id. */
export const statusesOf = ({ outcome }: PluginReport) =>
  Object.fromEntries(flatten(outcome).map(({ id, status }) => [id, status]));

export const rulesOf = ({ outcome }: PluginReport) => findingsIn(outcome).map(({ rule }) => rule);

/** A tree in a form that can be compared: text where it is text, and links and modes spelt out. */
export async function contentsOf(files: Files) {
  const contents: Record<string, string> = {};
  for (const [path, node] of walk(files.root)) {
    if (node.kind === 'link') contents[path] = `-> ${node.target}`;
    else if (node.kind === 'folder' && node.children.size === 0) contents[`${path}/`] = '';
    else if (node.kind === 'file') {
      const bytes = (await readBytes(files, node.content, Infinity)) ?? new Uint8Array();
      contents[`${path}${node.executable ? ' (executable)' : ''}${node.omitted ? ` (${node.omitted})` : ''}`] =
        decodeText(bytes) ?? `bytes ${bytes.join()}`;
    }
  }
  return contents;
}

/** Fix all, for a plugin with nothing around it. */
export const fixAll = (files: Files, options: LoadOptions = {}, choice?: ChoiceId) =>
  fixPlugins(files, [''], options, { choice });

/** The files after each fix that is offered. */
export async function afterEachFix(files: Files, options: LoadOptions = {}) {
  const shown = [...shownFixes((await judge(await surveyPlugin(files, options), options)).tree)];
  return Promise.all(
    shown
      .filter(({ fix }) => canBeMade(fix, files.root, ''))
      .map(async ({ fix, fact }) => {
        const { edits, problems, mentions } = await completeEdits(files, '', editsOf(fix.changes()));
        return {
          rule: fact.rule.id,
          label: fix.label,
          safe: fix.safe,
          edits,
          problems: [...problems, ...problemsOf(files, mentions)],
          files: { ...files, root: applyEdits(files.root, edits) },
        };
      }),
  );
}
