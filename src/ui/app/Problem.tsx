import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { followAddress, useRoute } from '../../state/routing/navigation.ts';
import type { AddressProblem } from '../../state/routing/router.ts';
import { playgroundUrl } from '../../state/shell/embed.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { lazyLoad } from '../controls/lazy.tsx';
import { Message } from '../controls/Message.tsx';
import controls from '../controls/controls.module.css';

const ZipFallback = lazyLoad(async () => (await import('../sources/ZipFallback.tsx')).ZipFallback);

/** Shown instead of the plugin when the address cannot be opened. */
export function Problem({ title, text, canRetry }: AddressProblem): ReactNode {
  const { route, workbench } = useRoute();
  const needsGitHub = route.kind === 'github' || route.kind === 'changes';
  return (
    <div className={controls.centred} role="alert">
      <Unlink aria-hidden />
      <h2>{needsGitHub ? 'This repository was not opened' : title}</h2>
      <p>
        <Message text={text} />
      </p>
      {needsGitHub && <ZipFallback route={route} />}
      {(canRetry || needsGitHub) && (
        <Button tone="primary" onClick={() => void followAddress()}>
          Try again
        </Button>
      )}
      {workbench !== undefined && window === top ? (
        <a className={buttonClass()} href={workbench || '#'}>
          Back to your plugin
        </a>
      ) : (
        <a
          className={buttonClass()}
          href={playgroundUrl}
          target={window === top ? undefined : '_blank'}
          rel="noreferrer"
        >
          Go to the playground
        </a>
      )}
    </div>
  );
}
