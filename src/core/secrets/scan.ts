// Finds likely secrets in any file of a plugin, and crosses them out.
import { createScanner } from 'jsonc-parser';
import { decodeText } from '../files/content.ts';
import { resolvePath } from '../files/resolve.ts';
import { walk } from '../files/tree.ts';
import type { FolderNode, TreeNode } from '../files/tree.ts';
import { spliced } from '../syntax/document.ts';
import type { Span } from '../syntax/document.ts';
import { spansInFileForms } from './file-forms.ts';
import { merged, nameOfArgument, secretSpans, secretSpansOfValue } from './secrets.ts';

/** A file that exists to hold credentials, whatever is in it. */
function isCredentialFile(path: string): boolean {
  return /(^|\/)(\.env([.-][^/]*)?|\.envrc|[^/]*\.(env|pem|key|p8|p12|pfx|jks|keystore|ppk)|id_(rsa|dsa|ecdsa|ed25519)\w*|\.(npmrc|netrc|pypirc|pgpass|git-credentials)|credentials(\.json)?)$/i.test(
    path,
  );
}

/** Such files, and what links of such a name lead to. */
export function credentialFiles(root: FolderNode): Set<TreeNode> {
  const files = new Set<TreeNode>();
  for (const [path] of walk(root)) {
    const end = isCredentialFile(path) ? resolvePath(root, path) : undefined;
    if (end?.kind === 'file') files.add(end.node);
  }
  return files;
}

/** Gives what stands in for a secret. */
export type Cover = (secret: string) => string;

/** The same length and spacing, and a number for a number, so that no rule's answer and no position changes. */
export function crossedOut(secret: string): string {
  return secret.replaceAll(/[^\s\p{Cc}]/gu, /^\d+$/.test(secret) ? '1' : 'x');
}

export interface Redaction extends Span {
  insert: string;
  secrets: string[];
}

function redactionOf(text: string, span: Span, cover: Cover): Redaction {
  const secret = text.slice(span.start, span.end);
  // An escape such as `\n` must stay one, or the file's syntax would change.
  return {
    ...span,
    insert: secret
      .split(/(\\.)/)
      .map((part, index) => (index % 2 === 0 && part !== '' ? cover(part) : part))
      .join(''),
    secrets: [secret],
  };
}

/** In JSON a value can have escapes, and stand far from its name, so it is read token by token. The text may be broken. */
function redactionsInJson(text: string, cover: Cover): Redaction[] {
  const scanner = createScanner(text, true);
  const redactions: Redaction[] = [];
  let lastText: string | undefined;
  let lastMark = '';
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const end = start + scanner.getTokenLength();
    const mark = text.charAt(start);
    if (mark === '"') {
      const value = scanner.getTokenValue();
      const spans = secretSpansOfValue(value, lastMark === ':' ? (lastText ?? '') : nameOfArgument(lastText, value));
      const secrets = spans.map((span) => value.slice(span.start, span.end));
      const cleaned = spliced(
        value,
        spans.map((span, index) => ({ ...span, insert: cover(secrets[index] ?? '') })),
      );
      const insert = JSON.stringify(cleaned).slice(0, text[end - 1] === '"' ? undefined : -1);
      if (spans.length > 0) redactions.push({ start, end, insert, secrets });
      lastText = value;
    } else if (mark !== ':' && mark !== ',') lastText = undefined;
    lastMark = mark;
  }
  return redactions;
}

/** In order, and without overlap. */
export function redactionsIn(path: string, text: string, cover: Cover = crossedOut): Redaction[] {
  const inJson = /^\uFEFF?\s*[{[]/.test(text) ? redactionsInJson(text, cover) : [];
  // Blanking what is already found keeps the offsets, and keeps it from being found twice.
  const rest = spliced(
    text,
    inJson.map(({ start, end }) => ({ start, end, insert: '\n'.repeat(end - start) })),
  );
  const spans = merged([...secretSpans(rest), ...spansInFileForms(path, rest)]);
  return [...inJson, ...spans.map((span) => redactionOf(text, span, cover))].toSorted((a, b) => a.start - b.start);
}

/** Enough of a file to search it, even when it is UTF-16 or binary. */
export function searchableText(bytes: Uint8Array): { text: string; isExact: boolean } {
  const exact = bytes.includes(0) ? undefined : decodeText(bytes);
  return {
    text: exact ?? new TextDecoder('utf-8').decode(bytes.filter((byte) => byte !== 0)),
    isExact: exact !== undefined,
  };
}
