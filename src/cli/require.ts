import type { Files } from '../core/base/files/tree.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { loadPlugin } from '../core/report/report.ts';
import type { ClientCount, PluginReport } from '../core/report/types.ts';
import { countInALine, isWhole } from '../core/report/verdict.ts';

/** A sentence for each of these clients in which not everything is known to work. */
export async function unmetRequirements(
  files: Files,
  report: PluginReport,
  clients: readonly string[],
  options: LoadOptions,
): Promise<string[]> {
  const unmet: string[] = [];
  for (const id of clients) {
    const countIn = ({ counts }: PluginReport): ClientCount | undefined => counts.find(({ client }) => client === id);
    const count = countIn(report) ?? countIn(await loadPlugin(files, { ...options, client: id }));
    if (count && !isWhole(count))
      unmet.push(`Not everything works in a required client: ${countInALine(count)}. To see why, use --client ${id}.`);
  }
  return unmet;
}
