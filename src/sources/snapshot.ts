import type { Files } from '../core/base/files/tree.ts';
import { fetchStored, readFromArchives } from './read-archives.ts';

/** A plugin as plain data, which can cross to a worker or into storage. */
export interface Snapshot extends Omit<Files, 'readStored' | 'fetchStored'> {
  /** By the names that the files' keys use. */
  archives: Map<string, Blob>;
  linksUnseen: boolean;
}

export function filesIn({ archives, ...rest }: Snapshot): Files {
  return { ...rest, readStored: readFromArchives(archives), fetchStored };
}
