// The rule reference as the page and docs/rules.md both show it.
import type { FileLiteral } from '../../core/base/files/memory.ts';
import { capitalised } from '../../core/base/text/wording.ts';
import type { RuleInfo, Severity } from '../../core/load/rules/rule.ts';
import type { RuleId } from '../../core/report/catalogue.ts';
import type { Section } from '../../core/report/types.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { manifest } from '../samples.ts';
import type { Explanation } from './explanation.ts';
import { EXPLANATIONS } from './index.ts';

export interface RuleEntry extends RuleInfo<RuleId>, Explanation {
  heading: string;
  /** A limit is reported as an error, yet says nothing about conformance. */
  kind: Severity | 'limit';
}

export interface Chapter {
  title: string;
  /** Left out for what no specification asks. */
  section?: Section;
  rules: RuleEntry[];
}

// Each takes the rules whose section fits its pattern.
const CHAPTERS: [title: string, section: SectionId, takes: RegExp][] = [
  ['Paths and symlinks', '4.1', /^4\.1/],
  ['The manifest', '5', /^5/],
  ['Finding components', '6.1', /^(6|7$|7\.1)/],
  ['Skills', 'skills/format', /^skills/],
  ['MCP configuration', '7.2.1', /^7\.2\.[12]$/],
  ['Local servers', '7.2.1/stdio', /stdio/],
  ['Remote servers', '7.2.1/remote', /remote|transports/],
  ['Extensions', '8', /^8/],
  ['Variables and placeholders', '9.2', /^9/],
  ['Versions', '10.1', /^10/],
  ['What clients support', '11.3', /^11/],
  ['The 1.1.0 draft', '7.3', /^[47]\.3/],
];

export function chaptersOf(rules: readonly RuleInfo<RuleId>[]): Chapter[] {
  const entries = rules.map((rule): RuleEntry => {
    const explanation = EXPLANATIONS[rule.id];
    const kind = explanation.effect === 'unchecked' ? 'limit' : rule.severity;
    return { ...rule, ...explanation, heading: capitalised(rule.title), kind };
  });
  return [
    ...CHAPTERS.map(([title, section, takes]) => ({
      title,
      section: SECTIONS[section],
      rules: entries.filter((rule) => rule.kind !== 'limit' && takes.test(rule.section)),
    })),
    { title: 'This tool’s limits', rules: entries.filter(({ kind }) => kind === 'limit') },
  ].filter((chapter) => chapter.rules.length > 0);
}

/** Who does what the rule's `effect` says. */
export function actorOf({ id, kind, options }: RuleEntry): string {
  if (kind === 'limit') return 'What this tool does';
  if (id.startsWith('client/')) return 'What that client does';
  return options?.draft ? 'By the draft' : 'By the specification';
}

const MOST_LINES = 16;
const LONGEST_LINE = 110;

function shownText(literal: FileLiteral): string {
  if (literal instanceof Uint8Array) return '(saved as Latin-1)';
  if (typeof literal !== 'string') {
    if ('link' in literal) return `(a symlink to ${literal.link})`;
    return literal.omitted
      ? '(content left out of the share link)'
      : `(a program, ${literal.executable ? 'executable' : 'without the executable bit'}${literal.text.includes('\r\n') ? ', with CRLF line endings' : ''})`;
  }
  const lines = literal.slice(0, 4000).replace('\uFEFF', '(byte-order mark)').trimEnd().split('\n');
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return [...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n');
}

/** An example's files, cut short. The plain manifest is left out unless it differs, or is all that there is to see. */
export function excerptsOf(rule: Explanation, side: 'failing' | 'passing'): { path: string; text: string }[] {
  const [own, other] = [rule[side], rule[side === 'failing' ? 'passing' : 'failing']];
  const all = Object.entries(own).map(([path, literal]) => ({ path, text: shownText(literal) }));
  const isPlain = own['plugin.json'] === manifest() && other['plugin.json'] === manifest();
  // Where nothing here is new or changed, the difference is what is missing.
  const isPart = all.every(({ path, text }) => other[path] !== undefined && shownText(other[path]) === text);
  const missing = Object.keys(other).filter((path) => isPart && !(path in own));
  const telling = [
    ...missing.map((path) => ({ path, text: '(no such file)' })),
    ...all.filter(({ path }) => !isPlain || path !== 'plugin.json'),
  ];
  return telling.length > 0 ? telling : all;
}
