import { Blocks, ExternalLink, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { resetFiles } from '../../state/features/edit/editing.ts';
import { useRoute } from '../../state/routing/navigation.ts';
import { hasOverview } from '../../state/session/revision.ts';
import { asOpened } from '../../state/session/session.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions, playgroundUrl } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';
import { Content, SourceView, useShowsPlugin } from '../app/Content.tsx';
import { DialogHost } from '../app/DialogHost.tsx';
import { Feedback } from '../app/Feedback.tsx';
import { DraftBanner } from '../clients/DraftBanner.tsx';
import { Button, buttonClass } from '../controls/Button.tsx';
import { LeftOutBanner } from '../share/LeftOutBanner.tsx';
import { LazySourceBar } from '../sources/LazySourceBar.tsx';
import { SmallWorkbench } from './SmallWorkbench.tsx';
import app from '../app/App.module.css';
import styles from './embed.module.css';

/** Computed in advance for a real link, which a pop-up blocker cannot block. */
function useHashWithEdits(isEdited: boolean): string {
  const snapshot = useWorkspace((state) => state.snapshot);
  const isOverview = useView((state) => state.isOverview);
  // In a repository of several plugins, the reader may have opened another plugin than the one in the address.
  const canSwitchPlugin = useWorkspace(
    ({ session }) => session?.revision.source?.github !== undefined && hasOverview(session.revision),
  );
  const isOwn = useShowsPlugin() && (isEdited || canSwitchPlugin);
  const [hash, setHash] = useState<string>();
  useEffect(() => {
    if (!isOwn) return undefined;
    let isWanted = true;
    void import('../../state/features/share/sharing.ts')
      .then(({ linkToEdits }) => linkToEdits(snapshot))
      .then((made) => isWanted && setHash(made));
    return () => void (isWanted = false);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- the link names the view, which is read from its store
  }, [snapshot, isOverview, isOwn]);
  return (isOwn ? hash : undefined) ?? location.hash;
}

export function Embed(): ReactNode {
  // The link to the playground follows the address.
  useRoute();
  const showsPlugin = useShowsPlugin();
  const isEdited = useWorkspace(
    ({ session }) => session !== undefined && asOpened(session).root !== session.revision.root,
  );
  const hash = useHashWithEdits(isEdited);
  return (
    <div className={app.app} data-embed>
      <Content>
        <LazySourceBar />
        <LeftOutBanner />
        <DraftBanner />
        <SourceView>
          <SmallWorkbench />
        </SourceView>
      </Content>
      <footer className={styles.footer}>
        <Blocks aria-hidden />
        <h1>Agent Plugins Playground</h1>
        {!embedOptions.readOnly && showsPlugin && (
          <Button small tone="quiet" icon={RotateCcw} aria-disabled={!isEdited} onClick={resetFiles}>
            Reset
          </Button>
        )}
        <a className={buttonClass('plain', true)} href={playgroundUrl + hash} target="_blank" rel="noreferrer">
          Open in playground <ExternalLink aria-hidden />
        </a>
      </footer>
      <DialogHost />
      <Feedback />
    </div>
  );
}
