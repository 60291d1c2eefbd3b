// What the gallery and the rule pages need from the worker.
import type { Example } from '../../../content/examples/example.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import type { RuleInfo } from '../../../core/load/rules/rule.ts';
import type { RuleId } from '../../../core/report/catalogue.ts';
import type { PluginReport } from '../../../core/report/types.ts';
import { runJob } from '../../../worker/client.ts';
import { snapshotOf } from '../../session/revision.ts';

const NEVER = new AbortController().signal;

export function reportsOn(examples: readonly Example[]): Promise<PluginReport[]> {
  return runJob(
    (jobs) => Promise.all(examples.map(({ files, options = {} }) => jobs.reportOn(snapshotOf(treeOf(files)), options))),
    NEVER,
  );
}

export function ruleCatalogue(): Promise<RuleInfo<RuleId>[]> {
  return runJob((jobs) => jobs.rules(), NEVER);
}
