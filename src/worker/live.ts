import { applyEdits } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { inMemory } from '../core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../core/base/files/tree.ts';
import type { Files } from '../core/base/files/tree.ts';
import type { DecisionTree } from '../core/clients/apply.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { surveyPlugin } from '../core/clients/survey.ts';
import type { Fix } from '../core/load/fixes/fix.ts';
import { editsOf } from '../core/load/fixes/fix.ts';
import { judge, reportOf } from '../core/report/report.ts';
import type { Judged } from '../core/report/report.ts';
import { findFix } from '../core/tools/fix/offers.ts';
import { filesIn } from '../sources/snapshot.ts';
import type { FilesDelta, ReportDelta } from './delta.ts';

interface CheckRequest extends FilesDelta {
  revision: number;
  /** The edits start from nothing, and not from the last request's files. */
  isFresh: boolean;
  options: LoadOptions;
}

export interface PreparedFix {
  label: string;
  edits: Edit[];
  /** Otherwise it loses something, or only a look at the whole source can tell. */
  isHarmless: boolean;
}

function isSameDecision({ decision: old }: DecisionTree, { decision: now }: DecisionTree): boolean {
  const hasSameNotes = old.notes.length === now.notes.length && old.notes.every((note, at) => note === now.notes[at]);
  return old.status === now.status && old.cause === now.cause && hasSameNotes;
}

/** The worker's copy of the open plugin. The page holds the real one, so this can be lost at any time. */
export class LivePlugin {
  files: Files = inMemory(EMPTY_FOLDER);
  last: (Judged & { revision: number; settings: string }) | undefined;
  /** The fixes that the table of clients has named for these very files, by id. */
  readonly offered = new Map<string, Fix>();
  /** The same nodes from one keystroke to the next, so that a marketplace is parsed once. */
  #around: NonNullable<FilesDelta['around']> = { linksUnseen: false };

  async check({ revision, edits, isFresh, options, archives, around }: CheckRequest): Promise<ReportDelta> {
    this.#around = around ?? this.#around;
    const settings = JSON.stringify([options, this.#around.linksUnseen]);
    const previous = !isFresh && this.last?.settings === settings ? this.last : undefined;
    if (isFresh || around || edits.length > 0) this.offered.clear();
    this.files = filesIn({
      ...this.#around,
      archives,
      root: applyEdits(isFresh ? EMPTY_FOLDER : this.files.root, edits),
    });
    const judged = await judge(await surveyPlugin(this.files, options), options);
    const report = reportOf(judged);
    this.last = { ...judged, revision, settings };

    const { children } = report.outcome;
    const isSameVersion = previous?.survey.facts.version === judged.survey.facts.version;
    const entries = children.map((child, index) => {
      const old = (isSameVersion && previous?.tree.children[index]?.children) || [];
      const positions = new Map(old.map(({ facts }, position) => [facts, position]));
      const own = judged.tree.children[index]?.children ?? [];
      return child.children.map((entry, position) => {
        const now = own[position];
        const at = (now && positions.get(now.facts)) ?? -1;
        return now && old[at] && isSameDecision(old[at], now) ? at : entry;
      });
    });
    return {
      report: {
        ...report,
        outcome: { ...report.outcome, children: children.map((child) => ({ ...child, children: [] })) },
      },
      entries,
    };
  }

  /** Gives `undefined` when the files have moved on since that revision. */
  async fixEdits(revision: number, id: string): Promise<PreparedFix | undefined> {
    const fix = this.last?.revision === revision ? (this.offered.get(id) ?? findFix(this.last.tree, id)) : undefined;
    if (!fix) return undefined;
    const edits = editsOf(fix.changes());
    const { isHarmlessAlone } = await import('./harmless.ts');
    return { label: fix.label, edits, isHarmless: await isHarmlessAlone(this.files, edits) };
  }
}
