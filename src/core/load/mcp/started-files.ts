// A server can load, and run for its author, and still not start for those who install it.
import { decodeText, readBytes } from '../../base/files/content.ts';
import { pathSearch } from '../../base/files/search.ts';
import type { FileNode, Files } from '../../base/files/tree.ts';
import { LIMITS } from '../../base/limits.ts';
import { lastAnswers } from '../../base/memoised.ts';
import { locate } from '../reading/json-file.ts';
import { symlinkAsText } from '../reading/symlinks.ts';
import type { Particulars } from '../rules/inspection.ts';
import type { Entry, StartedFile } from './entry.ts';
import { toLineFeeds } from './fixes.ts';
import { checkGitIgnored } from './git-ignored.ts';
import * as rules from './install-rules.ts';

// Every keystroke comes through here for each server.
const starts = lastAnswers<Promise<{ firstLine: string; text: string | undefined }>>();

/** `text` is left out for a large or binary file. */
function startOf(files: Files, node: FileNode): ReturnType<typeof starts> {
  return starts(node, [], async () => {
    const bytes = (await readBytes(files, node.content, LIMITS.fileBytes)) ?? new Uint8Array();
    return { firstLine: decodeText(bytes.subarray(0, bytes.indexOf(0x0a) + 1)) ?? '', text: decodeText(bytes) };
  });
}

/** A source that records no modes cannot tell, and a program for Windows needs none. */
export function lacksExecutableBit(path: string, node: FileNode): boolean {
  return node.executable === false && !/\.(exe|cmd|bat|ps1)$/i.test(path);
}

/** For a program whose `#!` line ends in CRLF: what its finding rests on, and the fix. */
export async function crlfIn(files: Files, path: string, node: FileNode): Promise<Particulars | undefined> {
  const { firstLine, text } = await startOf(files, node);
  if (!/^#!.*\r\n$/.test(firstLine)) return undefined;
  return { restsOn: [{ path, part: 'first-line' }], fixes: text === undefined ? [] : [toLineFeeds(path, text)] };
}

const ignoreFilesIn = pathSearch((name, node) => name === '.gitignore' && node.kind === 'file');

async function checkStarted(entry: Entry, { value, path, node, isProgram }: StartedFile): Promise<void> {
  const { reader, inspection, document } = entry;
  const { files, root } = reader;
  const location = locate(document, value.node);
  const ignoreFiles = ignoreFilesIn(root);
  if (ignoreFiles.length > 0) await checkGitIgnored(entry, path, location, ignoreFiles);

  const { text } = await startOf(files, node);
  const symlink = text === undefined ? undefined : symlinkAsText(root, path, text, reader.named);
  if (symlink) return inspection.report(rules.symlinkAsText, location, symlink.data, symlink);
  // An interpreter that is given the file reads past that line itself.
  const crlf = isProgram && (await crlfIn(files, path, node));
  if (crlf) inspection.report(rules.crlfScript, location, { path }, crlf);
}

export async function checkStartedFiles(entry: Entry): Promise<void> {
  for (const started of entry.started) await checkStarted(entry, started);
}
