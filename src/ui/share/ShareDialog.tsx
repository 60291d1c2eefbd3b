import { useState } from 'react';
import type { ReactNode } from 'react';
import { differsFromCommit } from '../../state/features/share/repository.ts';
import { makeAttemptLinks, makeLinks, ownAddressOf } from '../../state/features/share/sharing.ts';
import { hasAttempted, roleIn } from '../../state/session/exercise.ts';
import { lessonOf } from '../../state/session/origin.ts';
import type { Session } from '../../state/session/session.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import { Modal } from '../controls/Modal.tsx';
import { LinkField } from './LinkField.tsx';
import { ShareFiles } from './ShareFiles.tsx';
import { ShareRepository, ShortAddress } from './ShareRepository.tsx';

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
          A link can contain only one plugin, so open one from the list first. To share all of them, open their
          repository from GitHub and share that.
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
        <LinkField hash={address} caption="This example is built into the playground, so the link contains no files." />
      )}
      {address !== undefined && (
        <Checkbox checked={holdsFiles} onChange={setHoldsFiles}>
          Put the files in the link, so that later changes to the example do not affect it
        </Checkbox>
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
          ? 'The recipient opens this exercise as a learner, and starts with your files as they are now.'
          : withEdits
            ? `The recipient gets this ${noun} with your edits, and can reset it. Your answer and the hints you used are not sent.`
            : `The recipient starts this ${noun} from the beginning. Your answer and edits are not sent.`}
      </p>
      {isLearner && hasAttempted(session) && (
        <Checkbox checked={withEdits} onChange={setWithEdits}>
          Send my edits too, to ask for help or hand them in
        </Checkbox>
      )}
      {withEdits ? <AttemptLink session={session} /> : <StartLink session={session} isLearner={isLearner} />}
    </>
  );
}

function AttemptLink({ session }: { session: Session }): ReactNode {
  const github = session.revision.source?.github;
  return github ? <ShareRepository session={session} github={github} /> : <ShareFiles make={makeAttemptLinks} />;
}

/** A link to a commit plus changes would open as a learner's attempt, so an author's changes are sent as files. */
function StartLink({ session, isLearner }: { session: Session; isLearner: boolean }): ReactNode {
  const github = session.revision.source?.github;
  const address = ownAddressOf(session);
  if (address !== undefined)
    return <LinkField hash={address} caption="This is built into the playground, so the link contains no files." />;
  if (github && (isLearner || !differsFromCommit(session))) return <ShortAddress session={session} github={github} />;
  return <ShareFiles make={makeLinks} />;
}
