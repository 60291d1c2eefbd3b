import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { downloadShared } from '../../state/features/share/exporting.ts';
import { defaultChoice, fits, outsideInWords, shortestChoice } from '../../state/features/share/sharing.ts';
import type { Depth, makeLinks } from '../../state/features/share/sharing.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { DepthChoice } from './DepthChoice.tsx';
import { LeftOut } from './LeftOut.tsx';
import { LinkField } from './LinkField.tsx';
import { LinkStatus } from './LinkStatus.tsx';
import { LinkWarning } from './LinkWarning.tsx';
import { TooLong } from './TooLong.tsx';
import { useLink } from './use-link.ts';
import type { Allowed } from './use-link.ts';
import styles from './share.module.css';

/** A link that contains the open plugin's files. */
export function ShareFiles({ make }: { make: typeof makeLinks }): ReactNode {
  const { link: choices, failure, isCurrent, allowed, setAllowed } = useLink(make);
  const [picked, setPicked] = useState<Depth>();
  if (!choices) return <LinkStatus failure={failure} />;

  const choice =
    choices.find(({ depth }) => depth === picked) ?? defaultChoice(playgroundUrl, choices) ?? shortestChoice(choices);
  const root = choice?.root;
  function allow(next: Allowed): void {
    // Adding a file must not switch to a shorter depth behind the sender's back.
    setPicked(choice?.depth);
    setAllowed(next);
  }

  return (
    <>
      {choice && <LinkWarning choice={choice} allowed={allowed} onChange={allow} />}
      {choice && !fits(playgroundUrl, choice) && (
        <TooLong
          hash={choice.hash}
          action={
            root && (
              <Button small icon={Download} disabled={!isCurrent} onClick={() => void downloadShared(root)}>
                Download
              </Button>
            )
          }
        >
          {root && 'You can send a zip instead. It masks the same values and leaves out the same files.'}
        </TooLong>
      )}
      {choice?.hash !== undefined && (
        <LinkField
          hash={isCurrent ? choice.hash : undefined}
          caption="The files are in the link itself, and no server sees them."
        />
      )}

      <DepthChoice choices={choices} chosen={choice?.depth} onChoose={setPicked} />
      {choice && choice.outside.length > 0 && (
        <p className={styles.notes}>
          <span>
            <Message text={outsideInWords(choice.outside)} />
          </span>
        </p>
      )}
      {choice && <LeftOut choice={choice} whole="The link includes every file." allowed={allowed} onChange={allow} />}
    </>
  );
}
