import { joinPath, nodeAt } from '../../core/base/files/tree.ts';
import type { Files } from '../../core/base/files/tree.ts';
import { Refusal } from '../../core/base/limits.ts';
import { counted, formatCount, listed, listedUpTo, visible } from '../../core/base/text/wording.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { code } from '../../core/masking/quoting.ts';
import { maskText } from '../../core/masking/sent.ts';
import {
  damageInWords,
  defaultChoice,
  DEPTHS,
  ignoredInWords,
  leftOutInWords,
  outsideInWords,
  SAFE_LINK_LENGTH,
} from '../link/choice.ts';
import type { Depth, LinkChoice, MaskedPlace } from '../link/choice.ts';
import { shareLinks } from '../link/share.ts';

const MOST_NAMED = 20;

export interface LinkOptions extends LoadOptions {
  /** The playground's address, with any query and no `#`. */
  base: string;
  /** The plugin's folder, if the files are a whole repository. The link then holds its marketplaces too. */
  folder?: string;
  /** By default `loader`, or `frontmatter` if only that fits in 8,000 characters. */
  depth?: Depth;
  /** The file to show first. */
  open?: { path: string; line?: number };
  /** Keeps every value. Credential files are still left out. */
  unmasked?: boolean;
}

export interface Link {
  url: string;
  depth: Depth;
  /** What was masked or left out. They name places and never values, since a build's log is often public. */
  notes: string[];
}

/** Makes a link that holds these files. Throws a `Refusal` if an option is wrong or the link would be too long. */
export async function createLink(files: Files, options: LinkOptions): Promise<Link> {
  return chooseLink(await linkChoices(files, options), options);
}

/** The link at each depth. */
export async function linkChoices(
  files: Files,
  { base, folder = '', depth, open, unmasked, client, reading, draft }: LinkOptions,
): Promise<LinkChoice[]> {
  if (typeof base !== 'string' || !/^[^#]+$/.test(base))
    throw new Refusal('`base` must be the playground’s address, with no # in it.');
  if (depth !== undefined && !DEPTHS.includes(depth)) throw new Refusal(`There is no depth ${code(depth)}.`);
  if (typeof folder !== 'string' || nodeAt(files.root, folder)?.kind !== 'folder')
    throw new Refusal('`folder` must be the path of a folder in these files.');
  if (open !== undefined) {
    const { path, line = 0 } = open;
    if (typeof path !== 'string' || !Number.isSafeInteger(line) || line < 0)
      throw new Refusal('The file to open needs a path, and its line must be a whole number.');
    if (!nodeAt(files.root, joinPath(folder, path))) throw new Refusal(`The plugin has no ${code(path)} to open.`);
  }
  return shareLinks(
    files,
    { options: { client, reading, draft }, open },
    // A file that the link opens at is of no use without its content.
    { added: open ? [open.path] : [], unmasked: unmasked === true ? 'all' : [] },
    folder,
  );
}

export function chooseLink(choices: readonly LinkChoice[], { base, depth, unmasked }: LinkOptions): Link {
  const choice = depth === undefined ? defaultChoice(base, choices) : choices.find((one) => one.depth === depth);
  if (choice?.hash !== undefined)
    return { url: base + choice.hash, depth: choice.depth, notes: notesOn(choice, unmasked === true) };
  const sizes = choices.map(
    (one) => `${one.depth}: ${one.hash === undefined ? 'too large' : formatCount(base.length + one.hash.length)}`,
  );
  const fault =
    depth === undefined
      ? `No link fits in ${formatCount(SAFE_LINK_LENGTH)} characters`
      : 'That link would be too large for a browser';
  throw new Refusal(`${fault} (${sizes.join('; ')}). Choose a depth with --depth, or send a zip instead.`);
}

/** A key can hold a secret too. */
function placeInWords({ path, line, key }: MaskedPlace): string {
  return `${path}:${line}${key && ` (${maskText(key)})`}`;
}

function notesOn(choice: LinkChoice, unmasked: boolean): string[] {
  const { depth, cut, withheld, credentials, masked, pathsLeftOut, ignored, changesResult } = choice;
  const leftOut = leftOutInWords(cut.length, withheld.length, pathsLeftOut);
  function noteOn(isLikely: boolean, noun: string): string | false {
    const values = masked.filter((one) => one.isLikely === isLikely);
    const places = listedUpTo([...new Set(values.flatMap((one) => one.places.map(placeInWords)))], MOST_NAMED);
    const count = counted(values.length, noun);
    return (
      values.length > 0 &&
      (unmasked
        ? `Anyone who sees the link can read ${count}, in ${places}`
        : `Masked ${count} (--unmasked keeps them), in ${places}`)
    );
  }
  return [
    choice.outside.length > 0 && outsideInWords(choice.outside),
    leftOut.length > 0 && `With --depth ${depth}, the link leaves out ${listed(leftOut)}.`,
    ignored > 0 && ignoredInWords(ignored, 'link'),
    credentials.length > 0 && `Credential files are never included: ${credentials.join(', ')}`,
    noteOn(true, 'likely secret'),
    noteOn(false, 'doubtful value'),
    changesResult && 'Because of what is masked or left out, the receiver will see a different result.',
    damageInWords(choice),
  ]
    .filter((note) => typeof note === 'string')
    .map(visible);
}
