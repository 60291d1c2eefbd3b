import { MASK } from '../core/masking/likely.ts';
import { jsonText } from '../core/report/json.ts';
import { beforeAndAfter } from '../core/tools/compare/review-words.ts';
import { reviewPlugin } from '../core/tools/review/review.ts';
import { placeInWords, PREFACE, sectionsOf } from '../core/tools/review/words.ts';
import type { Detail, Item, Section } from '../core/tools/review/words.ts';
import { withEveryEntry } from '../sources/node/marketplaces-above.ts';
import { readOnePlugin } from '../sources/node/source.ts';
import { print } from './output.ts';
import { colours } from './tree-text.ts';

const TERM_WIDTH = 17;

function codeLines({ code, was, at }: Extract<Detail, { code: string[] }>): string[] {
  if (at) return [`${code.join(' ')}  ${colours.dim(placeInWords(at))}`];
  if (!was) return code;
  const paints = { '-': colours.red, '+': colours.green, ' ': String };
  return beforeAndAfter(was, code).map(([sign, line]) => paints[sign](`${sign} ${line}`));
}

function detailLines(detail: Detail): string[] {
  const lines =
    'text' in detail ? [detail.text] : 'code' in detail ? codeLines(detail) : detail.places.map(placeInWords);
  return lines.map((line, index) => colours.dim((index === 0 ? detail.term : '').padEnd(TERM_WIDTH)) + line);
}

export function itemLines({ name, kind, tag, sentence, quote, details }: Item): string[] {
  const title = [
    name && colours.bold(name),
    kind && colours.dim(`(${kind})`),
    tag && `· ${tag.isWarning ? colours.yellow(tag.word) : tag.word}`,
  ];
  const lines = [title.filter(Boolean).join(' '), sentence, quote, ...details.flatMap(detailLines)];
  return lines.filter(Boolean).map((line, index) => `${index === 0 && (name ?? sentence) ? '  ' : '    '}${line}`);
}

function sectionLines({ title, tally, note, limits = [], items }: Section): string[] {
  const heading = `${colours.bold(title)}: ${tally}`;
  return [
    '',
    heading,
    ...(items.length > 0 && note ? [colours.dim(note)] : []),
    ...limits.flatMap(detailLines).map((line) => `    ${line}`),
    ...items.flatMap(itemLines),
  ];
}

export async function review(path: string, { json, root }: { json?: boolean; root?: string }): Promise<void> {
  // Taking the only portable plugin of several would leave the others out unsaid.
  const files = await withEveryEntry(path, await readOnePlugin(path, root, { prefersPortable: false }));
  const result = await reviewPlugin(files, 'others');
  if (json) return print(jsonText(result));
  const text = [PREFACE, ...sectionsOf(result).flatMap(sectionLines)].join('\n');
  print(text);
  if (text.includes(MASK)) print(`\n${MASK} hides text that might be a secret. Open the file to see that text.`);
}
