import type { Files, FolderNode } from '../core/base/files/tree.ts';
import { fetchStored, readFromArchives } from './read-archives.ts';

/** A plugin as plain data, which can cross to a worker or into storage. */
export interface Snapshot {
  root: FolderNode;
  /** By the names that the files' keys use. */
  archives: Map<string, Blob>;
  linksUnseen: boolean;
  isArchive?: boolean;
  startsAtTop?: boolean;
  marketplacesAbove?: Files['marketplacesAbove'];
}

export function filesIn({ root, archives, linksUnseen, isArchive, startsAtTop, marketplacesAbove }: Snapshot): Files {
  return {
    root,
    linksUnseen,
    isArchive,
    startsAtTop,
    marketplacesAbove,
    readStored: readFromArchives(archives),
    fetchStored,
  };
}
