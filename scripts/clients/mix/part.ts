import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { jsonFileText } from '../../../src/core/base/files/write-json.ts';
import type { Dice } from './dice.ts';

/** A plugin's components of one kind. */
export interface Part {
  files: FileLiterals;
  /** What a client's manifest says about them, if anything. */
  declared?: unknown;
}

/** A path as authors write it in a manifest, which is now and then wrong. */
export function pathTo(dice: Dice, path: string): string {
  return dice.vary(`./${path}`, 0.08, [path, `./old/${path}`, `../${path}`, `\${CLAUDE_PLUGIN_ROOT}/${path}`]);
}

/** `share` is how often an editor or a slip of the hand has damaged it. */
export function jsonText(dice: Dice, value: object, share: number): string {
  const text = jsonFileText(value);
  return dice.vary(text, share, [
    text.replace(/\n}\n$/, ',\n}\n'),
    text.replace('{\n', '{\n  // See the README.\n'),
    text.slice(0, text.length / 2),
    text.replaceAll('\n', '\r\n'),
    `\uFEFF${text}`,
    '',
  ]);
}
