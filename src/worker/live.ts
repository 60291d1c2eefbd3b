import { applyEdits } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { inMemory } from '../core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../core/base/files/tree.ts';
import type { Files } from '../core/base/files/tree.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import type { SkillCache } from '../core/load/context/skill-cache.ts';
import { editsOf } from '../core/load/fixes/fix.ts';
import { inspectPlugin } from '../core/load/load.ts';
import type { PluginFacts } from '../core/load/load.ts';
import { reportOf } from '../core/report/report.ts';
import type { PluginReport } from '../core/report/types.ts';
import { findFix } from '../core/tools/fix/offers.ts';
import { filesIn } from '../sources/snapshot.ts';
import type { Snapshot } from '../sources/snapshot.ts';
import type { ReportDelta } from './delta.ts';

export interface CheckRequest extends Omit<Snapshot, 'root'> {
  revision: number;
  /** From the last request's files; or from nothing, when `isFresh`. */
  edits: Edit[];
  isFresh: boolean;
  options: LoadOptions;
}

/** The worker's copy of the open plugin. The page holds the real one, so this can be lost at any time. */
export class LivePlugin {
  files: Files = inMemory(EMPTY_FOLDER);
  last: { revision: number; settings: string; facts: PluginFacts; report: PluginReport } | undefined;
  readonly #cache: SkillCache = new WeakMap();

  async check({ revision, edits, isFresh, options, ...rest }: CheckRequest): Promise<ReportDelta> {
    const settings = JSON.stringify([options, rest.linksUnseen]);
    const previous = !isFresh && this.last?.settings === settings ? this.last : undefined;
    this.files = filesIn({ ...rest, root: applyEdits(isFresh ? EMPTY_FOLDER : this.files.root, edits) });
    const facts = await inspectPlugin(this.files, options, this.#cache);
    const report = reportOf(facts, options);
    this.last = { revision, settings, facts, report };

    const { children } = report.outcome;
    const entries = children.map((child, index) => {
      const old =
        previous &&
        previous.facts.version === facts.version &&
        previous.report.outcome.children[index]?.status === child.status
          ? previous.facts.children[index]?.children
          : undefined;
      const positions = new Map(old?.map((entry, position) => [entry, position]));
      const own = facts.children[index]?.children ?? [];
      return child.children.map((entry, position) => (own[position] && positions.get(own[position])) ?? entry);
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
  fixEdits(revision: number, id: string): { label: string; edits: Edit[] } | undefined {
    const fix = this.last?.revision === revision ? findFix(this.last.facts, id) : undefined;
    return fix && { label: fix.label, edits: editsOf(fix.changes()) };
  }
}
