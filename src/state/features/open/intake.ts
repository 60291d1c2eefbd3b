// The ways files come into the page. What happens to them next is loaded on first use.
import { takeDrop } from '../../../sources/browser/drop.ts';
import { prepareToOpen } from '../../../worker/client.ts';
import { reportFailure } from '../../shell/feedback.ts';
import type * as opening from './opening.ts';

export { prepareToOpen };

function withOpening(work: (module: typeof opening) => Promise<void>): void {
  prepareToOpen();
  import('./opening.ts').then(work).catch((error: unknown) => reportFailure('Nothing was opened', error));
}

/** `folder` is the one in the file tree that the drop landed on. */
export function receiveDrop(transfer: DataTransfer, folder: string | undefined): void {
  const dropped = takeDrop(transfer);
  withOpening(({ openDropped }) => openDropped(dropped, folder));
}

export function receiveFiles(files: File[]): void {
  withOpening(({ openChosen }) => openChosen(files));
}
