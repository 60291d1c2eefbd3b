import { nodeAt } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';
import { code } from '../core/base/masking/quoting.ts';
import { counted, formatCount, listed, visible } from '../core/base/text/wording.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { defaultChoice, leftOutInWords, SAFE_LINK_LENGTH } from '../sources/link/choice.ts';
import type { Depth, LinkChoice } from '../sources/link/choice.ts';
import { shareLinks } from '../sources/link/share.ts';
import { readOnePlugin } from '../sources/node/source.ts';
import { print } from './output.ts';

interface LinkOptions extends LoadOptions {
  base: string;
  root?: string;
  depth?: Depth;
  open?: string;
  unmasked?: boolean;
}

/** It names files and never values, since a build's log is often public. */
function notesOn(
  { depth, cut, withheld, credentials, masked, pathsLeftOut, changesResult }: LinkChoice,
  unmasked: boolean,
): string[] {
  const leftOut = leftOutInWords(cut.length, withheld.length, pathsLeftOut);
  const holders = [...new Set(masked.flatMap(({ paths }) => paths))].join(', ');
  const values = counted(masked.length, 'value');
  return [
    leftOut.length > 0 && `At the depth "${depth}", the link leaves out ${listed(leftOut)}.`,
    credentials.length > 0 && `Files for credentials are never sent: ${credentials.join(', ')}`,
    masked.length > 0 &&
      (unmasked
        ? `Anyone who sees the link can read ${values} that would have been masked, in: ${holders}`
        : `Masked ${values} (--unmasked keeps them) in: ${holders}`),
    changesResult && 'Because of what is masked or left out, the receiver will see another result.',
  ].filter((note) => note !== false);
}

/** Only the link goes to standard output, so that a build can capture it. */
export async function link(
  source: string,
  { base, root, depth, open, unmasked = false, ...options }: LinkOptions,
): Promise<void> {
  const { files } = await readOnePlugin(source, root);
  const [, path, line] = /^(.+?)(?::(\d+))?$/.exec(open ?? '') ?? [];
  if (path !== undefined && !nodeAt(files.root, path)) throw new Refusal(`The plugin has no ${code(path)} to open.`);
  const choices = await shareLinks(
    files,
    { options, open: path === undefined ? undefined : { path, line: line === undefined ? undefined : Number(line) } },
    // A file that the link opens at is of no use without its content.
    { added: path === undefined ? [] : [path], unmasked: unmasked ? 'all' : [] },
  );
  const choice = depth === undefined ? defaultChoice(base, choices) : choices.find((one) => one.depth === depth);
  if (choice?.hash === undefined) {
    const sizes = choices.map(
      (one) => `${one.depth}: ${one.hash === undefined ? 'too large' : formatCount(base.length + one.hash.length)}`,
    );
    const fault =
      depth === undefined
        ? `No link fits in ${formatCount(SAFE_LINK_LENGTH)} characters`
        : 'That link would be too large for a browser';
    throw new Refusal(`${fault} (${sizes.join('; ')}). Choose one with --depth, or offer a zip.`);
  }
  for (const note of notesOn(choice, unmasked)) console.error(visible(note));
  print(base + choice.hash);
}
