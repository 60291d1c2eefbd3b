// A picked zip cannot be read once it changes on disk, so it is copied.
import { runJob } from '../../../worker/client.ts';
import { unsaved } from '../../persistence/saving.ts';
import { currentSession, left } from '../../session/session.ts';
import type { Source } from '../../shell/dialog.ts';
import { reportFailure } from '../../shell/feedback.ts';

const copies = new WeakMap<Source, Promise<boolean>>();

/** The first call starts the copy. Says whether the source is safe from the disk now, and reports why it is not. */
export function detachFromDisk(source: Source): Promise<boolean> {
  const copying = copies.get(source) ?? copy(source);
  copies.set(source, copying);
  return copying;
}

async function copy({ archive, snapshot }: Source): Promise<boolean> {
  const file = snapshot.archives.get(archive);
  if (!(file instanceof File)) return true;
  try {
    const blob = await runJob((jobs) => jobs.copyBlob(file), new AbortController().signal);
    const held = [currentSession() ?? [], ...unsaved.values(), ...left.values()]
      .flat()
      .flatMap((session) => [session, ...session.past, ...session.future]);
    for (const { archives } of [snapshot, ...held.map((step) => step.snapshot)])
      if (archives.has(archive)) archives.set(archive, blob);
    return true;
  } catch (error) {
    reportFailure('The zip could not be copied', error);
    return false;
  }
}
