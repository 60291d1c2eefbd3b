// Maps outcomes to places in files, and places back to outcomes.
import { baseName, parentPath } from '../base/files/tree.ts';
import { MARKETPLACE_FILE } from '../formats/common.ts';
import { isClientType } from '../spec/components.ts';
import { causeOf, flatten, has, isClientNote, isHampered } from './outcomes.ts';
import type { Finding, Location, Outcome, Position, Range } from './types.ts';

/** The file that holds the text. */
export function fileOf({ path, target }: Location): string {
  return target ?? path;
}

/** The most useful place to show for an outcome: the cause of its failure, or else its own location. */
export function focusOf(outcome: Outcome): Location {
  return causeOf(outcome) ?? outcome.location;
}

/** Where to start in a plugin that was just opened. */
export function firstPlaceIn(plugin: Outcome): Location {
  return focusOf(flatten(plugin).find(({ status }) => status === 'failed') ?? plugin);
}

export function findingsInFile(plugin: Outcome, file: string): Finding[] {
  return flatten(plugin).flatMap(({ findings }) => findings.filter((finding) => fileOf(finding) === file));
}

export function touchesLines(range: Range, first: number, last: number): boolean {
  return range.start.line <= last && first <= range.end.line;
}

/** The innermost outcome at a place in a file. */
export function outcomeAt(plugin: Outcome, file: string, position: Position | undefined): Outcome | undefined {
  const onLine = flatten(plugin).filter(({ location }) => {
    const { range } = location;
    return (
      (fileOf(location) === file || location.path === file) &&
      (!range || (position && touchesLines(range, position.line, position.line)))
    );
  });
  // Several entries may share a line.
  const begun = onLine.findLast(
    ({ location: { range } }) =>
      range && position && (range.start.line < position.line || range.start.column <= position.column),
  );
  return begun ?? onLine.find(({ location }) => location.range) ?? onLine.at(-1);
}

/** From least to most urgent. */
const MARKS = ['unreached', 'loaded', 'ignored', 'unknown', 'warning', 'failed'] as const;
export type Mark = (typeof MARKS)[number];

export function markOf(outcome: Outcome): Mark | undefined {
  const { status } = outcome;
  if (status === 'absent') return undefined;
  if (outcome.uncertain) return 'unknown';
  if (status === 'failed' || status === 'unreached') return status;
  return isHampered(outcome) || has(outcome, 'warning') || has(outcome, 'error') ? 'warning' : status;
}

interface PathMarks {
  own: Map<string, Mark>;
  /** For a folder: the worst trouble below it. */
  below: Map<string, Mark>;
}

export function marksByPath(plugin: Outcome): PathMarks {
  const marks: PathMarks = { own: new Map(), below: new Map() };
  function raise(map: Map<string, Mark>, path: string, mark: Mark): boolean {
    const old = map.get(path);
    if (old && MARKS.indexOf(old) >= MARKS.indexOf(mark)) return false;
    map.set(path, mark);
    return true;
  }
  function put(path: string, mark: Mark): void {
    raise(marks.own, path, mark);
    if (mark !== 'failed' && mark !== 'warning') return;
    for (let above = parentPath(path); above !== '' && raise(marks.below, above, mark);) above = parentPath(above);
  }
  for (const outcome of flatten(plugin)) {
    const { kind, location, findings } = outcome;
    const mark = markOf(outcome);
    // A namespace's data does not make its manifest ignored, and a sound `skills/` needs no mark of its own.
    const isQuiet =
      (mark === 'ignored' && location.range) || ((kind === 'skills' || isClientType(kind)) && mark !== 'failed');
    if (mark && !isQuiet) put(fileOf(location), mark);
    for (const finding of findings) if (finding.severity === 'warning') put(fileOf(finding), 'warning');
  }
  return marks;
}

/** Whether a finding is about a marketplace file, and not about the folder that has it. */
export function isOfMarketplace(rule: string, { path }: Location): boolean {
  return rule.startsWith('marketplace/') ? rule !== 'marketplace/plugin-fails' : baseName(path) === MARKETPLACE_FILE;
}

export function marketFindingsIn(plugin: Outcome): Finding[] {
  return flatten(plugin).flatMap(({ findings }) =>
    findings.filter((finding) => !isClientNote(finding) && isOfMarketplace(finding.rule, finding)),
  );
}
