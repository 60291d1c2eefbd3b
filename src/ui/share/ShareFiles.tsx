import { Download, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../core/base/text/wording.ts';
import { downloadShared } from '../../state/features/share/exporting.ts';
import { defaultChoice, fits, SAFE_LINK_LENGTH } from '../../state/features/share/sharing.ts';
import type { Depth, makeLinks } from '../../state/features/share/sharing.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { LeftOut } from './LeftOut.tsx';
import { LinkField } from './LinkField.tsx';
import { NoLinkYet } from './NoLinkYet.tsx';
import { useLink } from './use-link.ts';
import styles from './share.module.css';

const DEPTH_WORDS: Record<Depth, [title: string, detail: string]> = {
  everything: ['Everything', 'Every file, except those for credentials.'],
  loader: ['What clients load', 'Manifests, servers, hooks and each SKILL.md. Of other files, only the paths.'],
  frontmatter: ['Frontmatter only', 'The same without the skills’ bodies, and with only the paths that matter.'],
};

/** A link that holds the open plugin's files. */
export function ShareFiles({ make }: { make: typeof makeLinks }): ReactNode {
  const { link: choices, failure, isCurrent, allowed, setAllowed } = useLink(make);
  const [picked, setPicked] = useState<Depth>();
  if (!choices) return <NoLinkYet failure={failure} />;

  const choice =
    choices.find(({ depth }) => depth === picked) ??
    defaultChoice(playgroundUrl, choices) ??
    choices.find(({ depth, root }) => depth !== 'everything' && root);
  const root = choice?.root;

  return (
    <>
      {choice && !fits(playgroundUrl, choice) && (
        <div className={styles.unshareable} role="alert">
          <Banner
            tone="warning"
            icon={TriangleAlert}
            actions={
              root && (
                <Button small icon={Download} disabled={!isCurrent} onClick={() => void downloadShared(root)}>
                  Download
                </Button>
              )
            }
          >
            {choice.hash === undefined
              ? 'This is too large for a link.'
              : `Chat and mail tools may cut a link of over ${formatCount(SAFE_LINK_LENGTH)} characters.`}{' '}
            {root && 'You can send a zip instead, with the same things masked and left out.'}
          </Banner>
        </div>
      )}
      {choice?.hash !== undefined && (
        <LinkField
          hash={isCurrent ? choice.hash : undefined}
          says="The files are in the link itself, and no server sees them."
        />
      )}

      <fieldset className={styles.depths}>
        <legend>What the link holds</legend>
        {choices.map((one) => (
          <label key={one.depth}>
            <input
              type="radio"
              name="depth"
              checked={one === choice}
              disabled={!one.root}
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
        <LeftOut
          choice={choice}
          whole="It holds every file."
          allowed={allowed}
          onChange={(next) => {
            // Adding a file must not switch to a shorter depth behind the sender's back.
            setPicked(choice.depth);
            setAllowed(next);
          }}
        />
      )}
    </>
  );
}
