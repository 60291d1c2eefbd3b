// The guard's quick answer for one fix, from what the worker has parsed already.
import { applyEdits } from '../core/base/files/edits.ts';
import type { Edit } from '../core/base/files/edits.ts';
import { isTransfer } from '../core/base/files/moves.ts';
import type { Files } from '../core/base/files/tree.ts';
import { marketplacePlaces } from '../core/formats/manifests.ts';
import { effectBetween, receivedOf } from '../core/report/effect.ts';

/** Other plugins may depend on a marketplace, or on a path that goes away, so such edits need the whole source. */
export async function isHarmlessAlone(files: Files, edits: readonly Edit[]): Promise<boolean> {
  const markets = marketplacePlaces(files.root);
  const reachesOut = (edit: Edit): boolean =>
    isTransfer(edit) || edit.op === 'remove' || edit.path.startsWith('../') || markets.includes(edit.path);
  if (edits.some(reachesOut)) return false;
  const after = { ...files, root: applyEdits(files.root, edits) };
  const effects = effectBetween(await receivedOf(files), await receivedOf(after));
  return effects.every(({ lost }) => lost.length === 0);
}
