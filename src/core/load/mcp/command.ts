import { isAbsolute } from '../../base/files/resolve.ts';
import type { Resolution } from '../../base/files/resolve.ts';
import { withPortablePlaceholders } from '../../formats/variables.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import { changeTo } from '../fixes/common-fixes.ts';
import { locate } from '../reading/json-file.ts';
import { warnOfPlaceholders } from './entry.ts';
import type { Entry, TextValue } from './entry.ts';
import { inRightCase, makeExecutable, splitCommand } from './fixes.ts';
import { lacksExecutableBit } from './started-files.ts';
import type { CommandForm } from './stdio-rules.ts';
import * as rules from './stdio-rules.ts';

/** §7.2.1: one token, either a bare name or a `./` path that stays inside the plugin. */
export function checkCommand(entry: Entry, command: TextValue): void {
  const { inspection, document, reader } = entry;
  const { node, text } = command;
  const location = locate(document, node);
  if (text.startsWith('./')) return checkBundled(entry, command);

  const shell = /^(?:\/[\w/]*\/)?((?:ba|z)?sh)$/.exec(text)?.[1];
  if (shell) inspection.report(rules.needsShell, location, { shell });

  const slashed = withPortablePlaceholders(text).replaceAll('\\', '/');
  function wrongForm(form: CommandForm, better?: string): void {
    const fixes = better === undefined ? [] : [changeTo(document, node, better)];
    inspection.report(rules.commandForm, location, { command: text, form, better }, { fixes });
  }
  if (slashed.startsWith(`${ROOT_PLACEHOLDER}/`)) {
    const better = `.${slashed.slice(ROOT_PLACEHOLDER.length)}`;
    return inspection.report(
      rules.commandPlaceholder,
      location,
      { better },
      { fixes: [changeTo(document, node, better)] },
    );
  }
  if (/^https?:\/\//i.test(text)) return wrongForm('url');
  if (isAbsolute(text) || /^(~\/|[A-Za-z]:)/.test(slashed)) return wrongForm('absolute');
  if (/^\.\.(\/|$)/.test(slashed)) return wrongForm('outside');
  if (/\S\s|\s\S/.test(text) && !(slashed.includes('/') && reader.resolveNamed(slashed).kind === 'file')) {
    const fix = splitCommand(document, entry.node, text, true);
    // The line is left out: it may hold a secret in a form that is not recognised.
    const data = { isOnlyPadded: !/\s/.test(text.trim()), canSplit: fix !== undefined };
    return inspection.report(rules.commandLine, location, data, { fixes: [fix] });
  }
  if (slashed.includes('/')) {
    return wrongForm('unmarked-path', slashed.startsWith('$') ? undefined : slashed.replace(/^(\.\/)?/, './'));
  }
  if (text.trim() === '' || text === '.' || /\p{Cc}/u.test(text)) return wrongForm('no-name');
  if (!warnOfPlaceholders(entry, command, 'command') && reader.resolveNamed(text).kind === 'file') {
    const fixes = [changeTo(document, node, `./${text}`, false)];
    inspection.report(rules.bundledButBare, location, { command: text }, { fixes });
  }
}

function checkBundled(entry: Entry, command: TextValue): void {
  const { inspection, document, reader } = entry;
  const { node, text } = command;
  const resolution = resolveContained(entry, command, text);
  if (!resolution || warnOfPlaceholders(entry, command, 'command')) return;
  if (resolution.kind !== 'file') {
    const meant = inRightCase(reader.root, text);
    const split = meant === undefined && /\s/.test(text) ? splitCommand(document, entry.node, text, false) : undefined;
    const fix = meant === undefined ? split : changeTo(document, node, meant, false);
    return inspection.report(
      rules.missingPath,
      locate(document, node),
      { path: text, expected: 'file', maySplit: split !== undefined },
      { fixes: [fix] },
    );
  }
  entry.started.push({ value: command, ...resolution, isProgram: true });
  if (lacksExecutableBit(text, resolution.node)) {
    const fixes = [makeExecutable(resolution.path, resolution.node)];
    inspection.report(rules.notExecutable, locate(document, node), { command: text }, { fixes });
  }
}

/** §4.1, fourth boundary. Gives `undefined` once something has been reported. */
export function resolveContained(entry: Entry, value: TextValue, path: string): Resolution | undefined {
  const { reader, inspection, document } = entry;
  const location = locate(document, value.node);
  const resolution = reader.resolveNamed(path);
  if (reader.reportUnsafe(inspection, value.text, resolution, location, '7.2.1/stdio')) return undefined;
  if ('path' in resolution) reader.reportSymlinks(inspection, resolution.symlinks, location);
  if (!path.includes('\\')) return resolution;
  const onWindows = reader.resolveNamed(path.replaceAll('\\', '/'));
  if (onWindows.kind === 'escapes') reader.reportUnsafe(inspection, value.text, onWindows, location, '7.2.1/stdio');
  else reportBackslash(entry, value);
  return undefined;
}

export function reportBackslash({ inspection, document }: Entry, { node, text }: TextValue): void {
  const fixes = [changeTo(document, node, text.replaceAll('\\', '/'))];
  inspection.report(rules.backslash, locate(document, node), { path: text }, { fixes });
}
