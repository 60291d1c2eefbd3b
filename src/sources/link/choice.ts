import { counted } from '../../core/rules/wording.ts';

export const DEPTHS = ['everything', 'loader', 'frontmatter'] as const;
export type Depth = (typeof DEPTHS)[number];

/** Chat tools, mail and documentation sites start to cut links above this. */
export const SAFE_LINK_LENGTH = 8000;

export interface LinkChoice {
  depth: Depth;
  /** The link from `#` on. Left out when no browser would open it. */
  hash: string | undefined;
  /** The files that had a likely secret, or are of a kind that holds them. */
  secrets: string[];
  partial: string[];
  withheld: string[];
  pathsLeftOut: number;
  /** Crossing out a secret changed a status. */
  changesResult: boolean;
}

export function fits(base: string, { hash }: LinkChoice): boolean {
  return hash !== undefined && base.length + hash.length < SAFE_LINK_LENGTH;
}

/** The same words for the sender and the receiver. */
export function leftOutInWords(partial: number, withheld: number, paths: number): string[] {
  return [
    ...(partial > 0 ? [`part of ${counted(partial, 'file')}`] : []),
    ...(withheld > 0 ? [`the content of ${counted(withheld, 'file')}`] : []),
    ...(paths > 0 ? [`all of ${counted(paths, partial + withheld > 0 ? 'other file' : 'file')}`] : []),
  ];
}
