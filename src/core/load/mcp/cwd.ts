import { isAbsolute, resolvePath } from '../../base/files/resolve.ts';
import { EMPTY_FOLDER } from '../../base/files/tree.ts';
import { withPortablePlaceholders } from '../../formats/variables.ts';
import { DATA_PLACEHOLDER } from '../../spec/placeholders.ts';
import { changeTo } from '../fixes/common-fixes.ts';
import { locate } from '../reading/json-file.ts';
import { reportBackslash, resolveContained } from './command.ts';
import { warnOfUnknownPlaceholders } from './entry.ts';
import type { Entry, TextValue } from './entry.ts';
import { inRightCase } from './fixes.ts';
import * as rules from './stdio-rules.ts';

const START = /^(?:\.(?=\/)|\$\{PLUGIN_(?:ROOT|DATA)\}(?=\/|$))/;

/** §7.2.1: one of three forms, and inside the place that its form names. */
export function checkCwd(entry: Entry, cwd: TextValue): void {
  const { inspection, document } = entry;
  const { node, text } = cwd;
  const location = locate(document, node);
  const start = START.exec(text)?.[0];
  if (start === undefined) {
    const better = repairCwd(text);
    const fixes = better === undefined ? [] : [changeTo(document, node, better)];
    return inspection.report(rules.cwdForm, location, { cwd: text, better }, { fixes });
  }

  const path = `.${text.slice(start.length)}`;
  if (start === DATA_PLACEHOLDER) {
    // What the data folder holds is unknown, so only the text can leave it.
    const leaves = [path, path.replaceAll('\\', '/')].some(
      (form) => resolvePath(EMPTY_FOLDER, form).kind === 'escapes',
    );
    if (leaves) inspection.report(rules.cwdLeavesData, location, { cwd: text });
    else if (path.includes('\\')) reportBackslash(entry, cwd);
    else warnOfUnknownPlaceholders(entry, cwd);
    return;
  }
  const resolution = resolveContained(entry, cwd, path);
  if (resolution && !warnOfUnknownPlaceholders(entry, cwd) && resolution.kind !== 'folder') {
    const meant = inRightCase(entry.reader.root, path);
    const fix = meant === undefined ? undefined : changeTo(document, node, start + meant.slice(1), false);
    inspection.report(rules.missingPath, location, { path: text, expected: 'folder' }, { fixes: [fix] });
  }
}

/** The allowed form of what the author evidently meant, if there is one. */
export function repairCwd(text: string): string | undefined {
  const slashed = withPortablePlaceholders(text).replaceAll('\\', '/');
  if (slashed === '' || slashed === '.') return './';
  const better = START.test(slashed)
    ? slashed
    : isAbsolute(slashed) || /^[$~%]/.test(slashed)
      ? undefined
      : `./${slashed}`;
  return better !== undefined && resolvePath(EMPTY_FOLDER, better.replace(START, '.')).kind !== 'escapes'
    ? better
    : undefined;
}
