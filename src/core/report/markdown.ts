import { messageParts, visible } from '../base/text/wording.ts';
import { clientsVerdictOf, isOtherFormat, otherFormatInWords } from './other-format.ts';
import { isType } from './outcomes.ts';
import type { Finding, Outcome, PluginReport } from './types.ts';
import { countsLine, settingsInWords, verdictOf } from './verdict.ts';
import { placeOf, statusWord, tallyOf, titleOf } from './words.ts';

/** A plugin's text always goes in a code span, so that Markdown cannot turn it into a link, image, mention or HTML. */
export function codeSpan(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const pad = longestRun > 0 ? ' ' : '';
  return `${fence}${pad}${visible(text)}${pad}${fence}`;
}

export function sentence(message: string): string {
  return messageParts(message)
    .map(({ text, isCode }) => (isCode ? codeSpan(text) : text.replaceAll(/[\\*_[\]<>#|~&]/g, '\\$&')))
    .join('');
}

function findingLine(finding: Finding): string {
  const { severity, message, hint, section, disputed } = finding;
  const words = sentence(hint === undefined ? message : `${message} ${hint}`);
  return `- ${severity} at ${codeSpan(placeOf(finding))}: ${words} ([${section.label}](${section.url})${disputed ? ', clients differ' : ''})`;
}

function linesOf(report: PluginReport, outcome: Outcome): string[] {
  const title = isType(outcome) ? titleOf(outcome) : codeSpan(titleOf(outcome));
  const word = (isType(outcome) ? tallyOf(outcome, report) : undefined) ?? statusWord(outcome);
  const inner = [...outcome.findings.map(findingLine), ...outcome.children.flatMap((child) => linesOf(report, child))];
  return [`- ${title}: **${word}**`, ...inner.map((line) => `  ${line}`)];
}

export function reportMarkdown(report: PluginReport): string {
  const { headline, detail } = verdictOf(report);
  const { outcome, counts } = report;
  return [
    ...(isOtherFormat(outcome, counts)
      ? [`**${clientsVerdictOf([counts]).headline}.** ${otherFormatInWords()}`, '']
      : []),
    `**${headline}.** ${detail}`,
    '',
    countsLine(report),
    ...settingsInWords(report),
    '',
    ...linesOf(report, outcome),
    '',
  ].join('\n');
}
