// Reading Markdown files, and replacing them whole.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { decodeText } from '../../core/base/files/content.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { causeOf, refusingSystemErrors } from '../../sources/node/system-errors.ts';

export interface Document {
  /** As the user gave it. */
  path: string;
  /** The real file, behind any symlink. */
  location: string;
  text: string;
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new Refusal(
      `The file is over ${LIMITS.fileBytes / 2 ** 20} MiB, or would be once its links are written. Split it into smaller files. ${OUR_LIMIT}`,
    );
}

export function readDocument(path: string): Document {
  return refusingSystemErrors(() => {
    const location = realpathSync(path);
    const stats = statSync(location);
    if (!stats.isFile()) throw new Refusal('This is not a file. With --refresh, give Markdown files.');
    checkSize(stats.size);
    const text = decodeText(readFileSync(location));
    if (text === undefined || text.includes('\0'))
      throw new Refusal('This is not UTF-8 text. If it is UTF-16 or in an older encoding, save it as UTF-8.');
    return { path, location, text };
  });
}

function copyPermissions(from: string, to: string): void {
  const { mode, uid, gid } = statSync(from);
  try {
    // Root, as in a container, would otherwise take the file from its owner. Other users may not give one away.
    chownSync(to, uid, gid);
  } catch (error) {
    causeOf(error);
  }
  chmodSync(to, mode);
}

/** Every new text is first written beside its file, so that a full disk or a locked file changes nothing. */
export function replaceDocuments(changes: readonly { document: Document; text: string }[]): void {
  const asideOf = ({ location }: Document): string => `${location}.${process.pid}.new`;
  const replaced: string[] = [];
  let subject = '';
  try {
    for (const { document, text } of changes) {
      subject = document.path;
      accessSync(document.location, constants.W_OK);
      writeFileSync(asideOf(document), text, { flag: 'wx', mode: 0o600 });
      copyPermissions(document.location, asideOf(document));
      if (readFileSync(document.location, 'utf8') !== document.text)
        throw new Refusal(`${subject} was edited while this command was running. Nothing was written.`);
    }
    for (const { document } of changes) {
      subject = document.path;
      renameSync(asideOf(document), document.location);
      replaced.push(subject);
    }
  } catch (error) {
    for (const { document } of changes) rmSync(asideOf(document), { force: true });
    const state = replaced.length === 0 ? 'Nothing was written.' : `Only these were written: ${replaced.join(', ')}`;
    throw new Refusal(`${subject} cannot be written: ${causeOf(error)}. ${state}`);
  }
}
