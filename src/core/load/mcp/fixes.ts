import type { Edit } from '../../base/files/edits.ts';
import { resolvePath } from '../../base/files/resolve.ts';
import type { FileNode, FolderNode } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { TextDocument } from '../../base/text/document.ts';
import type { Fix } from '../fixes/fix.ts';
import { insertAfter, insertInto, memberSource, setText } from '../fixes/json-changes.ts';

export function splitCommand(document: TextDocument, server: JsonNode, line: string, safe: boolean): Fix | undefined {
  return moveToArgs(document, server, splitCommandLine(line) ?? [], safe);
}

/** For a `command` that is written as a list. */
export function splitCommandList(document: TextDocument, server: JsonNode): Fix | undefined {
  const items = itemsOf(valueOf(server, 'command'));
  const words = items.flatMap((item) => textOf(item) ?? []);
  const fix = words.length === items.length ? moveToArgs(document, server, words, true) : undefined;
  return fix && words.length === 1 ? { ...fix, label: 'Remove the brackets' } : fix;
}

function moveToArgs(
  document: TextDocument,
  server: JsonNode,
  [program, ...words]: string[],
  safe: boolean,
): Fix | undefined {
  const command = membersOf(server).get('command');
  const args = membersOf(server).get('args')?.value;
  if (program === undefined || /\s/.test(program) || !command || (args && args.type !== 'array')) return undefined;
  const items = words.map((word) => JSON.stringify(word)).join(', ');
  return {
    label: words.length === 0 ? 'Remove the spaces' : 'Split into `command` and `args`',
    safe,
    changes: () => {
      const shortened = setText(document, command.value, program);
      if (words.length === 0) return [shortened];
      return [
        shortened,
        args
          ? insertInto(document, args, items, 'first')
          : insertAfter(document, command.property, memberSource('args', `[${items}]`)),
      ];
    },
  };
}

export function makeExecutable(path: string, node: FileNode): Fix {
  return {
    label: 'Make it executable',
    safe: true,
    changes: (): Edit[] => [{ op: 'put', path, entry: { ...node, executable: true } }],
  };
}

/** The path as the plugin spells it, if it differs only in case. That works on macOS and Windows, and not on Linux. */
export function inRightCase(root: FolderNode, path: string): string | undefined {
  const steps = path.split('/');
  if (steps.length > LIMITS.pathDepth) return undefined;
  for (const [index, step] of steps.entries()) {
    const folder = resolvePath(root, steps.slice(0, index).join('/'));
    if (folder.kind !== 'folder') return undefined;
    const names = folder.node.children.has(step) ? [] : [...folder.node.children.keys()];
    steps[index] = names.toSorted().find((name) => name.toLowerCase() === step.toLowerCase()) ?? step;
  }
  const meant = steps.join('/');
  return meant !== path && 'path' in resolvePath(root, meant) ? meant : undefined;
}

export function toLineFeeds(path: string, text: string): Fix {
  return {
    label: 'Use LF line endings',
    safe: true,
    changes: () => [{ op: 'write', path, content: { text: text.replaceAll('\r\n', '\n') } }],
  };
}

export function addServers(document: TextDocument, top: JsonNode): Fix {
  return {
    label: 'Add `mcpServers`',
    safe: true,
    changes: () => [insertInto(document, top, memberSource('mcpServers', '{}'), 'last')],
  };
}

/** For a value that the label must not quote. */
export function rewrite(document: TextDocument, node: JsonNode, label: string, text: string, safe: boolean): Fix {
  return { label, safe, changes: () => [setText(document, node, text)] };
}

/** Splits a command line at its spaces. Gives `undefined` when it has shell syntax, which only a shell could honour. */
export function splitCommandLine(line: string): string[] | undefined {
  const withoutPlaceholders = line.replaceAll(/\$\{\w{1,100}\}/g, 'x');
  if (/[|&;<>()$`\\"'*?#\n]|(^|\s)~|^\s*\w+=/.test(withoutPlaceholders)) return undefined;
  return line.trim().split(/\s+/);
}
