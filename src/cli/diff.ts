import { visible } from '../core/base/text/wording.ts';
import { jsonText } from '../core/report/json.ts';
import { comparePlugins } from '../core/tools/compare/compare.ts';
import type { FileDiff } from '../core/tools/diff/file-diff.ts';
import { readOnePlugin } from '../sources/node/source.ts';
import { print } from './output.ts';
import { colours } from './tree-text.ts';

function diffLines({ path, change, notes, hunks }: FileDiff): string[] {
  const paint = (line: string): string =>
    (line.startsWith('+') ? colours.green : line.startsWith('-') ? colours.red : String)(
      visible(line.replaceAll('\t', '  ')),
    );
  return [
    '',
    colours.bold(`${change} ${visible(path)}`),
    ...notes,
    ...hunks.flatMap(({ line, lines }) => [colours.dim(`@@ line ${line}`), ...lines.map(paint)]),
  ];
}

export async function diff(
  oldPath: string,
  newPath: string,
  { json, root }: { json?: boolean; root?: string },
): Promise<void> {
  const comparison = await comparePlugins(
    (await readOnePlugin(oldPath, root)).files,
    (await readOnePlugin(newPath, root)).files,
  );
  if (json) return print(jsonText(comparison));
  const { bump, reasons, version, components, files } = comparison;
  const lines = [
    `${colours.bold(`Version bump needed: ${bump}.`)} ${version.sentence}`,
    colours.dim('This is advice based on §10.2, not a rule of the specification.'),
    '',
    ...reasons.map((reason) => `  ${reason.bump.padEnd(5)}  ${reason.text}`),
    ...(components.length > 0 ? ['', colours.bold('Components')] : []),
    ...components.map(({ kind, name, change }) => `  ${change.padEnd(7)}  ${kind} ${visible(name)}`),
    ...files.flatMap(diffLines),
  ];
  print(lines.join('\n'));
}
