export { fixPlugins } from '../core/tools/fix/fix-all.ts';
export type { FixAll, FixSelection } from '../core/tools/fix/fix-all.ts';
