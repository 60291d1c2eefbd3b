import { textOf } from '../../base/syntax/json-nodes.ts';
import { masked } from '../../masking/likely.ts';
import { VARIABLES } from '../../spec/placeholders.ts';
import { removeField } from '../fixes/common-fixes.ts';
import { locate } from '../reading/json-file.ts';
import type { Launch, NamedValue } from '../rules/subject.ts';
import { checkArgs } from './args.ts';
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
  return { transport: 'stdio', command: masked(command?.text ?? ''), args, cwd: cwd && masked(cwd.text), env };
}

function checkEnv(entry: Entry, command: string): NamedValue[] {
  const { inspection, document } = entry;
  return membersOfField(entry, 'env').flatMap((member) => {
    const { name, key, value: node } = member;
    const reserved = VARIABLES.find((variable) => variable === name.toUpperCase());
    if (reserved === name)
      inspection.report(rules.reservedEnv, locate(document, key), { name }, { fixes: [removeField(document, member)] });
    else if (reserved) inspection.report(rules.reservedEnvCase, locate(document, key), { name });
    else if (name === 'PATH' && /^[\w.-]+$/.test(command))
      inspection.report(rules.pathVariable, locate(document, key), { command });
    warnOfPlaceholders(entry, { node: key, text: name }, 'variable-name');

    const text = textOf(node);
    if (text === undefined) return [];
    // A reserved variable has its error, and needs no warnings on top.
    if (reserved === name) return [{ name, value: masked(text, name) }];
    warnOfUnknownPlaceholders(entry, { node, text });
    return [{ name, value: hideSecrets(entry, { node, text }, { place: 'variable', name }) }];
  });
}
