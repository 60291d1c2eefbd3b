import { decodeText } from '../core/base/files/content.ts';
import { LIMITS, OUR_LIMIT, Refusal } from '../core/base/limits.ts';
import { asCode, formatCount } from '../core/base/text/wording.ts';

export type OnProgress = (done: number, total: number) => void;

export function checkSourceSize(entries: number, bytes: number): void {
  if (entries > LIMITS.sourceEntries) {
    throw new Refusal(`It contains over ${formatCount(LIMITS.sourceEntries)} files and folders. ${OUR_LIMIT}`);
  }
  if (bytes > LIMITS.sourceBytes) throw new Refusal(`It contains over ${LIMITS.sourceBytes / 2 ** 30} GiB. ${OUR_LIMIT}`);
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
