import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { itemsOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import { nameOfArgument } from '../../masking/likely.ts';
import { ROOT_PLACEHOLDER } from '../../spec/placeholders.ts';
import { changeTo } from '../fixes/common-fixes.ts';
import { locate } from '../reading/json-file.ts';
import { hideSecrets, textField, warnOfUnknownPlaceholders } from './entry.ts';
import type { Entry, TextValue } from './entry.ts';
import { inRightCase } from './fixes.ts';
import { isScriptFile, launchOf } from './script.ts';
import * as rules from './stdio-rules.ts';

/** §4.1: arguments are opaque, so nothing in one can fail the server. */
export function checkArgs(entry: Entry): string[] {
  const values = itemsOf(valueOf(entry.node, 'args')).flatMap((node): TextValue[] => {
    const text = textOf(node);
    return text === undefined ? [] : [{ node, text }];
  });
  const texts = values.map(({ text }) => text);
  const { folder, target } = launchOf(textField(entry, 'command')?.text ?? '', texts);
  return values.map((value, index) => {
    const { text } = value;
    const isExpandedWhole = !warnOfUnknownPlaceholders(entry, value);
    const isRun = index === target?.index && !target.isModule;
    if (isExpandedWhole && text.startsWith(`${ROOT_PLACEHOLDER}/`)) {
      if (!texts[index - 1]?.endsWith('-if-exists')) checkRooted(entry, value, isRun);
    } else if (isRun && isScriptFile(text) && /^[\p{L}\p{N}_.][^:$*\\]*$/u.test(text))
      checkRelativeScript(entry, value, folder?.path);
    return hideSecrets(entry, value, { place: 'argument', name: nameOfArgument(texts[index - 1], text) });
  });
}

/** Says whether the path is there. */
function checkPath(entry: Entry, value: TextValue, path: string): boolean {
  const { reader, inspection, document, started } = entry;
  const found = reader.resolveNamed(path);
  if (found.kind !== 'file' && found.kind !== 'folder') return false;
  reader.reportSymlinks(inspection, found.symlinks, locate(document, value.node));
  if (found.kind === 'file' && isScriptFile(path)) started.push({ value, ...found, isProgram: false });
  return true;
}

function checkRooted(entry: Entry, value: TextValue, isRun: boolean): void {
  const { reader, inspection, document } = entry;
  const { node, text } = value;
  const path = `.${text.slice(ROOT_PLACEHOLDER.length)}`;
  // Node adds the extension to what it is told to run.
  if (isRun && checkPath(entry, value, `${path}.js`)) return;
  // With a second placeholder, a wildcard or the colon of a mount, the argument is not simply a path.
  if (checkPath(entry, value, path) || /\$\{|[*:]/.test(path)) return;
  const meant = inRightCase(reader.root, path);
  const fix = meant === undefined ? undefined : changeTo(document, node, ROOT_PLACEHOLDER + meant.slice(1), false);
  inspection.report(rules.missingPath, locate(document, node), { path: text, expected: 'either' }, { fixes: [fix] });
}

/** A working folder that is not in the plugin has a finding of its own, or is the data folder, whose content is unknown. */
function workingFolderOf(entry: Entry, root: FolderNode, folder: string | undefined): string | undefined {
  const fromRoot = (path: string): string => path.replace(/^\$\{PLUGIN_ROOT\}(\/|$)/, './');
  const own = fromRoot(textField(entry, 'cwd')?.text ?? './');
  const cwd =
    folder === undefined ? own : /^[\w.][^:]*$/.test(folder) ? `${own.replace(/\/$/, '')}/${folder}` : fromRoot(folder);
  return cwd.startsWith('./') && resolvePath(root, cwd).kind === 'folder' ? cwd : undefined;
}

function checkRelativeScript(entry: Entry, value: TextValue, folder: string | undefined): void {
  const { reader, inspection, document } = entry;
  const { node, text } = value;
  const cwd = workingFolderOf(entry, reader.root, folder);
  if (cwd === undefined || checkPath(entry, value, `${cwd}/${text}`)) return;
  const meant = inRightCase(reader.root, `${cwd}/${text}`)?.slice(cwd.length + 1);
  const fromRoot =
    reader.resolveNamed(text).kind === 'file' ? `${ROOT_PLACEHOLDER}/${text.replace(/^\.\//, '')}` : undefined;
  const better = meant ?? fromRoot;
  const fix = better === undefined ? undefined : changeTo(document, node, better, false);
  inspection.report(
    rules.missingPath,
    locate(document, node),
    { path: text, expected: 'file', cwd: cwd === './' ? undefined : cwd },
    { fixes: [fix] },
  );
}
