import { applyEdits } from '../../core/base/files/edits.ts';
import type { Put } from '../../core/base/files/edits.ts';
import { EMPTY_FOLDER } from '../../core/base/files/tree.ts';
import type { OnProgress } from '../../core/base/lanes.ts';
import { rawKey } from '../archive.ts';
import { checkPathDepth, checkSourceSize } from '../listing.ts';
import type { Snapshot } from '../snapshot.ts';
import { isLooseFile, unreadable } from './picked.ts';
import type { Picked } from './picked.ts';

const FILES_AT_ONCE = 64;

/** Copies picked files into one archive, since a `File` cannot be read once it changes on disk. */
export async function copyPicked(
  picked: readonly Picked[],
  archive: string,
  onProgress: OnProgress,
): Promise<Snapshot> {
  checkSourceSize(
    picked.length,
    picked.reduce((sum, { file }) => sum + (file?.size ?? 0), 0),
  );
  const puts: Put[] = [];
  const parts: Blob[] = [];
  let offset = 0;
  for (let done = 0; done < picked.length; done += FILES_AT_ONCE) {
    onProgress(done, picked.length);
    const batch = picked.slice(done, done + FILES_AT_ONCE);
    const buffers = await Promise.all(
      batch.map(async ({ path, file, isUnreadable }) => {
        if (isUnreadable) throw unreadable(path);
        return file?.arrayBuffer().catch(() => Promise.reject(unreadable(path)));
      }),
    );
    for (const [index, { path }] of batch.entries()) {
      checkPathDepth(path, path.split('/').length);
      const size = buffers[index]?.byteLength;
      puts.push({
        op: 'put',
        path,
        entry:
          size === undefined ? { kind: 'folder' } : { kind: 'file', content: { key: rawKey(archive, offset), size } },
      });
      offset += size ?? 0;
    }
    parts.push(new Blob(buffers.filter((buffer) => buffer !== undefined)));
  }
  return {
    root: applyEdits(EMPTY_FOLDER, puts),
    archives: new Map([[archive, new Blob(parts)]]),
    linksUnseen: !picked.every(isLooseFile),
  };
}

const SLICE_BYTES = 16 * 2 ** 20;

/** The same for a zip: rebuilding it on disk must not take the open plugin's files away. */
export async function copyBlob(blob: Blob): Promise<Blob> {
  const parts: Blob[] = [];
  for (let done = 0; done < blob.size; done += SLICE_BYTES) {
    const slice = blob.slice(done, done + SLICE_BYTES).arrayBuffer();
    parts.push(new Blob([await slice.catch(() => Promise.reject(unreadable('the zip')))]));
  }
  return new Blob(parts);
}
