import { code } from '../../base/masking/quoting.ts';
import type { Span, TextDocument } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import type { Location } from '../../report/types.ts';
import type { Inspection } from '../rules/inspection.ts';
import { defineRule } from '../rules/rule.ts';

const ADVISED_LINES = 500;
const ADVISED_TOKENS = 5000;
const CHARACTERS_IN_A_TOKEN = 4;

export const longBody = defineRule({
  id: 'skill/long-body',
  severity: 'note',
  section: 'skills/size',
  title: 'the body is long',
  describe: (size: string, advised: number) => ({
    message: `The body has ${size}, and up to ${formatCount(advised)} are advised. A model reads all of it when the skill is used.`,
    hint: 'Move reference material into files of its own.',
  }),
});

export const missingReference = defineRule({
  id: 'skill/missing-reference',
  severity: 'note',
  section: 'skills/references',
  title: 'a linked file is not there',
  missesPath: true,
  describe: (target: string) => ({
    message: `The body links to ${code(target)}, which is not in the plugin.`,
    hint: 'Add the file, or correct the path. It is read from the skill’s folder.',
  }),
});

export function adviseOnLength(inspection: Inspection, document: TextDocument, bodyStart: number): void {
  const { text } = document;
  const lineEnd = document.lineEnd === '\r' ? '\r' : '\n';
  let lines = 0;
  let firstTooMany = 0;
  for (let start = bodyStart; start < text.length; start = text.indexOf(lineEnd, start) + 1 || text.length) {
    if (++lines === ADVISED_LINES + 1) firstTooMany = start;
  }
  const tokens = (text.length - bodyStart) / CHARACTERS_IN_A_TOKEN;
  if (lines > ADVISED_LINES)
    inspection.report(
      longBody,
      document.at(document.lineAround(firstTooMany)),
      `${formatCount(lines)} lines`,
      ADVISED_LINES,
    );
  else if (tokens > ADVISED_TOKENS) {
    const place = document.lineAround(bodyStart + ADVISED_TOKENS * CHARACTERS_IN_A_TOKEN);
    inspection.report(
      longBody,
      document.at(place),
      `about ${formatCount(Math.ceil(tokens / 100) * 100)} tokens`,
      ADVISED_TOKENS,
    );
  }
}

export interface Reference {
  target: string;
  locate: () => Location;
}

// A fence, a span of code or a link, whichever comes first. Each part is bounded, so the search stays linear.
const TOKEN = /^[ \t]{0,12}(`{3,20}|~{3,20})|`[^`\r\n]{0,500}`|\]\(([^()\s]{1,500})(?: "[^"\r\n]{0,200}")?\)/gm;

/** The body's relative Markdown links, leaving out examples in code. */
export function referencesIn(document: TextDocument, bodyStart: number): Reference[] {
  // Most bodies have no such link, and this finds that out far faster than following their code blocks.
  if (!/\]\((?!https?:|#)/.test(document.text)) return [];
  const references = new Map<string, Span>();
  let openFence: string | undefined;
  for (const { 1: fence, 2: address, index } of document.text.slice(bodyStart).matchAll(TOKEN)) {
    if (fence) openFence = openFence === undefined ? fence : fence.startsWith(openFence) ? undefined : openFence;
    if (openFence !== undefined || address === undefined) continue;
    const target = fileOf(address);
    const start = bodyStart + index + ']('.length;
    if (target !== undefined && !references.has(target)) references.set(target, { start, end: start + address.length });
  }
  return [...references].map(([target, span]) => ({ target, locate: () => document.at(span) }));
}

function fileOf(address: string): string | undefined {
  const [path = ''] = address.split(/[#?]/);
  // A scheme, an absolute path, a template or a bare word such as `url` names no file of the skill.
  if (/^([a-z][\w+.-]*:|[/~])|[{}<>$*…]|\.\.\./i.test(path) || !/[./]/.test(path)) return undefined;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
