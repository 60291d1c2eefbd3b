import { join, posix, relative } from 'node:path';
import { applyEdits } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { placesAfter } from '../core/base/files/moves.ts';
import type { Files } from '../core/base/files/tree.ts';
import { groupBy } from '../core/base/group-by.ts';
import { Refusal } from '../core/base/limits.ts';
import { counted, listedUpTo, plural, visible } from '../core/base/text/wording.ts';
import { loadPlugin } from '../core/index.ts';
import { findRoots } from '../core/layouts/roots.ts';
import { filesAt, marketplaceTopOf } from '../core/layouts/source.ts';
import { code } from '../core/masking/quoting.ts';
import { maskSentence } from '../core/masking/sent.ts';
import { fixPlugins } from '../core/tools/fix/fix-all.ts';
import type { FixAll } from '../core/tools/fix/fix-all.ts';
import { onlyFixableIn } from '../core/tools/fix/market-offers.ts';
import { ignoredInWords } from '../sources/link/choice.ts';
import { checkoutAround, withSlashes } from '../sources/node/checkout.ts';
import type { Checkout } from '../sources/node/checkout.ts';
import type { Directory } from '../sources/node/directory.ts';
import { changeFolder } from '../sources/node/in-place/change-folder.ts';
import { withoutEmptiedFolders } from '../sources/node/in-place/emptied.ts';
import { planOf } from '../sources/node/in-place/plan.ts';
import { symlinksBrokenBy } from '../sources/node/in-place/surroundings.ts';
import { marketplacesOnDiskAbove } from '../sources/node/marketplaces-above.ts';
import { onePluginIn } from '../sources/node/source.ts';
import { writePatch } from '../sources/patch/write.ts';
import { fixedText, remainingText } from './fix-text.ts';
import type { Remaining } from './fix-text.ts';
import { cautionLine, planLines, readFolderToChange, section } from './in-place.ts';
import { print, printBytes, shellWord } from './output.ts';

interface FixOptions {
  recursive?: boolean;
  root?: string;
  dryRun?: boolean;
}

const MOST_NAMED = 5;

/** `passedOver` counts the plugins that are inside the one at the top. */
async function pluginsToFix(
  path: string,
  directory: Directory,
  { recursive, root }: FixOptions,
): Promise<{ roots: string[]; passedOver: number }> {
  if (root !== undefined) return { roots: [(await onePluginIn(path, directory, root)).root], passedOver: 0 };
  const unsearched: string[] = [];
  const roots = findRoots(directory.root, { recursive: true, onUnreadable: (folder) => unsearched.push(folder) });
  const [folder] = unsearched;
  if (recursive && folder !== undefined)
    throw new Refusal(`${directory.unreadable.get(folder)} It may contain plugins, so nothing was changed.`);
  if (recursive) return { roots: [...new Set([...roots, marketplaceTopOf(directory) ?? []].flat())], passedOver: 0 };
  if (roots.includes('')) return { roots: [''], passedOver: roots.length - 1 };
  throw new Refusal(
    `${path} is not a plugin itself. Add --recursive to fix every plugin inside it, or choose one, as in --root ${shellWord(roots[0] ?? '')}.`,
  );
}

/** The same command, for a folder above the one that was given. Without a `root`, it is for every plugin. */
function commandAt({ top, inner }: Checkout, root: string | undefined): string {
  const which = root === undefined ? '--recursive' : `--root ${shellWord(posix.join(inner, root))}`;
  return `fix ${shellWord(relative('.', top) || '.')} ${which}`;
}

/** For each file above the folder that a fix would change: where it is, and what to run. */
function outsideLines(location: string, outside: FixAll['outside'], root: string | undefined): string[] {
  return Array.from(
    groupBy(outside, ({ path }) => path),
    ([path, fixes]) => {
      const top = join(location, /^(\.\.\/)*/.exec(path)?.[0] ?? '');
      const labels = listedUpTo([...new Set(fixes.map(({ label }) => maskSentence(label)))], MOST_NAMED);
      const command = commandAt({ top, inner: withSlashes(relative(top, location)) }, root);
      return `${relative('.', join(location, path))} is outside this folder, so it was not fixed (${labels}). To fix it, run: ${command}`;
    },
  );
}

/** What is outside the folder cannot follow a move. A symlink there stops the command, and the rest gets a caution. */
function checkSurroundings(
  directory: Directory,
  edits: readonly Edit[],
  checkout: Checkout | undefined,
  root: string | undefined,
): string[] {
  if (!edits.some(({ op }) => op === 'move' || op === 'remove')) return [];
  const unread = Array.from(
    directory.unreadable.values(),
    (fault) => `${fault} It may refer to a path that a fix moves, and is not updated.`,
  );
  if (!checkout)
    return [
      ...unread,
      'Nothing outside this folder was checked. A symlink outside it may point to a path that a fix moves.',
    ];
  if (checkout.inner === '') return unread;
  const { broken, isWhole } = symlinksBrokenBy(directory, edits, checkout);
  const command = commandAt(checkout, root);
  if (broken.length > 0) {
    throw new Refusal(
      `A fix moves a path, which would break ${counted(broken.length, 'symlink')} in the git checkout that contains this folder: ${listedUpTo(broken.map(code), MOST_NAMED)}. Nothing was changed. To update ${plural(broken.length, 'it', 'them')} too, run this on the whole checkout: ${command}`,
    );
  }
  const symlinks = isWhole ? 'No symlink there breaks' : 'Some of it could not be searched for symlinks';
  return [
    ...unread,
    `Files outside this folder, in the same git checkout, are not updated. ${symlinks}, and no file there was searched for the paths that move. To update those files too, run: ${command}`,
  ];
}

async function printPatch(
  before: Files,
  after: Files,
  edits: readonly Edit[],
  checkout: Checkout | undefined,
): Promise<string> {
  const { patch, ignored } = await writePatch(before, after, edits);
  printBytes(new Uint8Array(await patch.arrayBuffer()));
  // In a folder below the top, git would skip these paths and report success.
  const where = checkout?.inner
    ? `git apply --directory=${shellWord(checkout.inner)} at the top of the checkout`
    : 'git apply in that folder';
  return `Nothing was written. To make these changes, run this without --dry-run, or give the patch to ${visible(where)}.${ignored > 0 ? ` ${ignoredInWords(ignored, 'patch')}` : ''}`;
}

export async function fix(path: string, options: FixOptions): Promise<void> {
  const directory = await readFolderToChange(
    path,
    'Give a plugin’s folder. If this is a zip, unpack it first, or open it in the playground.',
    { writes: !options.dryRun },
  );
  const before = { ...directory, marketplacesAbove: marketplacesOnDiskAbove(directory.location) };
  const { roots, passedOver } = await pluginsToFix(path, before, options);
  const result = await fixPlugins(before, roots, {});
  const edits = withoutEmptiedFolders(before.root, result.edits);
  const after = { ...directory, root: applyEdits(before.root, edits) };
  const checkout = checkoutAround(before.location);
  const only = options.recursive ? undefined : roots[0];
  const cautions = [
    ...checkSurroundings(before, edits, checkout, only),
    ...outsideLines(before.location, result.outside, only),
  ];
  if (passedOver > 0)
    cautions.push(`This folder contains ${counted(passedOver, 'other plugin')}. To fix every plugin, add --recursive.`);

  const placeOf = placesAfter(edits);
  const reports: Remaining[] = [];
  for (const root of roots.map((one) => placeOf(one))) {
    const files = filesAt(after, root);
    reports.push({ root, report: await loadPlugin(files), marketplaces: onlyFixableIn(files.root) });
  }
  const plan = planOf(before.root, edits);
  const files = planLines(plan);
  const text = [
    fixedText(result, options.dryRun ? 'To fix' : 'Fixed'),
    ...(files.length > 0 ? [section('Files', files)] : []),
    remainingText(reports, options.dryRun ? 'Would remain' : 'Remaining'),
    ...cautions.map(cautionLine),
  ];

  if (options.dryRun) {
    if (files.length > 0) text.push(await printPatch(before, after, edits, checkout));
    return console.error(text.join('\n'));
  }
  const leftOver = await changeFolder(before, plan);
  print([...text, ...(leftOver ? [cautionLine(leftOver)] : [])].join('\n'));
}
