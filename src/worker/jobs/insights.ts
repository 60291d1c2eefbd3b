import type { LoadOptions } from '../../core/clients/options.ts';
import { surveyPlugin } from '../../core/clients/survey.ts';
import type { RuleInfo } from '../../core/load/rules/rule.ts';
import { RULES } from '../../core/report/catalogue.ts';
import type { RuleId } from '../../core/report/catalogue.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import { loadPlugin } from '../../core/report/report.ts';
import type { PluginReport } from '../../core/report/types.ts';
import type { CompareOptions, Comparison } from '../../core/tools/compare/compare.ts';
import type { Review } from '../../core/tools/review/review.ts';
import { filesIn } from '../../sources/snapshot.ts';
import type { Snapshot } from '../../sources/snapshot.ts';

export function reportOn(snapshot: Snapshot, options: LoadOptions): Promise<PluginReport> {
  return loadPlugin(filesIn(snapshot), options);
}

export async function matrices(
  fixtures: readonly { snapshot: Snapshot; isRepository?: true }[],
  clients: readonly string[],
): Promise<Matrix[]> {
  const { matrixOf } = await import('../../core/report/matrix.ts');
  const { installMatrixOf } = await import('../../core/report/install-matrix.ts');
  return Promise.all(
    fixtures.map(async ({ snapshot, isRepository }) => {
      const files = filesIn(snapshot);
      return isRepository ? installMatrixOf(files) : matrixOf(await surveyPlugin(files, {}), clients, () => '');
    }),
  );
}

/** As plain data, without the code that words each finding. */
export function rules(): RuleInfo<RuleId>[] {
  return RULES.map(({ id, severity, section, title, disputed }) => ({ id, severity, section, title, disputed }));
}

export async function review(snapshot: Snapshot): Promise<Review> {
  const { reviewPlugin } = await import('../../core/tools/review/review.ts');
  return reviewPlugin(filesIn(snapshot), 'owner');
}

export async function compare(
  old: Snapshot,
  next: Snapshot,
  lackPaths: CompareOptions['lackPaths'],
): Promise<Comparison> {
  const { comparePlugins } = await import('../../core/tools/compare/compare.ts');
  return comparePlugins(filesIn(old), filesIn(next), { audience: 'owner', lackPaths });
}
