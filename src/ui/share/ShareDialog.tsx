import type { ReactNode } from 'react';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { Modal } from '../controls/Modal.tsx';
import { ShareFiles } from './ShareFiles.tsx';
import { ShareRepository } from './ShareRepository.tsx';

export function ShareDialog(): ReactNode {
  const session = useWorkspace((state) => state.session);
  const isOverview = useView((state) => state.isOverview);
  const github = session?.revision.source?.github;
  return (
    <Modal title="Share" size="medium">
      {github ? (
        <ShareRepository session={session} github={github} />
      ) : isOverview ? (
        <p>
          A link holds one plugin, so choose one from the list first. To share all of them, open their repository from
          GitHub.
        </p>
      ) : (
        <ShareFiles />
      )}
    </Modal>
  );
}
