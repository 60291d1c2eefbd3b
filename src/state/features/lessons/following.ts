import type { Snapshot } from '../../../sources/snapshot.ts';
import { useWorkspace } from '../../session/workspace.ts';

/** Works on the open plugin's files now and after each change, one at a time and skipping those that are out of date. */
export function followFiles(work: (snapshot: Snapshot) => Promise<void>, signal: AbortSignal): void {
  let last: Snapshot | undefined;
  let isBusy = false;
  async function catchUp(): Promise<void> {
    const { snapshot } = useWorkspace.getState();
    if (isBusy || snapshot === last || signal.aborted) return;
    [last, isBusy] = [snapshot, true];
    await work(snapshot);
    isBusy = false;
    return catchUp();
  }
  signal.addEventListener(
    'abort',
    useWorkspace.subscribe(() => void catchUp()),
  );
  void catchUp();
}
