import type { Files } from '../core/base/files/tree.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { findClient } from '../core/clients/profiles.ts';
import { loadPlugin } from '../core/report/report.ts';
import type { ClientCount, PluginReport } from '../core/report/types.ts';
import { countInWords } from '../core/report/verdict.ts';

function isWhole({ plugin, total, loaded, cannotStart }: ClientCount): boolean {
  return plugin === 'accepted' && loaded === total && cannotStart === 0;
}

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
    if (!count || isWhole(count)) continue;
    const [words, but] = countInWords(count);
    const result = `${words.toLowerCase()}${but && ` (${but})`}`;
    unmet.push(`${findClient(id)?.label} is required, and its result is: ${result}. To see why, use --client ${id}.`);
  }
  return unmet;
}
