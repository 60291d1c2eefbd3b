import { useCallback, useState } from 'react';
import type { ReactNode } from 'react';
import { counted, visible } from '../../core/base/text/wording.ts';
import { downloadPatch } from '../../state/features/share/patching.ts';
import {
  addressHash,
  differsFromCommit,
  isAtCommit,
  makeChangesLink,
  pullRequestOf,
  readmeHash,
  shortIdOf,
} from '../../state/features/share/repository.ts';
import type { Pin } from '../../state/features/share/repository.ts';
import { fits } from '../../state/features/share/sharing.ts';
import type { Session } from '../../state/session/session.ts';
import { closeDialog } from '../../state/shell/dialog.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { Checkbox } from '../controls/Checkbox.tsx';
import { LeftOut } from './LeftOut.tsx';
import { LinkField } from './LinkField.tsx';
import { LinkStatus } from './LinkStatus.tsx';
import { LinkWarning } from './LinkWarning.tsx';
import { TooLong } from './TooLong.tsx';
import { useLink } from './use-link.ts';
import type { Allowed } from './use-link.ts';

interface Props {
  session: Session;
  github: Pin;
}

/** A link to a workspace that came from GitHub, from which the recipient fetches the files too. */
export function ShareRepository(props: Props): ReactNode {
  return differsFromCommit(props.session) ? <CommitAndChanges {...props} /> : <ShortAddress {...props} />;
}

export function ShortAddress({ session, github }: Props): ReactNode {
  const [isTicked, setIsTicked] = useState(false);
  const pinned = isTicked || isAtCommit(github);
  const pullRequest = pullRequestOf(github);
  const commit = shortIdOf(github);
  const branch = pullRequest ? `pull request #${pullRequest}` : visible(github.ref ?? 'the default branch');
  return (
    <>
      <LinkField
        hash={addressHash(session, github, { pinned })}
        caption={`It opens ${pinned ? `commit ${commit}` : `the newest commit of ${branch}`} from GitHub, and contains no files.`}
        readme={readmeHash(session, github, { pinned: isTicked })}
      />
      {!isAtCommit(github) && (
        <Checkbox checked={isTicked} onChange={setIsTicked}>
          Always open commit {commit}, which you see now
        </Checkbox>
      )}
    </>
  );
}

function savePatch(): void {
  closeDialog();
  void downloadPatch();
}

function CommitAndChanges({ session, github }: Props): ReactNode {
  const make = useCallback(
    (allowed: Allowed, signal: AbortSignal) => makeChangesLink(session, github, allowed, signal),
    [session, github],
  );
  const { link, failure, isCurrent, allowed, setAllowed } = useLink(make);
  if (!link) return <LinkStatus failure={failure} />;
  return (
    <>
      <LinkWarning choice={link} allowed={allowed} onChange={setAllowed} />
      {!fits(playgroundUrl, link) && (
        <TooLong
          hash={link.hash}
          action={
            <Button small onClick={savePatch}>
              Download patch
            </Button>
          }
        >
          You can send a patch instead. It contains all of your changes, and does not mask secrets.
        </TooLong>
      )}
      {link.hash !== undefined && (
        <LinkField
          hash={isCurrent ? link.hash : undefined}
          readme={readmeHash(session, github, { pinned: false })}
          caption={`It opens commit ${shortIdOf(github)} from GitHub, with your changes${link.changedFiles > 0 ? ` to ${counted(link.changedFiles, 'file')}` : ''}. They are in the link itself, and no server sees them.`}
        />
      )}
      <LeftOut choice={link} whole="The link includes every change." allowed={allowed} onChange={setAllowed} />
    </>
  );
}
