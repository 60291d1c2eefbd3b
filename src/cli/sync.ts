import { applyEdits } from '../core/base/files/edits.ts';
import type { Files } from '../core/base/files/tree.ts';
import { visible } from '../core/base/text/wording.ts';
import { CLAUDE_CODE } from '../core/clients/profiles.ts';
import { surveyPlugin } from '../core/clients/survey.ts';
import { maskSentence } from '../core/masking/sent.ts';
import { countOf } from '../core/report/counts.ts';
import { countInALine } from '../core/report/verdict.ts';
import { claudeFiles } from '../core/tools/everywhere/claude-files.ts';
import { troublesIn } from '../core/tools/everywhere/troubles.ts';
import { changeFolder } from '../sources/node/in-place/change-folder.ts';
import { planOf } from '../sources/node/in-place/plan.ts';
import { EXIT } from './exit.ts';
import { cautionLine, readFolderToChange } from './in-place.ts';
import { print } from './output.ts';
import { colours } from './tree-text.ts';

async function resultLines(files: Files): Promise<string[]> {
  const survey = await surveyPlugin(files, {});
  const troubles = (await troublesIn(survey, [CLAUDE_CODE.id])).map(({ subject, why = '' }) =>
    visible(`  ${subject}: ${maskSentence(why)}`),
  );
  return [`${countInALine(countOf(await survey.resultFor(CLAUDE_CODE), survey))}.`, ...troubles];
}

export async function sync(path: string, { check = false }: { check?: boolean }): Promise<void> {
  const before = await readFolderToChange(path, 'Give the plugin’s folder.', { writes: !check });
  const { edits, cautions, conflicts } = await claudeFiles(before, { followsPortable: true });
  const after = { ...before, root: applyEdits(before.root, edits) };
  const plan = planOf(before.root, edits);
  const changed = plan.placed.filter((one) => 'entry' in one && one.entry.kind === 'file');
  const result = check ? [] : await resultLines(after);
  const leftOver = check ? undefined : await changeFolder(before, plan);

  for (const { path: file } of changed) print(`${check ? 'Not current:' : 'Wrote'} ${visible(file)}`);
  if (check && changed.length > 0) print('To update them, run this command without --check.');
  for (const conflict of conflicts) print(`${colours.red('Not current:')} ${visible(conflict)}`);
  if (changed.length + conflicts.length === 0) print('Claude Code’s files are current.');
  for (const line of result) print(line);
  for (const caution of check ? [] : cautions) print(cautionLine(caution));
  if (leftOver) print(cautionLine(leftOver));
  process.exitCode ??= conflicts.length > 0 || (check && changed.length > 0) ? EXIT.fault : EXIT.ok;
}
