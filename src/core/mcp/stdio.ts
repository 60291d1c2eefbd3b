import type { Launch, NamedValue } from '../report.ts';
import { code } from '../rules/quoting.ts';
import { masked, nameOfArgument } from '../secrets/secrets.ts';
import { ROOT_PLACEHOLDER, VARIABLES } from '../spec/placeholders.ts';
import { locate } from '../syntax/json-file.ts';
import { itemsOf, textOf, valueOf } from '../syntax/json-nodes.ts';
import { checkCommand } from './command.ts';
import { checkCwd } from './cwd.ts';
import { hideSecrets, membersOfField, textField, warnOfPlaceholders, warnOfUnknownPlaceholders } from './entry.ts';
import type { Entry } from './entry.ts';
import * as rules from './stdio-rules.ts';

export function checkStdio(entry: Entry): Launch {
  const command = textField(entry, 'command');
  if (command) checkCommand(entry, command);
  const args = checkArgs(entry);
  const env = checkEnv(entry, command?.text ?? '');
  const cwd = textField(entry, 'cwd');
  if (cwd) checkCwd(entry, cwd);
  return { transport: 'stdio', command: masked(command?.text ?? ''), args, cwd: cwd?.text, env };
}

/** §4.1: arguments are opaque, so nothing in one can fail the server. */
export function checkArgs(entry: Entry): string[] {
  const { inspection, document, reader } = entry;
  return itemsOf(valueOf(entry.node, 'args')).flatMap((node, index, items) => {
    const text = textOf(node);
    if (text === undefined) return [];
    if (!warnOfUnknownPlaceholders(entry, { node, text }) && text.startsWith(`${ROOT_PLACEHOLDER}/`)) {
      const path = `.${text.slice(ROOT_PLACEHOLDER.length)}`;
      const { kind } = reader.resolveNamed(path);
      // With a second placeholder, a wildcard or the colon of a mount, the argument is not simply a path.
      if (kind !== 'file' && kind !== 'folder' && !/\$\{|[*:]/.test(path)) {
        inspection.report(rules.missingPath, locate(document, node), text, 'file or folder', undefined);
      }
    }
    const flag = nameOfArgument(textOf(items[index - 1]), text);
    return [hideSecrets(entry, { node, text }, flag, () => 'This argument', '9.2')];
  });
}

function checkEnv(entry: Entry, command: string): NamedValue[] {
  const { inspection, document } = entry;
  return membersOfField(entry, 'env').flatMap((member) => {
    const { name, key, value: node } = member;
    const reserved = VARIABLES.find((variable) => variable === name.toUpperCase());
    if (reserved === name) inspection.report(rules.reservedEnv, locate(document, key), document, member);
    else if (reserved) inspection.report(rules.reservedEnvCase, locate(document, key), name);
    else if (name === 'PATH' && /^[\w.-]+$/.test(command))
      inspection.report(rules.pathVariable, locate(document, key), command);
    warnOfPlaceholders(entry, { node: key, text: name }, 'a variable’s name', '9.2');

    const text = textOf(node);
    if (text === undefined || reserved === name) return [];
    warnOfUnknownPlaceholders(entry, { node, text });
    return [{ name, value: hideSecrets(entry, { node, text }, name, () => `The value of ${code(name)}`, '9.2') }];
  });
}
