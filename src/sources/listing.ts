import { decodeText } from '../core/base/files/content.ts';
import { parentPath } from '../core/base/files/tree.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../core/base/limits.ts';
import { asCode, formatCount } from '../core/base/text/wording.ts';

export function checkSourceSize(entries: number, bytes: number): void {
  if (entries > LIMITS.sourceEntries) {
    throw new Refusal(`It contains over ${formatCount(LIMITS.sourceEntries)} files and folders. ${OUR_LIMIT}`);
  }
  if (bytes > LIMITS.sourceBytes)
    throw new Refusal(`It contains over ${LIMITS.sourceBytes / 2 ** 30} GiB. ${OUR_LIMIT}`);
}

/** A path implies every folder above it, so a short list of deep paths can stand for millions of folders. */
export function checkFolderCount(paths: readonly string[]): void {
  const folders = new Set<string>();
  for (const path of paths) {
    let folder = parentPath(path);
    for (; folder !== '' && !folders.has(folder); folder = parentPath(folder)) folders.add(folder);
    checkSourceSize(folders.size, 0);
  }
}

// GitHub's listing and a link both have fewer than ten values for each file.
const MOST_JSON_VALUES = 10 * LIMITS.sourceEntries;

/** For a list of files in JSON, before it is parsed: `JSON.parse` runs out of memory on 64 MiB of `{},`. */
export function checkJsonSize(json: string): void {
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') index++;
    else if (
      !isInString &&
      (character === ',' || character === '[' || character === '{') &&
      ++values > MOST_JSON_VALUES
    )
      throw new Refusal(`Its list of files contains over ${formatCount(MOST_JSON_VALUES)} JSON values. ${OUR_LIMIT}`);
  }
}

export function checkPathDepth(path: string, depth: number): void {
  if (depth > LIMITS.pathDepth)
    throw new Refusal(`${asCode(path)} is over ${LIMITS.pathDepth} folders deep. ${OUR_LIMIT}`);
}

// The upper half of code page 437: the zip format's default, and one that `TextDecoder` lacks.
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';

/** Names for stored bytes. Two different byte strings never get the same name, and UTF-8 ones always keep theirs. */
export function decodeNames(rawNames: readonly Uint8Array[]): string[] {
  const decoded = rawNames.map(decodeText);
  const taken = new Set(decoded);
  return rawNames.map((raw, index) => {
    let name = decoded[index];
    if (name !== undefined) return name;
    name = Array.from(raw, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437.charAt(byte - 128))).join('');
    while (taken.has(name) && !name.endsWith('/')) name += '~';
    return name;
  });
}
