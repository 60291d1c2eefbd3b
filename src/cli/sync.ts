import { statSync } from 'node:fs';
import { readBytes } from '../core/base/files/content.ts';
import { applyEdits, editsBetween } from '../core/base/files/edits.ts';
import type { Files } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';
import { visible } from '../core/base/text/wording.ts';
import { CLAUDE_CODE } from '../core/clients/profiles.ts';
import { surveyPlugin } from '../core/clients/survey.ts';
import { countOf } from '../core/report/counts.ts';
import { maskSentence } from '../core/report/sent-report.ts';
import { countInALine } from '../core/report/verdict.ts';
import { claudeFiles } from '../core/tools/everywhere/claude-files.ts';
import { troublesIn } from '../core/tools/everywhere/troubles.ts';
import { readDirectory } from '../sources/node/directory.ts';
import { refusingSystemErrors } from '../sources/node/system-errors.ts';
import { writeFiles } from '../sources/node/write-files.ts';
import { EXIT } from './exit.ts';
import { print } from './output.ts';
import { colours } from './tree-text.ts';

async function changedFiles(before: Files, after: Files): Promise<Map<string, Uint8Array>> {
  const changed = new Map<string, Uint8Array>();
  for (const edit of editsBetween(before.root, after.root)) {
    const bytes =
      edit.op === 'put' && edit.entry.kind === 'file' && (await readBytes(after, edit.entry.content, Infinity));
    if (bytes) changed.set(edit.path, bytes);
  }
  return changed;
}

async function resultLines(files: Files): Promise<string[]> {
  const survey = await surveyPlugin(files, {});
  const troubles = (await troublesIn(survey, [CLAUDE_CODE.id])).map(({ subject, why = '' }) =>
    visible(`  ${subject}: ${maskSentence(why)}`),
  );
  return [`${countInALine(countOf(await survey.standingOf(CLAUDE_CODE), survey.components))}.`, ...troubles];
}

export async function sync(path: string, { check = false }: { check?: boolean }): Promise<void> {
  if (!refusingSystemErrors(() => statSync(path)).isDirectory())
    throw new Refusal(`${path} is not a folder. Give the plugin’s folder.`);
  const before = await readDirectory(path);
  const { edits, cautions, conflicts } = await claudeFiles(before, { followsPortable: true });
  const after = { ...before, root: applyEdits(before.root, edits) };
  const changed = await changedFiles(before, after);
  const result = check ? [] : await resultLines(after);
  if (!check) writeFiles(path, changed);

  for (const file of changed.keys()) print(`${check ? 'Not current:' : 'Wrote'} ${visible(file)}`);
  if (check && changed.size > 0) print('To update them, run this command without --check.');
  for (const conflict of conflicts) print(`${colours.red('Not current:')} ${visible(conflict)}`);
  if (changed.size + conflicts.length === 0) print('Claude Code’s files are current.');
  for (const line of result) print(line);
  for (const caution of check ? [] : cautions) print(`${colours.yellow('Caution:')} ${visible(caution)}`);
  process.exitCode ??= conflicts.length > 0 || (check && changed.size > 0) ? EXIT.fault : EXIT.ok;
}
