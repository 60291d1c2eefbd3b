// Where the cursor is in the frontmatter of `EXERCISE.md`. It goes by indentation, since what is being typed seldom parses.
import type { Span } from '../../base/text/document.ts';
import { lineAt } from './frontmatter.ts';

export interface ExercisePlace {
  /** The keys above the cursor's map, from the outermost in. */
  parents: string[];
  /** The other keys of that map, each with its value as far as its line goes. */
  siblings: Map<string, string>;
  /** Set when the cursor is in a value. */
  key?: string;
  /** The key or value under the cursor. */
  span: Span;
  /** For a key: its colon is there already. */
  hasColon: boolean;
}

interface Line {
  /** The column of its key, after any `- `. */
  column: number;
  startsItem: boolean;
  key?: string;
  value: string;
}

const LEAD = /^ *(?:- +|-$)*/;
const PAIR = /^([^\s:#,{}[\]][^:,{}]{0,100}):(?: +(.*))?$/s;

function lineOf(text: string): Line {
  const lead = LEAD.exec(text)?.[0] ?? '';
  const [, key, value = ''] = PAIR.exec(text.slice(lead.length).trimEnd()) ?? [];
  return { column: lead.length, startsItem: lead.includes('-'), key, value };
}

function bare(value: string): string {
  return value.trim().replaceAll(/^["']|["']$/g, '');
}

function linesIn(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : lineOf(line)));
}

/** Gives nothing inside a text of several lines. */
function surroundingsOf(
  own: Line,
  above: Line[],
  below: Line[],
): Pick<ExercisePlace, 'parents' | 'siblings'> | undefined {
  const [parents, siblings] = [new Array<string>(), new Map<string, string>()];
  let { column, startsItem: isClosed } = own;
  for (const line of above.toReversed()) {
    if (line.column > column || line.key === undefined) continue;
    if (line.column < column) {
      if (!/^(&\S*|#.*)?$/.test(line.value)) return undefined;
      parents.unshift(bare(line.key));
      [column, isClosed] = [line.column, true];
    } else if (!isClosed) {
      siblings.set(line.key, bare(line.value));
      isClosed = line.startsItem;
    }
  }
  for (const line of below) {
    if (line.column < own.column || (line.column === own.column && line.startsItem)) break;
    if (line.column === own.column && line.key !== undefined) siblings.set(line.key, bare(line.value));
  }
  return { parents, siblings };
}

export function placeInExercise(text: string, offset: number): ExercisePlace | undefined {
  const place = lineAt(text, offset);
  if (!place) return undefined;
  const { start: lineStart, line, yaml } = place;
  const [own, cursor] = [lineOf(line), offset - lineStart];
  if (cursor < own.column || line.length > 2000 || /(^|\s)#/.test(line.slice(0, cursor))) return undefined;
  const above = linesIn(text.slice(text.indexOf('\n'), lineStart));
  const around = surroundingsOf(own, above, linesIn(yaml.slice(lineStart + line.length)));
  if (!around) return undefined;

  // In `{ a: b, c: d }`, the pair under the cursor stands for the line.
  let [start, end] = [own.column, line.length];
  const flow = /^(?:([\w-]+): +)?\{/.exec(line.slice(start));
  if (flow && cursor >= start + flow[0].length) {
    if (flow[1] !== undefined) around.parents.push(flow[1]);
    around.siblings.clear();
    const first = start + flow[0].length;
    const pairs = [...line.slice(first).matchAll(/(?<=^|,)(?:\[[^\]]*\]?|\$\{\w*\}|[^,}])*/g)];
    const under = pairs.findLast(({ index }) => first + index <= cursor);
    if (!under || cursor > first + under.index + under[0].length) return undefined;
    for (const pair of pairs) {
      const { key, value } = lineOf(pair[0]);
      if (pair !== under && key !== undefined) around.siblings.set(key, bare(value));
    }
    end = Math.max(cursor, first + under.index + under[0].trimEnd().length);
    start = Math.min(cursor, first + under.index + under[0].search(/\S|$/));
  }

  const pair = line.slice(start, end);
  const spanOf = (from: number, to: number): Span => ({ start: lineStart + from, end: lineStart + to });
  const word = /^[\w-]*(?=:| *$)/.exec(pair)?.[0];
  if (word === undefined) return undefined;
  if (cursor <= start + word.length)
    return { ...around, span: spanOf(start, start + word.length), hasColon: pair[word.length] === ':' };
  // In a list, the value is the item under the cursor.
  const lead = /^[\w-]+: +(?:\[(?:[^\]]*,)? *)?/.exec(line.slice(start, cursor))?.[0];
  if (lead === undefined) return undefined;
  const value = (lead.includes('[') ? /^[^,\]]*/ : /^.*?(?= #|$)/).exec(pair.slice(lead.length))?.[0].trimEnd() ?? '';
  const from = start + lead.length;
  return { ...around, key: word, span: spanOf(from, Math.max(cursor, from + value.length)), hasColon: true };
}
