import type { Content, Files, TreeNode } from './tree.ts';

// The mark is kept, so that it can be reported and is still there after an edit.
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();

/** Gives `undefined` when the content is longer than `maxBytes`. */
export async function readBytes(files: Files, content: Content, maxBytes: number): Promise<Uint8Array | undefined> {
  if ('key' in content) return files.readStored(content, maxBytes);
  const bytes = 'bytes' in content ? content.bytes : encoder.encode(content.text);
  return bytes.length > maxBytes ? undefined : bytes;
}

/** For files that are about to be read one by one: a source on the network fetches several at a time. */
export async function fetchAhead(files: Files, nodes: readonly TreeNode[], maxBytes: number): Promise<void> {
  await files.fetchStored?.(
    nodes.flatMap((node) =>
      node.kind === 'file' && 'key' in node.content && node.content.size <= maxBytes ? node.content : [],
    ),
  );
}

/** Gives `undefined` when the bytes are not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

export function sizeOf(content: Content): number {
  if ('key' in content) return content.size;
  return 'bytes' in content ? content.bytes.length : encoder.encode(content.text).length;
}

export function hasMoreBytes(text: string, most: number): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need not be measured.
  return text.length > most || (3 * text.length > most && sizeOf({ text }) > most);
}

/** Enough of a file to search it, even when it is UTF-16 or binary. */
export function searchableText(bytes: Uint8Array): { text: string; isExact: boolean } {
  const decoded = decodeText(bytes);
  // UTF-16 without a mark decodes as UTF-8, with a NUL beside each letter.
  const exact = decoded === undefined || /^.?\0|(?:\0[^\0]){3}|\0{4}/s.test(decoded) ? undefined : decoded;
  return {
    text: exact ?? new TextDecoder('utf-8').decode(bytes.filter((byte) => byte !== 0)),
    isExact: exact !== undefined,
  };
}
