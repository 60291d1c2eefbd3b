export type { Depth } from '../link/choice.ts';
export { createLink } from './create-link.ts';
export type { Link, LinkOptions } from './create-link.ts';
export { readDirectory } from './directory.ts';
