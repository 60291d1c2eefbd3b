// Reads a head of format 1, which holds one plugin and no history. The next save writes it in today's format.
import { applyEdits } from '../../../core/base/files/edits.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { withFolder } from '../../session/revision.ts';
import type { Base, Revision } from '../../session/revision.ts';
import { readAs, sourceOfFormat1 } from './records.ts';
import type { HeadOfFormat1, WorkspaceRecord } from './records.ts';

/** The plugin as first opened, and for a source with several plugins, all of it under its archive's id. */
export function treesOfFormat1({ workspace, archives }: Pick<HeadOfFormat1, 'workspace' | 'archives'>): string[] {
  return [workspace, ...archives];
}

export function historyOfFormat1(
  { id, name, origin }: WorkspaceRecord,
  // Older heads lack `isArchive`. They came from a zip if they have an archive that is not a dropped folder.
  { edits, update, linksUnseen, ...head }: HeadOfFormat1,
  bases: ReadonlyMap<string, Base>,
  archives: Snapshot['archives'],
): { original: Revision; revision: Revision; past: []; future: [] } | undefined {
  const isArchive = head.isArchive ?? (archives.size > 0 && !linksUnseen);
  const first = bases.get(id);
  if (!first) return undefined;

  /** The plugin goes back into its place among the others of its source. */
  const placed = (own: typeof edits, from: typeof firstSource): Revision => {
    const whole = from && from.plugins > 1 ? bases.get(from.archive) : undefined;
    const source = from && { name: from.name, plugins: whole ? from.plugins : 1, plugin: name };
    const root = applyEdits(first.root, own);
    const alone = { root, base: first, folder: '', source, archives, linksUnseen, isArchive };
    return from && whole
      ? { ...alone, root: withFolder(whole.root, from.root, root), base: whole, folder: from.root }
      : alone;
  };
  const firstSource = readAs(sourceOfFormat1, origin);
  return {
    original: placed([], firstSource),
    revision: placed(edits, update?.from ?? firstSource),
    past: [],
    future: [],
  };
}
