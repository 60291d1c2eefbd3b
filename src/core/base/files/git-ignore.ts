import ignore from 'ignore';
import type { Ignore } from 'ignore';
import { decodeText, readBytes } from './content.ts';
import { joinPath, nodeAt } from './tree.ts';
import type { FileNode, Files } from './tree.ts';

const NAME = '.gitignore';
// Matching takes time that grows steeply with a pattern's stars. Real files stay far below these.
const LARGEST_FILE = 64 * 1024;
const MOST_STARS = 3;

export interface Exclusion {
  /** The `.gitignore`, and its text. */
  file: string;
  text: string;
  /** The path and the folders above it that it excludes, outermost first, from its own folder. */
  excluded: string[];
}

interface Patterns {
  text: string;
  matcher: Ignore;
}

function matcherOf(text: string): Ignore {
  const lines = text.split(/\r?\n/).filter((line) => (line.match(/\*+/g)?.length ?? 0) <= MOST_STARS);
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
}

const known = new WeakMap<FileNode, Patterns>();

async function patternsOf(files: Files, node: FileNode): Promise<Patterns> {
  let patterns = known.get(node);
  if (!patterns) {
    const bytes = await readBytes(files, node.content, LARGEST_FILE);
    const text = (bytes && decodeText(bytes)) ?? '';
    patterns = { text, matcher: matcherOf(text) };
    known.set(node, patterns);
  }
  return patterns;
}

/** Why git leaves a file out. The `.gitignore` nearest to it decides, unless its own folder is already left out. */
export async function exclusionOf(files: Files, path: string): Promise<Exclusion | undefined> {
  const names = path.split('/');
  let exclusion: Exclusion | undefined;
  let firstExcluded = Infinity;
  for (let depth = 0; depth < names.length && depth <= firstExcluded; depth++) {
    const file = joinPath(names.slice(0, depth).join('/'), NAME);
    const node = nodeAt(files.root, file);
    if (node?.kind !== 'file') continue;
    const { text, matcher } = await patternsOf(files, node);
    const inner = names.slice(depth);
    const steps = inner.map(
      (_name, index) => inner.slice(0, index + 1).join('/') + (index < inner.length - 1 ? '/' : ''),
    );
    const { ignored, unignored } = matcher.test(inner.join('/'));
    if (unignored) exclusion = undefined;
    if (!ignored) continue;
    const first = steps.findIndex((step) => matcher.ignores(step));
    firstExcluded = depth + first;
    exclusion = { file, text, excluded: steps.slice(first) };
  }
  return exclusion;
}

/** The lines that take the exclusion back. Git cannot include a file while it excludes a folder above it. */
export function linesToInclude({ text, excluded }: Exclusion): string[] {
  const lines: string[] = [];
  for (const path of excluded) {
    if (matcherOf([text, ...lines].join('\n')).ignores(path)) lines.push(`!/${path.replaceAll(/[\\*?[\] ]/g, '\\$&')}`);
  }
  return lines;
}
