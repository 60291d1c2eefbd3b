// This tab's saver, tied to the browser and the page.
import { asCode } from '../../core/base/text/wording.ts';
import { withTools } from '../../worker/client.ts';
import { supplyWorkersWith } from '../../worker/connection.ts';
import type { FetchFile } from '../../worker/connection.ts';
import type { FileView } from '../../worker/tools.ts';
import { followChange } from '../session/viewing.ts';
import { sessions } from '../session/workspace.ts';
import { goToWorkspace } from '../shell/addresses.ts';
import { isEmbed } from '../shell/embed.ts';
import { notify } from '../shell/feedback.ts';
import { Saver } from './saver.ts';
import { Connection } from './storage/database.ts';
import type { Database } from './storage/database.ts';
import { StoredWorkspaces } from './stored-workspaces.ts';
import type { SyncEvent } from './stored-workspaces.ts';

const TIDY_AFTER_MS = 400;

export const connection = new Connection(isEmbed ? undefined : 'agent-plugins-playground');
export const saver = new Saver(sessions, connection);
export const useSaving = saver.store;

export const storedWorkspaces = new StoredWorkspaces({
  sessions,
  saver,
  connection,
  onEvent,
  sweepFetched,
  async readText(content, archives) {
    if ('text' in content) return content.text;
    const view = await withTools<FileView>((tools) => tools.view(content, archives));
    return view.kind === 'text' ? view.text : undefined;
  },
});

export const fetchFile: FetchFile = async (...request) => (await import('./fetched-files.ts')).fetchFile(...request);
supplyWorkersWith(fetchFile);

export async function sweepFetched(db: Database): Promise<void> {
  await (await import('./fetched-files.ts')).fetchedFiles.sweep(db);
}

function onEvent(event: SyncEvent): void {
  const title = 'Two tabs changed this workspace';
  if (event.kind === 'caught-up') followChange(event.before);
  else if (event.kind === 'deleted')
    notify({
      tone: 'info',
      title: 'Another tab deleted this workspace',
      text: 'It is still open in this tab. If you edit it, it is saved again.',
      action: { label: 'Keep it', run: () => sessions.update(event.key, (session) => ({ ...session, isKept: true })) },
    });
  else if (event.kind === 'our-copy')
    notify({
      tone: 'info',
      title,
      text: `Both versions are kept. This tab’s version is now the workspace ${asCode(event.record.name)}.`,
    });
  else
    notify({
      tone: 'info',
      title,
      text: `Both versions are kept. The other tab’s version is now the workspace ${asCode(event.record.name)}.`,
      action: { label: 'Open it', run: () => goToWorkspace(event.record.id) },
    });
}

/** If storage fails here, the next save says so. */
function tidy(): void {
  storedWorkspaces.tidy().catch(() => undefined);
}

export function startSaving(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasAskedToPersist = false;
  saver.start();
  sessions.subscribe(({ past }) => {
    clearTimeout(timer);
    timer = setTimeout(tidy, TIDY_AFTER_MS);
    // A browser that is short of space clears a site's storage, unless it was asked not to.
    if (past.length === 0 || hasAskedToPersist) return;
    hasAskedToPersist = true;
    if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  });
  // The first edit is written at once, so storage must be open by then.
  connection.use(() => undefined).catch((error: unknown) => saver.noteTrouble(error));
  addEventListener('focus', tidy);
  addEventListener('beforeunload', (event) => {
    if (saver.wouldLoseWork()) event.preventDefault();
  });
}
