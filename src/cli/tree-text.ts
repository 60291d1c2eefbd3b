import picocolors from 'picocolors';
import { visible } from '../core/base/text/wording.ts';
import { isHampered, isType } from '../core/report/outcomes.ts';
import type { Finding, Outcome, PluginReport, Severity, Status } from '../core/report/types.ts';
import { countsLine, rejectionsInWords, settingsInWords, verdictOf } from '../core/report/verdict.ts';
import { consequenceOf, evidenceInWords, placeOf, statusWord, tallyOf, titleOf } from '../core/report/words.ts';

// The library would also colour a pipe when `CI` is set.
export const colours = picocolors.createColors(
  picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env),
);

type Paint = (text: string) => string;

const MARKS: Record<Status | 'uncertain' | 'hampered', [mark: string, paint: Paint]> = {
  loaded: ['✓', colours.green],
  failed: ['✗', colours.red],
  ignored: ['⊘', colours.dim],
  unreached: ['◌', colours.dim],
  uncertain: ['?', colours.dim],
  hampered: ['!', colours.yellow],
  absent: ['–', colours.dim],
};

export const SEVERITIES: Record<Severity, Paint> = { error: colours.red, warning: colours.yellow, note: colours.dim };

/** A finding's rule, and what it rests on. */
export function sourceLine({ rule, disputed, evidence, section }: Finding): string {
  return colours.dim(
    `${rule}${disputed ? ' (clients differ)' : ''} · ${evidence ? evidenceInWords(evidence) : `${section.label} ${section.url}`}`,
  );
}

/** The verdict and the tree of outcomes, for a terminal. */
export function treeText(
  report: PluginReport,
  showPath: (path: string) => string,
  reasons: readonly string[] = [],
): string {
  function findingLines(finding: Finding): string[] {
    const { severity, message, hint } = finding;
    const place = placeOf({ ...finding, path: showPath(finding.path) });
    return [
      `${SEVERITIES[severity](severity)} ${place} ${visible(message)}`,
      ...(hint === undefined ? [] : [`  ${visible(hint)}`]),
      `  ${sourceLine(finding)}`,
    ];
  }

  function linesOf(outcome: Outcome): string[] {
    const [mark, paint] = MARKS[outcome.uncertain ? 'uncertain' : isHampered(outcome) ? 'hampered' : outcome.status];
    const word = (isType(outcome) ? tallyOf(outcome, report) : undefined) ?? statusWord(outcome);
    const consequence = consequenceOf(outcome);
    const heading = `${paint(mark)} ${titleOf(outcome)}  ${paint(word)}${consequence ? colours.dim(`. ${consequence}`) : ''}`;
    const inner = [
      ...outcome.findings.flatMap(findingLines).map((line) => `  ${line}`),
      ...outcome.children.flatMap(linesOf),
    ];
    return [heading, ...inner.map((line) => `  ${line}`)];
  }

  const { headline, detail } = verdictOf(report);
  return [
    `${colours.bold(`${headline}.`)} ${detail}`,
    countsLine(report),
    ...[...rejectionsInWords(report), ...reasons].map(visible),
    ...settingsInWords(report),
    '',
    ...linesOf(report.outcome),
    '',
  ].join('\n');
}
