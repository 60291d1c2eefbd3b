import type { Transport, TypeKind } from '../spec/components.ts';

/** How we know what a named client does. */
type Basis =
  | { kind: 'ran'; version: string }
  | { kind: 'source'; repository: string; commit: string }
  | { kind: 'declared' };

/** What the page knows of a client. How it loads a plugin is in `models/`. */
export interface ClientProfile {
  /** Links and saved workspaces hold it, so it is permanent. */
  id: string;
  label: string;
  components: readonly TypeKind[];
  /** Of the portable `mcp.json`. */
  transports: readonly Transport[];
  /** The extension namespace that it reads. */
  namespace?: string;
  /** The namespace is known only from third parties. */
  isHearsay?: true;
  /** Left out for a generic profile. */
  basis?: Basis;
  /** For a named client: its page on plugins. */
  setup?: string;
  /** It is not on the official list: it has a layout of its own, and does not claim to read this format. */
  isOutsider?: true;
}

/** It has a model, with its own way of reading skills. */
export function isModelled({ basis }: ClientProfile): boolean {
  return basis !== undefined && basis.kind !== 'declared';
}
