// A slice inflates to at most about a thousand times its size.
const SLICE_BYTES = 16_384;

interface Inflated {
  bytes: Uint8Array;
  /** Otherwise the data is damaged, cut short, or followed by more, and `bytes` is what came before that was noticed. */
  isWhole: boolean;
}

/** Gives `undefined` as soon as it is past `maxBytes`. It is fed in slices, so that a bomb is stopped early. */
export async function inflate(
  packed: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  maxBytes: number,
): Promise<Inflated | undefined> {
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  async function feed(): Promise<void> {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) await writer.write(packed.subarray(at, at + SLICE_BYTES));
    await writer.close();
  }
  // The reader is told of any fault too.
  feed().catch(() => undefined);

  const chunks: Uint8Array[] = [];
  let length = 0;
  for (;;) {
    const next = await reader.read().catch(() => undefined);
    if (!next || next.done) return { bytes: joined(chunks, length), isWhole: next !== undefined };
    chunks.push(next.value);
    length += next.value.length;
    if (length > maxBytes) break;
  }
  await reader.cancel().catch(() => undefined);
  return undefined;
}

function joined(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}
