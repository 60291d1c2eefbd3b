import { spliced, TextDocument } from '../../../base/text/document.ts';
import type { Span } from '../../../base/text/document.ts';
import { secretSpans } from '../../../masking/likely.ts';
import type { FollowedText } from '../references/follow.ts';
import type { Hit, Mention } from './mention.ts';

/** Of each kind, for each path. So a path with any mention has one in the list. */
const MOST_LISTED = 2000;
/** In a long line, hits that are further apart are separate mentions. So a tick changes only what was shown. */
const WIDEST = 160;
const CONTEXT = 45;
/** A secret is known by what stands around it, also where that is not shown. */
const MASKED_CONTEXT = 500;

type HitGroup = [Hit, ...Hit[]];

function partsOf(text: string, line: Span, hits: readonly Hit[]): Mention['parts'] {
  const [first = 0, last = 0] = [hits[0]?.start, hits.at(-1)?.end];
  const from = Math.max(line.start, first - MASKED_CONTEXT);
  const around = text.slice(from, Math.min(line.end, last + MASKED_CONTEXT));
  const safe = spliced(
    around,
    secretSpans(around).map((span) => ({ ...span, insert: '•'.repeat(span.end - span.start) })),
  );
  const slice = (start: number, end: number): string => safe.slice(start - from, end - from);
  const [start, end] = [Math.max(line.start, first - CONTEXT), Math.min(line.end, last + CONTEXT)];
  const parts = hits.flatMap((hit, index) => [
    { text: slice(hits[index - 1]?.end ?? first, hit.start) },
    { text: slice(hit.start, hit.end), isHit: true, insert: hit.insert },
  ]);
  // A word that the edge cuts in two is left out.
  const [head, tail] = [slice(start, first), slice(last, end)];
  return [
    { text: start > line.start ? `…${head.replace(/^\S{0,15} /, '')}` : head.trimStart() },
    ...parts,
    { text: end < line.end ? `${tail.replace(/ \S{0,15}$/, '')}…` : tail },
  ];
}

/** Collects hits as mentions, line by line. */
export class MentionList {
  readonly mentions: Mention[] = [];
  /** How many more there are. */
  unlisted = 0;
  readonly #counts = new Map<string, number>();

  /** Of hits that overlap, the one given first counts. None may overlap a certain change. */
  add({ file, draft, isExact }: FollowedText, found: readonly Hit[]): void {
    const document = new TextDocument({ path: file }, draft.text);
    const groups = new Map<string, HitGroup>();
    const taken = new Uint8Array(found.length > 0 ? draft.text.length : 0);
    for (const { start, end } of draft.certain) taken.fill(1, start, end);
    const hits = found.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
    const lineOf = ({ start }: Span): number => document.position(start).line;
    const all: HitGroup[] = [];
    for (const hit of hits.toSorted((a, b) => a.start - b.start)) {
      const key = `${hit.kind} ${hit.moved}`;
      const own = isExact ? hit : { ...hit, insert: undefined };
      const group = groups.get(key);
      if (group && lineOf(group[0]) === lineOf(hit) && hit.end - group[0].start <= WIDEST) group.push(own);
      else if (this.#hasRoomFor(key)) {
        const next: HitGroup = [own];
        groups.set(key, next);
        all.push(next);
      } else this.unlisted++;
    }
    for (const group of all) {
      const [first] = group;
      const replacements = group.flatMap(({ start, end, insert }) =>
        insert === undefined ? [] : { start, end, insert },
      );
      this.mentions.push({
        moved: first.moved,
        kind: first.kind,
        file,
        line: lineOf(first),
        parts: partsOf(draft.text, document.lineAround(first.start), group),
        rewrite: replacements.length > 0 ? { draft, replacements } : undefined,
      });
    }
  }

  #hasRoomFor(key: string): boolean {
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count <= MOST_LISTED;
  }
}
