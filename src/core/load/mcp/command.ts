import { isAbsolute } from '../../base/files/resolve.ts';
import type { Resolution } from '../../base/files/resolve.ts';
import { ROOT_PLACEHOLDER, withPortablePlaceholders } from '../../spec/placeholders.ts';
import { changeTo } from '../fixes/common-fixes.ts';
import { locate } from '../reading/json-file.ts';
import { warnOfPlaceholders } from './entry.ts';
import type { Entry, TextValue } from './entry.ts';
import { inRightCase, makeExecutable, splitCommand } from './fixes.ts';
import * as rules from './stdio-rules.ts';

/** §7.2.1: one token, either a bare name or a `./` path that stays inside the plugin. */
export function checkCommand(entry: Entry, command: TextValue): void {
  const { inspection, document, reader } = entry;
  const { node, text } = command;
  const location = locate(document, node);
  if (text.startsWith('./')) return checkBundled(entry, command);

  const slashed = withPortablePlaceholders(text).replaceAll('\\', '/');
  const wrongForm = (fault: string, better?: string): void =>
    inspection.report(rules.commandForm, location, rules.describeCommandForm(document, command, fault, better));
  if (slashed.startsWith(`${ROOT_PLACEHOLDER}/`)) {
    return inspection.report(
      rules.commandPlaceholder,
      location,
      document,
      command,
      `.${slashed.slice(ROOT_PLACEHOLDER.length)}`,
    );
  }
  if (/^https?:\/\//i.test(text))
    return inspection.report(rules.commandForm, location, {
      message: 'This command is a URL, and not a program.',
      hint: 'For a server on the web, use `"type": "streamable-http"` and `url`.',
    });
  if (isAbsolute(text) || /^(~\/|[A-Za-z]:)/.test(slashed))
    return wrongForm('is an absolute path, which only fits one machine');
  if (/^\.\.(\/|$)/.test(slashed)) return wrongForm('leads outside the plugin’s folder');
  if (/\S\s|\s\S/.test(text) && !(slashed.includes('/') && reader.resolveNamed(slashed).kind === 'file'))
    return inspection.report(
      rules.commandLine,
      location,
      splitCommand(document, entry.node, text, true),
      !/\s/.test(text.trim()),
    );
  if (slashed.includes('/')) {
    return wrongForm(
      'is a path, and does not start with `./`',
      slashed.startsWith('$') ? undefined : slashed.replace(/^(\.\/)?/, './'),
    );
  }
  if (text.trim() === '' || text === '.' || /\p{Cc}/u.test(text)) return wrongForm('is not the name of a program');
  if (!warnOfPlaceholders(entry, command, '`command`', '7.2.1/stdio') && reader.resolveNamed(text).kind === 'file') {
    inspection.report(rules.bundledButBare, location, document, command);
  }
}

function checkBundled(entry: Entry, command: TextValue): void {
  const { inspection, document, reader } = entry;
  const { node, text } = command;
  const resolution = resolveContained(entry, command, text);
  if (!resolution || warnOfPlaceholders(entry, command, '`command`', '7.2.1/stdio')) return;
  if (resolution.kind !== 'file') {
    const meant = inRightCase(reader.root, text);
    const split = meant === undefined && /\s/.test(text) ? splitCommand(document, entry.node, text, false) : undefined;
    const fix = meant === undefined ? split : changeTo(document, node, meant, false);
    return inspection.report(rules.missingPath, locate(document, node), text, 'file', {
      fix,
      maySplit: split !== undefined,
    });
  }
  entry.started.push({ value: command, ...resolution, isProgram: true });
  if (resolution.node.executable === false && !/\.(exe|cmd|bat|ps1)$/i.test(text)) {
    inspection.report(
      rules.notExecutable,
      locate(document, node),
      text,
      makeExecutable(resolution.path, resolution.node),
    );
  }
}

/** §4.1, fourth boundary. Gives `undefined` once something has been reported. */
export function resolveContained(
  { reader, inspection, document }: Entry,
  value: TextValue,
  path: string,
): Resolution | undefined {
  const location = locate(document, value.node);
  const resolution = reader.resolveNamed(path);
  if (reader.reportUnsafe(inspection, value.text, resolution, location, '7.2.1/stdio')) return undefined;
  if ('path' in resolution) reader.reportLinks(inspection, resolution.links, location);
  if (!path.includes('\\')) return resolution;
  const onWindows = reader.resolveNamed(path.replaceAll('\\', '/'));
  if (onWindows.kind === 'escapes') reader.reportUnsafe(inspection, value.text, onWindows, location, '7.2.1/stdio');
  else inspection.report(rules.backslash, location, document, value);
  return undefined;
}
