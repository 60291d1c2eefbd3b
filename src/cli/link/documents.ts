// Reading Markdown files.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { decodeText } from '../../core/base/files/content.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../../core/base/limits.ts';
import { refusingSystemErrors } from '../../sources/node/system-errors.ts';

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
