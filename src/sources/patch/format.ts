// One file's part of a patch, as `git diff --binary` writes it.
import type { Pair } from '../../core/base/files/compare.ts';
import { changesMode } from '../../core/base/files/compare.ts';
import { binaryHunk } from './binary.ts';
import type { PatchPart } from './binary.ts';
import { linesOf, sharedCount, textHunks } from './hunks.ts';
import { bodyOf } from './read.ts';
import type { Body, Side } from './read.ts';

const MISSING: Body = { bytes: new Uint8Array(), id: '0'.repeat(40), text: '' };

/** C's quoting. Git leaves a space bare, but reads it more surely in quotes. */
function quoted(path: string): string {
  if (/^[!#-[\]-~]+$/.test(path)) return path;
  const characters = Array.from(new TextEncoder().encode(path), (byte) => {
    if (byte < 0x20 || byte > 0x7e) return `\\${byte.toString(8).padStart(3, '0')}`;
    return String.fromCharCode(byte).replace(/["\\]/, '\\$&');
  });
  return `"${characters.join('')}"`;
}

function modeOf({ node }: Side): string {
  return node.kind === 'link' ? '120000' : node.executable ? '100755' : '100644';
}

/** The share of lines that stay, as a percentage. Only the same content has 100. */
function similarity({ body: old }: Side, { body: next }: Side): number {
  if (old?.id === next?.id) return 100;
  const [a = [], b = []] = [old, next].map((body) => linesOf(body?.text ?? '').map((line) => line.trimEnd()));
  return Math.min(99, Math.floor((100 * sharedCount(a, b)) / Math.max(1, a.length, b.length)));
}

function headerLines({ old, next }: Pair<Side>): string[] {
  if (!old || !next)
    return [...(old ? [`deleted file mode ${modeOf(old)}`] : []), ...(next ? [`new file mode ${modeOf(next)}`] : [])];
  return [
    ...(changesMode(old.node, next.node) ? [`old mode ${modeOf(old)}`, `new mode ${modeOf(next)}`] : []),
    ...(old.path === next.path
      ? []
      : [
          `similarity index ${similarity(old, next)}%`,
          `rename from ${quoted(old.path)}`,
          `rename to ${quoted(next.path)}`,
        ]),
  ];
}

export async function partsOf(pair: Pair<Side>): Promise<PatchPart[]> {
  const { old, next } = pair;
  // To git, a file that becomes a symlink is removed and added.
  if (old && next && old.node.kind !== next.node.kind)
    return [...(await partsOf({ old })), ...(await partsOf({ next }))];
  const [from, to] = [quoted(`a/${(old ?? next)?.path}`), quoted(`b/${(next ?? old)?.path}`)];
  const header = [`diff --git ${from} ${to}`, ...headerLines(pair), ''].join('\n');
  const [was = MISSING, now = MISSING] = [old, next].map((side) =>
    side?.node.kind === 'link' ? bodyOf(new TextEncoder().encode(side.node.target)) : side?.body,
  );
  // Git must be told of a symlink even when it is only renamed, or no folder can take its place.
  const mode = old && next?.node.kind === 'link' ? ` ${modeOf(next)}` : '';
  if (was.id === now.id && mode === '') return [header];
  const indexed = `${header}index ${was.id}..${now.id}${mode}\n`;
  if (was.id === now.id || was.bytes.length + now.bytes.length === 0) return [indexed];
  // The second hunk is for `git apply --reverse`.
  if (was.text === undefined || now.text === undefined)
    return [`${indexed}GIT binary patch\n`, ...(await binaryHunk(now.bytes)), ...(await binaryHunk(was.bytes))];
  return [
    `${indexed}--- ${old ? from : '/dev/null'}\n+++ ${next ? to : '/dev/null'}\n${textHunks(was.text, now.text)}`,
  ];
}
