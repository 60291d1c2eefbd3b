// The library. All that is exported here is public.

import type { Files } from './base/files/tree.ts';
import type { LoadOptions } from './clients/options.ts';
import { loadPlugin as loadForOwner } from './report/report.ts';
import { maskReport } from './report/sent-report.ts';
import type { PluginReport } from './report/types.ts';

export { filesOf } from './base/files/memory.ts';
export type { FileLiterals } from './base/files/memory.ts';
export type { Files } from './base/files/tree.ts';
export { Refusal } from './base/limits.ts';

export type * from './report/types.ts';
export type { Reading } from './clients/readings.ts';
export type { LoadOptions } from './clients/options.ts';

/**
 * Says what a client does with these files, in a report that is safe to hand on. A bad plugin is an ordinary result;
 * only unreadable input throws.
 */
export async function loadPlugin(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return maskReport(await loadForOwner(files, options));
}
