import { FileDiff, RefreshCw, Workflow } from 'lucide-react';
import { checkForChanges } from '../../state/features/github/updating.ts';
import { downloadPatch } from '../../state/features/share/patching.ts';
import type { Session } from '../../state/session/session.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import type { MenuItem } from '../controls/Menu.tsx';

/** The actions for a workspace that came from a zip, a folder or a repository. */
export function sourceActions(session: Session | undefined): MenuItem[] {
  const source = session?.revision.source;
  if (!source) return [];
  return [
    ...(source.github ? [{ label: 'Check for changes', icon: RefreshCw, run: () => void checkForChanges() }] : []),
    { label: 'Add to CI', icon: Workflow, run: () => openDialog({ kind: 'add-to-ci' }) },
    { label: 'Download patch', icon: FileDiff, run: () => void downloadPatch() },
  ];
}
