import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { followAddress } from '../../state/routing/navigation.ts';
import type { AddressProblem } from '../../state/routing/router.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';

/** Stands in place of the plugin when the address names nothing that can be shown. */
export function Problem({ title, text, mayPass }: AddressProblem): ReactNode {
  return (
    <div className={controls.centred} role="alert">
      <Unlink aria-hidden />
      <h2>{title}</h2>
      <p>
        <Message text={text} />
      </p>
      {mayPass && (
        <Button tone="primary" onClick={() => void followAddress()}>
          Try again
        </Button>
      )}
      <a className={buttonClass()} href={playgroundUrl} target={window === top ? undefined : '_blank'} rel="noreferrer">
        Go to the playground
      </a>
    </div>
  );
}
