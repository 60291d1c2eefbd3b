// The library. All that is exported here is public.
export { filesOf } from './base/files/memory.ts';
export type { FileLiterals } from './base/files/memory.ts';
export type { Files } from './base/files/tree.ts';
export { Refusal } from './base/limits.ts';
export { loadMasked as loadPlugin } from './report/report.ts';
export type * from './report/types.ts';
export type { Reading } from './clients/readings.ts';
export type { LoadOptions } from './clients/options.ts';
