import { groupBy } from '../../core/base/group-by.ts';
import { formatCount, visible } from '../../core/base/text/wording.ts';
import { isAboutFormat, ofRunClients } from '../../core/report/other-format.ts';
import { countInALine } from '../../core/report/verdict.ts';
import { colours, SEVERITIES, sourceLine, treeText } from '../tree-text.ts';
import { forPeople, leadOf, leadsWithClients } from './answer.ts';
import { gateInWords } from './gate.ts';
import { pluginsToShow } from './run.ts';
import type { CheckedPlugin, Notice, PlacedFinding, Run } from './run.ts';
import { byRule, cellsOf, ignoredInWords, installsOf, rejectionsOf, tableHead, totalsInWords } from './summary.ts';

/** For a rule that does not fail the check. */
const MOST_PLACES = 10;

export function noticeLine({ about, message }: Pick<Notice, 'about' | 'message'>): string {
  return visible(`${about}: ${message}`);
}

/** It is about what to type next, and no fault of the input. */
export function isAdvice({ kind }: Notice): boolean {
  return kind === 'plugins-inside';
}

function ruleLines(group: [PlacedFinding, ...PlacedFinding[]], most = MOST_PLACES): string[] {
  const [first] = group;
  const shown = group.some(({ fails }) => fails) ? group : group.slice(0, most);
  const rest = group.length - shown.length;
  return [
    `${SEVERITIES[first.severity](first.severity)} ${colours.bold(first.title)} (${formatCount(group.length)})`,
    `  ${sourceLine({ ...first, evidence: undefined })}`,
    ...[...groupBy(shown, ({ hint }) => hint)].flatMap(([hint, alike]) => [
      ...alike.map(({ place, message }) => `  ${place} ${visible(message)}`),
      ...(hint === undefined ? [] : [`    ${visible(hint)}`]),
    ]),
    ...(rest > 0
      ? [colours.dim(`  And ${formatCount(rest)} more. Check one plugin alone to see all of its findings.`)]
      : []),
    '',
  ];
}

function tableLines(plugins: readonly CheckedPlugin[], run: Run): string[] {
  const head = tableHead(plugins);
  const rows = [head, ...plugins.map((plugin) => [plugin.title, ...cellsOf(plugin, run)])];
  const widths = head.map((_name, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  const unmet = new Set(run.notices.flatMap(({ kind, about }) => (kind === 'unmet-requirement' ? about : [])));
  const marks = plugins.map((plugin) => {
    const { title, report, onlyRequireDecides } = plugin;
    if (unmet.has(title)) return colours.red('✗');
    if (report.conforms || onlyRequireDecides) return colours.green('✓');
    return leadsWithClients(plugin, run) ? colours.dim('–') : colours.red('✗');
  });
  return [...lines.map((line, index) => (index === 0 ? colours.dim(`  ${line}`) : `${marks[index - 1]} ${line}`)), ''];
}

/** The specification's tree would only say that nothing is reached. */
function clientLines({ report, reasons, findings }: CheckedPlugin, run: Run): string[] {
  const why = findings.find((finding) => finding.severity === 'error' && isAboutFormat(finding));
  return [
    ofRunClients(report.counts).map(countInALine).join(' · '),
    ...reasons.map(({ reason }) => visible(reason)),
    '',
    ...byRule(run).flatMap((group) => ruleLines(group, Infinity)),
    ...(why
      ? [
          'Why it is not in that format:',
          `  ${why.place} ${visible([why.message, why.hint].filter(Boolean).join(' '))}`,
          `  ${sourceLine(why)}`,
          '',
        ]
      : []),
  ];
}

function resultLines(whole: Run, run: Run): string[] {
  const plugins = pluginsToShow(run);
  const [only, other] = pluginsToShow(whole);
  const [headline, detail] = leadOf(whole) ?? [];
  const lead = headline ? [`${colours.bold(headline)} ${detail}`] : [];
  const title = only && !other ? [colours.underline(only.title)] : [];
  const byRules = (): string[] => [
    ...(headline ? [...lead, ''] : []),
    ...byRule(run).flatMap((group) => ruleLines(group)),
  ];
  if (!only || plugins.length === 0) return [...title, ...byRules()];
  if (!other && headline) return [...title, ...lead, ...clientLines(only, run)];
  if (!other && !run.quiet && run.marketplaces.every(({ findings }) => findings.length === 0)) {
    const { report, reasons, showPath } = only;
    const isTold = (id: string): boolean => report.counts.some(({ client, reason }) => client === id && reason);
    const untold = reasons.filter(({ client, isShared }) => !isShared && client !== report.client && !isTold(client));
    return [
      ...title,
      treeText(
        report,
        showPath,
        untold.map(({ reason }) => reason),
      ),
    ];
  }
  const rejections = rejectionsOf(run).map(noticeLine);
  // The table comes last, since the end is what stays in view.
  return [
    ...byRules(),
    ...(rejections.length > 0 ? [...rejections, ''] : []),
    ...(run.quiet ? [] : tableLines(plugins, run)),
    ...totalsInWords(run),
  ];
}

function installLines(run: Run): string[] {
  return [...groupBy(installsOf(run), ({ about }) => about)].flatMap(([about, own]) => [
    `From the marketplace of ${about}:`,
    ...own.map(({ message }) => `  ${visible(message)}`),
  ]);
}

/** One plugin is a tree, and several are grouped by rule. */
export function textFormat(whole: Run): string {
  const run = forPeople(whole);
  return [
    ...resultLines(whole, run),
    ...installLines(run),
    ...ignoredInWords(run),
    ...run.notices.filter(isAdvice).map(noticeLine),
    ...gateInWords(whole),
    ...(pluginsToShow(whole).some((one) => leadsWithClients(one, whole))
      ? ['For the specification’s verdict, add `--client full`.']
      : []),
  ].join('\n');
}
