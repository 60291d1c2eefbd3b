import { useState } from 'react';
import type { ReactNode } from 'react';
import { differsFromCommit } from '../../state/features/share/repository.ts';
import { makeAttemptLinks, makeLinks, ownAddressOf } from '../../state/features/share/sharing.ts';
import { hasAttempted, roleIn } from '../../state/session/exercise.ts';
import { lessonOf } from '../../state/session/origin.ts';
import type { Session } from '../../state/session/session.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { Modal } from '../controls/Modal.tsx';
import { LinkField } from './LinkField.tsx';
import { ShareFiles } from './ShareFiles.tsx';
import { ShareRepository, ShortAddress } from './ShareRepository.tsx';
import controls from '../controls/controls.module.css';

export function ShareDialog(): ReactNode {
  const session = useWorkspace((state) => state.session);
  const isOverview = useView((state) => state.isOverview);
  const github = session?.revision.source?.github;
  return (
    <Modal title="Share" size="medium">
      {!isOverview ? (
        session && (roleIn(session) ? <ShareExercise session={session} /> : <SharePlugin session={session} />)
      ) : github ? (
        <ShareRepository session={session} github={github} />
      ) : (
        <p>
          A link holds one plugin, so choose one from the list first. To share all of them, open their repository from
          GitHub.
        </p>
      )}
    </Modal>
  );
}

function SharePlugin({ session }: { session: Session }): ReactNode {
  const [holdsFiles, setHoldsFiles] = useState(false);
  const github = session.revision.source?.github;
  const address = ownAddressOf(session);
  if (github) return <ShareRepository session={session} github={github} />;
  return (
    <>
      {address === undefined || holdsFiles ? (
        <ShareFiles make={makeLinks} />
      ) : (
        <LinkField hash={address} says="This example is part of the playground, so its address is enough." />
      )}
      {address !== undefined && (
        <label className={controls.check}>
          <input type="checkbox" checked={holdsFiles} onChange={({ target }) => setHoldsFiles(target.checked)} />
          Put the files in the link, so that it never changes
        </label>
      )}
    </>
  );
}

function ShareExercise({ session }: { session: Session }): ReactNode {
  const [withEdits, setWithEdits] = useState(false);
  const isLearner = roleIn(session) === 'learner';
  const noun = lessonOf(session.workspace) === undefined ? 'exercise' : 'lesson';
  return (
    <>
      <p>
        {!isLearner
          ? 'The receiver gets this exercise as a learner, and starts with your files as they are now.'
          : withEdits
            ? `The receiver gets this ${noun} with your edits, and can reset it. Your answer and hints are not sent.`
            : `The receiver gets this ${noun} at its start. Your answer and edits are not sent.`}
      </p>
      {isLearner && hasAttempted(session) && (
        <label className={controls.check}>
          <input type="checkbox" checked={withEdits} onChange={({ target }) => setWithEdits(target.checked)} />
          Send my edits too, to ask for help or hand them in
        </label>
      )}
      {withEdits ? <AttemptLink session={session} /> : <StartLink session={session} isLearner={isLearner} />}
    </>
  );
}

function AttemptLink({ session }: { session: Session }): ReactNode {
  const github = session.revision.source?.github;
  return github ? <ShareRepository session={session} github={github} /> : <ShareFiles make={makeAttemptLinks} />;
}

/** Changes to a commit would open as an attempt, so an author's changes travel as files. */
function StartLink({ session, isLearner }: { session: Session; isLearner: boolean }): ReactNode {
  const github = session.revision.source?.github;
  const address = ownAddressOf(session);
  if (address !== undefined)
    return <LinkField hash={address} says="It is part of the playground, so its address is enough." />;
  if (github && (isLearner || !differsFromCommit(session))) return <ShortAddress session={session} github={github} />;
  return <ShareFiles make={makeLinks} />;
}
