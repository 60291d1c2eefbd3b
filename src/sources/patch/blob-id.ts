// SHA-1 by FIPS 180-4, since a page served over plain HTTP has no `crypto.subtle`.
const BLOCK = 64;
const schedule = new DataView(new ArrayBuffer(80 * 4));

function rotated(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function wordAt(round: number): number {
  return schedule.getInt32(4 * round);
}

function mixed(round: number, b: number, c: number, d: number): number {
  if (round < 20) return (((b & c) | (~b & d)) + 0x5a827999) | 0;
  if (round < 40) return ((b ^ c ^ d) + 0x6ed9eba1) | 0;
  if (round < 60) return (((b & c) | (b & d) | (c & d)) + (0x8f1bbcdc | 0)) | 0;
  return ((b ^ c ^ d) + (0xca62c1d6 | 0)) | 0;
}

function sha1(header: Uint8Array, bytes: Uint8Array): string {
  const length = header.length + bytes.length;
  const padded = new Uint8Array(Math.ceil((length + 9) / BLOCK) * BLOCK);
  const message = new DataView(padded.buffer);
  padded.set(header);
  padded.set(bytes, header.length);
  padded[length] = 0x80;
  message.setBigUint64(padded.length - 8, BigInt(length) * 8n);

  let state = [0x67452301, 0xefcdab89 | 0, 0x98badcfe | 0, 0x10325476, 0xc3d2e1f0 | 0];
  for (let start = 0; start < padded.length; start += BLOCK) {
    let [a = 0, b = 0, c = 0, d = 0, e = 0] = state;
    for (let round = 0; round < 80; round++) {
      const word =
        round < 16
          ? message.getInt32(start + 4 * round)
          : rotated(wordAt(round - 3) ^ wordAt(round - 8) ^ wordAt(round - 14) ^ wordAt(round - 16), 1);
      schedule.setInt32(4 * round, word);
      const next = (rotated(a, 5) + mixed(round, b, c, d) + e + word) | 0;
      e = d;
      d = c;
      c = rotated(b, 30);
      b = a;
      a = next;
    }
    const earlier = state;
    state = [a, b, c, d, e].map((word, index) => (word + (earlier[index] ?? 0)) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** What `git hash-object` gives. */
export function blobId(bytes: Uint8Array): string {
  return sha1(new TextEncoder().encode(`blob ${bytes.length}\0`), bytes);
}
