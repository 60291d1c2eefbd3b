import type { FolderNode } from '../../base/files/tree.ts';

/** What New plugin offers, in its order. */
export const START_KINDS = ['skill', 'script', 'remote', 'local', 'empty'] as const;
export type StartKind = (typeof START_KINDS)[number];

export interface StartRequest {
  kind: StartKind;
  /** Of the plugin, and of its one skill or server. */
  name: string;
  /** It may be empty. */
  description: string;
  /** Of a remote server. */
  url: string;
}

/** Why an answer will not do. */
export interface StartFault {
  field: 'name' | 'description' | 'url';
  message: string;
}

export interface Started {
  /** Empty if there is a fault. */
  root: FolderNode;
  fault?: StartFault;
}
