// The library. All that is exported here is public.
export { filesOf } from './files/memory.ts';
export type { FileLiterals } from './files/memory.ts';
export type { Files } from './files/tree.ts';
export { Refusal } from './limits.ts';
export { loadMasked as loadPlugin } from './load-masked.ts';
export type * from './report.ts';
export type { Reading } from './spec/clients.ts';
export type { LoadOptions } from './spec/options.ts';
