import { Download, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { counted, formatCount, listed } from '../../core/rules/wording.ts';
import { playgroundUrl } from '../../state/embed.ts';
import { download } from '../../state/exporting.ts';
import { messageOf } from '../../state/feedback.ts';
import { fits, leftOutInWords, makeLinks, SAFE_LINK_LENGTH } from '../../state/sharing.ts';
import type { Depth, LinkChoice } from '../../state/sharing.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { Modal } from '../controls/Modal.tsx';
import { LinkField } from './LinkField.tsx';
import { PathList } from './PathList.tsx';
import controls from '../controls/controls.module.css';
import styles from './share.module.css';

const DEPTH_WORDS: Record<Depth, [title: string, detail: string]> = {
  everything: ['Everything', 'Every file, with its content.'],
  loader: ['What a loader reads', 'The manifest, servers and skills, with the paths of the rest.'],
  frontmatter: ['Frontmatter only', 'No skill bodies, and only the paths that the result rests on.'],
};

export function ShareDialog(): ReactNode {
  const [withSecrets, setWithSecrets] = useState(false);
  const [made, setMade] = useState<{ choices: LinkChoice[]; withSecrets: boolean } | string>();
  const [picked, setPicked] = useState<Depth>();
  useEffect(() => {
    const controller = new AbortController();
    makeLinks(withSecrets, controller.signal).then(
      (choices) => setMade({ choices, withSecrets }),
      (error: unknown) => controller.signal.aborted || setMade(messageOf(error)),
    );
    return () => controller.abort();
  }, [withSecrets]);

  if (typeof made !== 'object') {
    return (
      <Modal title="Share" size="medium">
        {made === undefined ? (
          <progress aria-label="Making the link" className={styles.progress} />
        ) : (
          <Unshareable text={made} />
        )}
      </Modal>
    );
  }
  const { choices } = made;
  const fitting = choices.find((one) => fits(playgroundUrl, one));
  const choice =
    choices.find(({ depth }) => depth === picked) ?? fitting ?? choices.findLast(({ hash }) => hash !== undefined);
  const leftOut = choice ? leftOutInWords(choice.partial.length, choice.withheld.length, choice.pathsLeftOut) : [];
  return (
    <Modal title="Share" size="medium">
      {!fitting && (
        <Unshareable
          text={`No link fits in ${formatCount(SAFE_LINK_LENGTH)} characters, and chat and mail tools may cut a longer one. Send a zip instead.`}
        />
      )}
      {choice?.hash !== undefined && <LinkField hash={made.withSecrets === withSecrets ? choice.hash : undefined} />}
      <fieldset className={styles.depths}>
        <legend>What the link holds</legend>
        {choices.map((one) => (
          <label key={one.depth}>
            <input
              type="radio"
              name="depth"
              checked={one === choice}
              disabled={one.hash === undefined}
              onChange={() => setPicked(one.depth)}
            />
            <strong>{DEPTH_WORDS[one.depth][0]}</strong>
            <span className={styles.size} data-fits={fits(playgroundUrl, one)}>
              {one.hash === undefined ? 'Too large' : counted(playgroundUrl.length + one.hash.length, 'character')}
            </span>
            <span className={styles.detail}>{DEPTH_WORDS[one.depth][1]}</span>
          </label>
        ))}
      </fieldset>
      {choice && (
        <div className={styles.notes}>
          <PathList
            summary={leftOut.length === 0 ? 'Nothing is left out.' : `It leaves out ${listed(leftOut)}.`}
            paths={[...choice.partial, ...choice.withheld]}
          />
          {choice.secrets.length > 0 && (
            <PathList
              open
              summary={`Likely secrets are withheld from ${counted(choice.secrets.length, 'file')}.`}
              paths={choice.secrets}
            />
          )}
          {choice.changesResult && (
            <p role="alert">Withholding them changes what loads, so the receiver will see another result.</p>
          )}
          {(withSecrets || choice.secrets.length > 0) && (
            <label className={controls.check}>
              <input type="checkbox" checked={withSecrets} onChange={(event) => setWithSecrets(event.target.checked)} />
              Include them. Anyone who sees the link can read them.
            </label>
          )}
        </div>
      )}
    </Modal>
  );
}

function Unshareable({ text }: { text: string }): ReactNode {
  const action = (
    <Button small icon={Download} onClick={() => void download()}>
      Download
    </Button>
  );
  return (
    <div className={styles.unshareable} role="alert">
      <Banner tone="warning" icon={TriangleAlert} actions={action}>
        <Message text={text} />
      </Banner>
    </div>
  );
}
