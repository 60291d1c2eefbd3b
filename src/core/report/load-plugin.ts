import type { Files } from '../base/files/tree.ts';
import type { LoadOptions } from '../clients/options.ts';
import { loadPlugin } from '../load/load.ts';
import { maskReport } from './sent-report.ts';
import type { PluginReport } from './types.ts';

/**
 * Says what a client does with these files, in a report that is safe to hand on. A bad plugin is an ordinary result;
 * only unreadable input throws.
 */
export async function loadMasked(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return maskReport(await loadPlugin(files, options));
}
