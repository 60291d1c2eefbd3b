import type { Files } from './files/tree.ts';
import { loadPlugin } from './load.ts';
import type { PluginReport } from './report.ts';
import { maskReport } from './secrets/sent-report.ts';
import type { LoadOptions } from './spec/options.ts';

/**
 * Says what a client does with these files, in a report that is safe to hand on. A bad plugin is an ordinary result;
 * only unreadable input throws.
 */
export async function loadMasked(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return maskReport(await loadPlugin(files, options));
}
