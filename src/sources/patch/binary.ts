// Git's binary hunk: the whole content, deflated, in base 85.
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
/** Each line starts with the letter that says how many bytes it holds. */
const LENGTHS = DIGITS.slice(10, 62);
const LINE_FEED = 10;

/** A piece of a patch. A large file would not fit into a string. */
export type PatchPart = string | Uint8Array<ArrayBuffer>;

function base85Lines(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const lineCount = Math.ceil(bytes.length / LENGTHS.length);
  const lines = new Uint8Array(5 * Math.ceil(bytes.length / 4) + 2 * lineCount);
  let at = 0;
  for (let start = 0; start < bytes.length; start += LENGTHS.length) {
    const end = Math.min(bytes.length, start + LENGTHS.length);
    lines[at++] = LENGTHS.charCodeAt(end - start - 1);
    for (let group = start; group < end; group += 4, at += 5) {
      let value = 0;
      for (let index = group; index < group + 4; index++) value = value * 256 + (bytes[index] ?? 0);
      for (let digit = 4; digit >= 0; digit--, value = Math.floor(value / 85))
        lines[at + digit] = DIGITS.charCodeAt(value % 85);
    }
    lines[at++] = LINE_FEED;
  }
  return lines;
}

export async function binaryHunk(bytes: Uint8Array): Promise<PatchPart[]> {
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new CompressionStream('deflate'));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  return [`literal ${bytes.length}\n`, base85Lines(deflated), '\n'];
}
