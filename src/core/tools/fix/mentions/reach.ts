// Where a script reaches out of the folder that it moves with.
import type { Span } from '../../../base/text/document.ts';

/** How a script names itself, and its folder. */
const OWN_FILE = /__file__|__FILE__|\$\{?(?:0\b|BASH_SOURCE)|import\.meta\.(?:url|filename)|__filename|PSCommandPath/;
const OWN_FOLDER = /__dirname|__dir__|import\.meta\.dirname?|PSScriptRoot|%~dp0/;
const DOTS = /(?<![\w.])\.\.(?=[/\\"'])|(?<=[/\\]|\bcd )\.\.(?![\w.])/g;
const CLIMB =
  /\.parents\[(\d{1,2})\]|\.parent\b|(?<![\w.]meta\.)\bdirname\b|\bSplit-Path\b|\bpardir\b|%\/\*|\bnew URL\(/g;
const ASSIGNED = /^\s*(?:(?:const|let|var|local|export|readonly) )?\$?(\w+)(?:: ?\w+)? ?=(?!=)/;

/**
 * The places that climb more than `depth` folders from the script's own. A variable that holds one of its folders is
 * followed from line to line, as in `HERE = Path(__file__).parent`.
 */
export function climbsIn(text: string, depth: number): Span[] {
  const heights = new Map<string, number>();
  const spans: Span[] = [];
  for (const { 0: line, index } of text.matchAll(/.{1,2000}/g)) {
    const [assignment = '', variable] = ASSIGNED.exec(line) ?? [];
    const value = line.slice(assignment.length);
    const known = heights.size > 0 ? value.match(/\w+/g)?.find((word) => heights.has(word)) : undefined;
    const own = OWN_FILE.exec(line) ?? OWN_FOLDER.exec(line);
    const start = own ? (OWN_FILE.test(line) ? -1 : 0) : heights.get(known ?? '');
    const steps = [...line.matchAll(DOTS), ...(start === undefined ? [] : line.matchAll(CLIMB))];
    // Paths that stand side by side in a line do not add up.
    const runs = start === undefined ? line.split(/[^./\\"', ]+/).map((run) => run.match(/\.\./g)?.length ?? 0) : [];
    const height =
      start === undefined
        ? Math.min(steps.length, Math.max(...runs))
        : steps.reduce((sum, [, count = '0']) => sum + Number(count) + 1, start);
    const place = steps[0] ?? own;
    if (place && height > depth) spans.push({ start: index + place.index, end: index + place.index + place[0].length });
    // Once a name is joined to it, it is no longer one of the script's own folders.
    else if (variable && start !== undefined && !/["'/]\w/.test(value)) heights.set(variable, height);
  }
  return spans;
}

/** The Python modules that a script imports, as paths from its own folder. A module is a folder or a file. */
export function importsIn(text: string): (Span & { path: string })[] {
  const imports = text.matchAll(/(?<=^[ \t]{0,40}(?:from|import) )(?=[\w.])(\.{0,20})([\w.]{0,200})/gm);
  return [...imports].flatMap(({ 0: written, 1: dots = '', 2: module = '', index }) => {
    // The first dot is the script's own folder, and each further one climbs.
    const path = `./${'../'.repeat(dots.slice(1).length)}${module.replaceAll('.', '/')}`;
    return ['', '.py'].map((end) => ({ start: index, end: index + written.length, path: path + end }));
  });
}
