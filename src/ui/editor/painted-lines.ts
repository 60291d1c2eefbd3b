// A text cut into pieces that each have one colour and one underline.
import { offsetAt } from '../../core/base/files/typing.ts';
import type { Span } from '../../core/base/text/document.ts';
import type { Finding, Severity } from '../../core/report/types.ts';
import { tokensOf } from './colours.ts';
import type { Token } from './colours.ts';

interface Piece {
  text: string;
  colour?: Token['colour'];
  severity?: Severity;
}

/** The worst is drawn last. */
const SEVERITIES: Severity[] = ['note', 'warning', 'error'];

/** An empty range, such as the end of a file, underlines the nearest character. */
function visibleSpan(text: string, start: number, end: number): Span {
  if (text.slice(start, end).replaceAll('\n', '') !== '') return { start, end };
  const isInLine = (text[start] ?? '\n') !== '\n';
  const at = isInLine ? start : Math.max(0, text.slice(0, start).trimEnd().length - 1);
  return { start: at, end: at + 1 };
}

export function paintedLines(
  path: string,
  text: string,
  findings: readonly Pick<Finding, 'range' | 'severity'>[],
): Piece[][] {
  const colours = Array<Piece['colour']>(text.length);
  const severities = Array<Piece['severity']>(text.length);
  for (const { start, end, colour } of tokensOf(path, text)) colours.fill(colour, start, end);
  for (const { range, severity } of SEVERITIES.flatMap((one) => findings.filter((found) => found.severity === one))) {
    if (!range) continue;
    const { start, end } = visibleSpan(text, offsetAt(text, range.start), offsetAt(text, range.end));
    severities.fill(severity, start, end);
  }

  let offset = 0;
  return text.split('\n').map((line) => {
    const pieces: Piece[] = [];
    for (const character of line) {
      const [colour, severity, last] = [colours[offset], severities[offset + character.length - 1], pieces.at(-1)];
      if (last && last.colour === colour && last.severity === severity) last.text += character;
      else pieces.push({ text: character, colour, severity });
      offset += character.length;
    }
    offset++;
    return pieces;
  });
}
