import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { applyEdits, withoutPaths } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { ignoredIn } from '../core/base/files/git-ignore.ts';
import { countFiles, walk } from '../core/base/files/tree.ts';
import type { Files } from '../core/base/files/tree.ts';
import { Refusal } from '../core/base/limits.ts';
import { visible } from '../core/base/text/wording.ts';
import { editsFromTop } from '../core/layouts/source.ts';
import { code } from '../core/masking/quoting.ts';
import { loadPlugin } from '../core/report/report.ts';
import { verdictOf } from '../core/report/verdict.ts';
import { convertPlugin } from '../core/tools/convert/convert.ts';
import { linesOf } from '../core/tools/convert/lists.ts';
import type { Item } from '../core/tools/convert/plan.ts';
import { ignoredInWords } from '../sources/link/choice.ts';
import { changeFolder } from '../sources/node/in-place/change-folder.ts';
import { planOf } from '../sources/node/in-place/plan.ts';
import { onePluginIn, readOnePlugin } from '../sources/node/source.ts';
import type { OnePlugin } from '../sources/node/source.ts';
import { refusingSystemErrors } from '../sources/node/system-errors.ts';
import { writeZip } from '../sources/zip/write.ts';
import { cautionLine, planLines, readFolderToChange, section } from './in-place.ts';
import { print, writeNewFile } from './output.ts';

interface ConvertOptions {
  out?: string;
  write?: boolean;
  root?: string;
  from?: string;
  leaveOut?: string[];
}

function checkDestination(source: string, out: string): void {
  if (existsSync(out))
    throw new Refusal(`${code(out)} already exists, and is never overwritten. Choose another --out.`);
  const [inside, folder] = [source, dirname(resolve(out))].map(
    (path) => refusingSystemErrors(() => realpathSync(path)) + sep,
  );
  if (inside && folder?.startsWith(inside))
    throw new Refusal(
      `${code(out)} is inside the folder that is being converted, and --out never changes that folder. Choose another --out.`,
    );
}

interface Destination extends OnePlugin {
  /** Gives the plugin as it wrote it, and says what it wrote. */
  save: (edits: readonly Edit[], after: Files) => Promise<{ saved: Files; lines: string[] }>;
}

async function intoZip(path: string, root: string | undefined, out: string): Promise<Destination> {
  checkDestination(path, out);
  return {
    ...(await readOnePlugin(path, root, { prefersPortable: false })),
    async save(_edits, after) {
      const saved = withoutPaths(after, (await ignoredIn(after)).paths);
      const leftOut = countFiles(walk(after.root)) - countFiles(walk(saved.root));
      if (saved.root.children.size === 0)
        throw new Refusal(
          'Git ignores every file of this plugin, so the zip would be empty. Use --write, or convert a copy that is outside the checkout.',
        );
      writeNewFile(out, new Uint8Array(await (await writeZip(saved)).arrayBuffer()));
      return { saved, lines: [`Wrote ${visible(out)}`, ...(leftOut > 0 ? [ignoredInWords(leftOut, 'zip')] : [])] };
    },
  };
}

async function inPlace(path: string, root: string | undefined): Promise<Destination> {
  const directory = await readFolderToChange(path, 'For a zip, use --out.');
  const plugin = await onePluginIn(path, directory, root);
  return {
    ...plugin,
    async save(edits, saved) {
      const plan = planOf(directory.root, editsFromTop(plugin.root, edits));
      const leftOver = await changeFolder(directory, plan);
      const lines = planLines(plan);
      if (lines.length === 0) return { saved, lines: ['Nothing was written.'] };
      return { saved, lines: ['', section('Files', lines).trimEnd(), ...(leftOver ? [cautionLine(leftOver)] : [])] };
    },
  };
}

function listText(title: string, items: readonly Item[]): string {
  return section(title, linesOf(items));
}

export async function convert(path: string, { out, write, root, from, leaveOut = [] }: ConvertOptions): Promise<void> {
  if (out === undefined && !write)
    throw new Refusal('Add --write to convert the folder in place, or --out FILE.zip to write a new zip.');
  const { files, folderName, save } = await (out === undefined ? inPlace(path, root) : intoZip(path, root, out));
  const { source, others, edits, carried, changed, lost, shared, cautions } = await convertPlugin(files, {
    from,
    leaveOut,
    folderName,
  });
  const unknown = leaveOut.find((id) => !shared.some((change) => change.id === id));
  if (unknown !== undefined) throw new Refusal(`${code(unknown)} is not a change that can be left out.`);
  const { saved, lines: written } = await save(edits, { ...files, root: applyEdits(files.root, edits) });
  const { headline, detail } = verdictOf(await loadPlugin(saved));

  console.log(edits.length === 0 ? 'Nothing needed to change.\n' : `Converted from ${visible(source.label)}.\n`);
  for (const { id, label } of others)
    console.log(visible(`To convert from ${label} instead, use --from ${id}`) + (id === others.at(-1)?.id ? '\n' : ''));
  console.log(
    [listText('Carried over', carried), listText('Changed', changed), listText('Cannot be carried', lost)].join('\n'),
  );
  const touched = shared.map(({ id, what, isLeftOut }) => ({
    subject: what,
    todo: isLeftOut ? '(left out)' : `(to leave it out: --leave-out '${id}')`,
  }));
  if (touched.length > 0) console.log(listText('Changes to files that the old client reads', touched));
  for (const caution of cautions) console.log(`${cautionLine(caution)}\n`);
  print([`${headline}. ${detail}`, ...written].join('\n'));
}
