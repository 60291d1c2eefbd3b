// The scripts that hooks run, and the quotes around their paths.
import { isInstalledPackagesName } from '../../base/files/installed.ts';
import { groupBy } from '../../base/group-by.ts';
import { inLanes } from '../../base/lanes.ts';
import { oneOrMany, spanOf, textAt, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import type { Location } from '../../base/text/location.ts';
import { WINDOWS_KEY } from '../../formats/hooks.ts';
import { insertAt, splice } from '../../load/fixes/fix.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import { sourceOf } from '../../load/fixes/json-changes.ts';
import { inRightCase, makeExecutable } from '../../load/mcp/fixes.ts';
import { crlfIn, lacksExecutableBit } from '../../load/mcp/started-files.ts';
import { PluginReader } from '../../load/reading/reader.ts';
import type { Inspection } from '../../load/rules/inspection.ts';
import { code } from '../../masking/quoting.ts';
import { commandsIn } from '../actions.ts';
import { LayoutBudget } from '../budget.ts';
import { scriptsInShell, scriptsOf, unquotedRootsIn, wordFor, wordsOf } from './root-words.ts';
import type { Script } from './root-words.ts';
import * as rules from './rules.ts';

export interface Handler {
  document: TextDocument;
  event: string;
  node: JsonNode;
}

interface Use extends Script {
  handler: Handler;
  /** Of its word, in the file. */
  span: Span;
  isOnWindows: boolean;
}

/** Turns offsets in a JSON string's value into offsets in its file, where an escape is longer. */
function placerOf(document: TextDocument, node: JsonNode): (span: Span) => Span {
  const starts = Array.from(sourceOf(document, node).matchAll(/\\u.{4}|\\?[^]/g), ({ index }) => node.offset + index);
  return ({ start, end }) => ({ start: starts[start + 1] ?? node.offset, end: starts[end + 1] ?? node.offset });
}

/** Reports its unquoted words too. */
function usesIn(inspection: Inspection, handler: Handler, budget: LayoutBudget): Use[] {
  const { document, node } = handler;
  return commandsIn('hook', node).flatMap(([key, { command, args, isShell }]) => {
    const field = valueOf(node, key) ?? node;
    const isOnWindows = WINDOWS_KEY.test(key) || WINDOWS_KEY.test(textAt(node, 'shell') ?? '');
    const slashed = (text: string): string => (isOnWindows ? text.replaceAll('\\', '/') : text);
    const shared = { handler, isOnWindows };
    // Even an empty `args` does without the shell.
    if (!isShell || field.type !== 'string' || valueOf(node, 'args')) {
      const values = [field, valueOf(node, 'args')].flatMap(oneOrMany);
      return scriptsOf([command, ...args].map(slashed)).map((script) => {
        const value = values.find((one) => slashed(textOf(one) ?? '') === script.word);
        return { ...script, ...shared, span: spanOf(value ?? field) };
      });
    }
    const { words, text } = wordsOf(slashed(command));
    budget.spend('values', words.length);
    const inFile = placerOf(document, field);
    // Windows' shells have other rules, and there quotes can turn a command into mere text.
    for (const { word, variable, toQuote } of isOnWindows ? [] : unquotedRootsIn(words)) {
      const fix: Fix = {
        label: 'Put it in quotes',
        safe: true,
        changes: () =>
          toQuote.map(inFile).flatMap(({ start, end }) => [start, end].map((at) => insertAt(document, at, '\\"'))),
      };
      inspection.report(rules.unquotedRoot, document.at(inFile(word)), { variable }, { fixes: [fix] });
    }
    return scriptsInShell(text).flatMap((script) => {
      const word = wordFor(script, words);
      return word ? { ...script, ...shared, span: inFile(word) } : [];
    });
  });
}

/** Changes every use, where each has the path written out plainly. */
function respell(uses: readonly Use[], path: string, meant: string | undefined): Fix | undefined {
  const changes = uses.flatMap(({ handler: { document }, span }) => {
    const start = span.start + document.text.slice(span.start, span.end).lastIndexOf(path);
    return start < span.start ? [] : splice(document, { start, end: start + path.length }, meant ?? '');
  });
  if (meant === undefined || changes.length < uses.length) return undefined;
  return { label: `Change to ${code(meant)}`, safe: false, changes: () => changes };
}

/** One finding for all of a script's uses. */
function faultIn(uses: readonly Use[], path: string): [Location, rules.ScriptFault] | undefined {
  const [first] = uses;
  const places = uses.map(({ handler: { event, document, node } }) => ({
    event,
    file: document.file,
    offset: node.offset,
  }));
  return first && [first.handler.document.at(first.span), { path, uses: places }];
}

function checkPresence(inspection: Inspection, reader: PluginReader, path: string, uses: readonly Use[]): void {
  const { kind, symlinks } = reader.resolveNamed(path);
  // A symlink that leaves has a finding of its own, and packages are installed after the plugin is.
  if (kind === 'file' || (kind === 'escapes' && symlinks.length > 0) || path.split('/').some(isInstalledPackagesName))
    return;
  const meant = inRightCase(reader.root, path);
  // An interpreter may take a folder, Node adds the extension, and Windows ignores case.
  const isFound = kind === 'folder' || reader.resolveNamed(`${path}.js`).kind === 'file';
  const failing = uses.filter(({ isProgram, isOnWindows }) => (isProgram || !isFound) && !(isOnWindows && meant));
  const fault = faultIn(failing, path);
  if (!fault) return;
  const [location, data] = fault;
  const fixes = [respell(failing, path, meant)];
  inspection.report(rules.missingScript, location, { ...data, isOutside: kind === 'escapes' }, { fixes });
}

export async function checkCommands(
  inspection: Inspection,
  reader: PluginReader,
  handlers: readonly Handler[],
): Promise<void> {
  const budget = new LayoutBudget();
  const uses = handlers.flatMap((handler) => usesIn(inspection, handler, budget));
  const programs = [...groupBy(uses, ({ path }) => path)].flatMap(([path, all]) => {
    checkPresence(inspection, reader, path, all);
    const file = reader.resolve(path);
    const direct = all.filter(({ isProgram, isOnWindows }) => isProgram && !isOnWindows);
    const fault = faultIn(direct, path);
    return file.kind === 'file' && fault ? { ...file, fault } : [];
  });
  // With a reader of its own, these do not count against the specification's verdict.
  new PluginReader(reader.files).reserve(programs.map(({ node }) => node));
  const crlfs = await inLanes(programs, ({ path, node }) => crlfIn(reader.files, path, node));
  for (const [index, { path, node, fault }] of programs.entries()) {
    if (lacksExecutableBit(path, node))
      inspection.report(rules.notExecutable, ...fault, { fixes: [makeExecutable(path, node)] });
    if (crlfs[index]) inspection.report(rules.crlfScript, ...fault, crlfs[index]);
  }
}
