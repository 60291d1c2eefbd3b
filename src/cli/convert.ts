import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { applyEdits } from '../core/base/files/edits.ts';
import { Refusal } from '../core/base/limits.ts';
import { code } from '../core/base/masking/quoting.ts';
import { visible } from '../core/base/text/wording.ts';
import { loadPlugin } from '../core/report/report.ts';
import { verdictOf } from '../core/report/verdict.ts';
import { convertPlugin } from '../core/tools/convert/convert.ts';
import { linesOf } from '../core/tools/convert/lists.ts';
import type { Item } from '../core/tools/convert/plan.ts';
import { readOnePlugin } from '../sources/node/source.ts';
import { refusingSystemErrors } from '../sources/node/system-errors.ts';
import { writeZip } from '../sources/zip/write.ts';
import { print, writeNewFile } from './output.ts';
import { colours } from './tree-text.ts';

interface ConvertOptions {
  out: string;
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
    throw new Refusal(`${code(out)} is inside the source, which is never written to. Choose another --out.`);
}

function listText(title: string, items: readonly Item[]): string {
  const lines = linesOf(items).map((line) => `  ${line}`);
  return [colours.bold(`${title} (${items.length})`), ...lines, ''].join('\n');
}

export async function convert(path: string, { out, root, from, leaveOut = [] }: ConvertOptions): Promise<void> {
  checkDestination(path, out);
  const { files, folderName } = await readOnePlugin(path, root, { prefersPortable: false });
  const { source, others, edits, carried, changed, lost, shared, cautions } = await convertPlugin(files, {
    from,
    leaveOut,
    folderName,
  });
  const unknown = leaveOut.find((id) => !shared.some((change) => change.id === id));
  if (unknown !== undefined) throw new Refusal(`${code(unknown)} is not a change that can be left out.`);
  const after = { ...files, root: applyEdits(files.root, edits) };
  const zip = new Uint8Array(await (await writeZip(after)).arrayBuffer());
  const { headline, detail } = verdictOf(await loadPlugin(after));
  writeNewFile(out, zip);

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
  for (const caution of cautions) console.log(`${colours.yellow('Caution:')} ${caution}\n`);
  print(`${headline}. ${detail}\nWrote ${visible(out)}`);
}
