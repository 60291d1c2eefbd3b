import { nodeAt } from '../core/files/tree.ts';
import { Refusal } from '../core/limits.ts';
import { code } from '../core/rules/quoting.ts';
import { formatCount, listed, visible } from '../core/rules/wording.ts';
import type { LoadOptions } from '../core/spec/options.ts';
import { fits, leftOutInWords, SAFE_LINK_LENGTH } from '../sources/link/choice.ts';
import type { Depth } from '../sources/link/choice.ts';
import { shareLinks } from '../sources/link/share.ts';
import { readOnePlugin } from '../sources/node/source.ts';
import { print } from './output.ts';

interface LinkOptions extends LoadOptions {
  base: string;
  root?: string;
  depth?: Depth;
  open?: string;
}

/** Only the link goes to standard output, so that a build can capture it. */
export async function link(source: string, { base, root, depth, open, ...options }: LinkOptions): Promise<void> {
  const { files } = await readOnePlugin(source, root);
  const [, path, line] = /^(.+?)(?::(\d+))?$/.exec(open ?? '') ?? [];
  if (path !== undefined && !nodeAt(files.root, path)) throw new Refusal(`The plugin has no ${code(path)} to open.`);
  const choices = await shareLinks(files, {
    options,
    open: path === undefined ? undefined : { path, line: line === undefined ? undefined : Number(line) },
  });
  const choice = choices.find((one) => (depth === undefined ? fits(base, one) : one.depth === depth));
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
  const leftOut = leftOutInWords(choice.partial.length, choice.withheld.length, choice.pathsLeftOut);
  if (leftOut.length > 0) console.error(`At the depth "${choice.depth}", the link leaves out ${listed(leftOut)}.`);
  if (choice.secrets.length > 0)
    console.error(visible(`Likely secrets were withheld from: ${choice.secrets.join(', ')}`));
  if (choice.changesResult) console.error('Withholding them changes what loads.');
  print(base + choice.hash);
}
