// The rule reference as the page and docs/rules.md both show it.
import type { FileLiteral, FileLiterals } from '../../core/base/files/memory.ts';
import type { RuleInfo } from '../../core/load/rules/rule.ts';
import type { RuleId } from '../../core/report/catalogue.ts';
import type { Section } from '../../core/report/types.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { manifest } from '../samples.ts';
import type { Explanation } from './explanation.ts';
import { EXPLANATIONS } from './index.ts';

export interface RuleEntry extends RuleInfo<RuleId>, Explanation {
  heading: string;
}

export interface Chapter {
  title: string;
  section: Section;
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
  ['What a client may lack', '11.3', /^11/],
  ['The 1.1.0 draft', '7.3', /^[47]\.3/],
];

export function chaptersOf(rules: readonly RuleInfo<RuleId>[]): Chapter[] {
  const entries = rules.map((rule) => ({
    ...rule,
    ...EXPLANATIONS[rule.id],
    heading: rule.title.charAt(0).toUpperCase() + rule.title.slice(1),
  }));
  return CHAPTERS.map(([title, section, takes]) => ({
    title,
    section: SECTIONS[section],
    rules: entries.filter((rule) => takes.test(rule.section)),
  })).filter((chapter) => chapter.rules.length > 0);
}

const MOST_LINES = 16;
const LONGEST_LINE = 110;

function shownText(literal: FileLiteral): string {
  if (literal instanceof Uint8Array) return '(saved as Latin-1)';
  if (typeof literal !== 'string') {
    if ('link' in literal) return `(a symlink to ${literal.link})`;
    return literal.omitted
      ? '(withheld)'
      : `(a program, ${literal.executable ? 'executable' : 'without the executable bit'}${literal.text.includes('\r\n') ? ', with CRLF line ends' : ''})`;
  }
  const lines = literal.slice(0, 4000).replace('\uFEFF', '(byte-order mark)').trimEnd().split('\n');
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return [...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n');
}

/** An example's files, cut short. The plain manifest is left out unless it is all that there is to see. */
export function excerptsOf(files: FileLiterals): { path: string; text: string }[] {
  const all = Object.entries(files);
  const telling = all.filter(([path, literal]) => path !== 'plugin.json' || literal !== manifest());
  return (telling.length > 0 ? telling : all).map(([path, literal]) => ({ path, text: shownText(literal) }));
}
