// For a job summary or a comment. Users' text appears only in code spans.
import { formatCount } from '../../core/base/text/wording.ts';
import { codeSpan, sentence } from '../../core/report/markdown.ts';
import { inert } from '../inert.ts';
import { forPeople, leadOf } from './answer.ts';
import { gateInWords } from './gate.ts';
import { pluginsToShow } from './run.ts';
import type { CheckedPlugin, PlacedFinding, Run } from './run.ts';
import { byRule, cellsOf, ignoredInWords, installsOf, rejectionsOf, tableHead, totalsInWords } from './summary.ts';

const MOST_PLACES = 20;
/** For each of the four lists. GitHub drops a job summary of over 1 MiB. */
const MOST_BYTES = 240_000;

const LABELS = { error: 'Error', warning: 'Warning', note: 'Note' };

/** A pipe ends a cell even in a code span. Parsers differ on a backslash before an escaped one, so that is spelled out. */
function cellOf(text: string): string {
  return codeSpan(text.replaceAll('\\|', '\\u005c|')).replaceAll('|', '\\|');
}

/** The first items, as many as fit, and a paragraph that counts the rest. */
function bounded(items: readonly string[], separator = '\n\n'): string {
  let bytes = 0;
  const kept = items.filter((item) => (bytes += Buffer.byteLength(inert(item) + separator)) <= MOST_BYTES);
  const rest = items.length - kept.length;
  const more = `\n\nAnd ${formatCount(rest)} more. To see all of them, use \`--format text\`.`;
  return kept.join(separator) + (rest > 0 ? more : '');
}

function table(plugins: readonly CheckedPlugin[], run: Run): string {
  const head = tableHead(plugins);
  const rows = plugins.map((plugin) => [cellOf(plugin.title), ...cellsOf(plugin, run)]);
  return bounded(
    [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '\n',
  );
}

function ruleBlocks(group: [PlacedFinding, ...PlacedFinding[]]): string[] {
  const [{ severity, title, rule, section, disputed }] = group;
  const items = group
    .slice(0, MOST_PLACES)
    .map(({ place, message, hint }) => `- ${codeSpan(place)} ${sentence([message, hint].filter(Boolean).join(' '))}`);
  if (group.length > MOST_PLACES) items.push(`- And ${formatCount(group.length - MOST_PLACES)} more.`);
  return [
    `### ${LABELS[severity]}: ${sentence(title)} (${formatCount(group.length)})`,
    `${codeSpan(rule)}${disputed ? ' (clients differ)' : ''} · [${section.label}](${section.url})`,
    items.join('\n'),
  ];
}

export function markdownFormat(whole: Run): string {
  const run = forPeople(whole);
  const plugins = pluginsToShow(run);
  const blocks = [
    ...[leadOf(whole)?.join(' ') ?? '', ...gateInWords(whole), ...totalsInWords(run), ...ignoredInWords(run)].map(
      sentence,
    ),
    bounded(
      run.notices.map(
        ({ severity, about, message }) => `**${LABELS[severity]}** in ${codeSpan(about)}: ${sentence(message)}`,
      ),
    ),
    ...(run.quiet || plugins.length === 0 ? [] : [table(plugins, run)]),
    bounded(
      [...installsOf(run), ...rejectionsOf(run)].map(
        ({ about, message }) => `${codeSpan(about)}: ${sentence(message)}`,
      ),
    ),
    bounded(byRule(run).map((group) => ruleBlocks(group).join('\n\n'))),
  ].filter(Boolean);
  return blocks.length === 0 ? '' : ['## Agent Plugins check', ...blocks].join('\n\n');
}
