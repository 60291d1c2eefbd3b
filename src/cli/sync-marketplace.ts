import { Refusal } from '../core/base/limits.ts';
import { counted, formatCount, listed, visible } from '../core/base/text/wording.ts';
import { code } from '../core/masking/quoting.ts';
import { maskQuotes, maskText } from '../core/masking/sent.ts';
import { groupsOf } from '../core/tools/convert/lists.ts';
import type { Item } from '../core/tools/convert/plan.ts';
import { planMarketplace } from '../core/tools/marketplace/plan.ts';
import { FIELDS } from '../core/tools/marketplace/questions.ts';
import type { Answers } from '../core/tools/marketplace/questions.ts';
import { checkoutAround } from '../sources/node/checkout.ts';
import { cautionLine, readFolderToChange, section, syncFolder } from './in-place.ts';
import { print } from './output.ts';

function printItems(title: string, items: readonly Item[]): void {
  const lines = groupsOf(items).map(({ subjects, explanation }) =>
    visible(maskQuotes(`${subjects.join(', ')}: ${explanation}`, maskText)),
  );
  if (items.length > 0) print(`\n${section(title, lines, items.length).trimEnd()}`);
}

/** Gives whether the files are out of date, and stay so. */
export async function syncMarketplace(
  path: string,
  { check = false, ...answers }: Answers & { check?: boolean },
): Promise<boolean> {
  const folder = await readFolderToChange(path, 'Give the repository’s folder.', { writes: !check });
  const { edits, questions, plugins, counts, remaining, leftOut } = await planMarketplace(
    { ...folder, startsAtTop: true },
    answers,
  );
  const open = questions.filter(({ fault }) => fault);
  if (open.length > 0) {
    const [faults, options] = [open.map(({ fault }) => fault).join(' '), listed(open.map(({ id }) => `--${id}`))];
    if (!check) throw new Refusal(`${faults} Nothing was written. Run this command again with ${options}.`);
    print(`Not current: ${visible(faults)} Run this command with ${options}, and without --check.`);
    return true;
  }

  const isChanged = await syncFolder(folder, edits, check);
  if (!isChanged)
    print(
      remaining.length > 0 || counts.some(({ after }) => after < plugins)
        ? 'Nothing to write: no safe change to a marketplace file would install more.'
        : 'The marketplace files are current.',
    );
  if (check && isChanged) return true;
  for (const { id, value } of questions)
    if (answers[id] === undefined) print(`The marketplace’s ${id}, ${code(value)}, is taken from the manifests.`);
  print(
    `Of ${counted(plugins, 'plugin')}, ${listed(counts.map(({ client, after }) => `${client.label} installs ${formatCount(after)}`))}.`,
  );
  printItems('Still does not install', remaining);
  printItems('Not added', leftOut);
  for (const field of isChanged ? FIELDS : [])
    if (answers[field] !== undefined && !questions.some(({ id }) => id === field))
      print(cautionLine(`--${field} was not used, because the marketplace needs no new ${field}.`));
  const top = checkoutAround(folder.location);
  if (top?.inner)
    print(cautionLine(`Clients look for a marketplace only at the top of a repository, which here is ${top.top}.`));
  return false;
}
