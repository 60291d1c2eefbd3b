import { Download, Layers, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIRST_VISIT_ID } from '../../content/first-visit.ts';
import { counted, visible } from '../../core/base/text/wording.ts';
import { downloadWorkspace } from '../../state/features/share/exporting.ts';
import { useSaving } from '../../state/persistence/autosave.ts';
import { showOverview } from '../../state/routing/navigation.ts';
import { unreplacedOrigin, useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { DraftBanner } from '../clients/DraftBanner.tsx';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { LeftOutBanner } from '../share/LeftOutBanner.tsx';
import { BreakIt } from './BreakIt.tsx';
import { useLayout } from './layout.ts';

/** What the user should know about the open workspace as a whole. */
export function Banners(): ReactNode {
  const origin = useWorkspace(({ session }) => unreplacedOrigin(session));
  const source = useWorkspace(({ session }) => session?.revision.source);
  const folder = useWorkspace(({ session }) => session?.revision.folder ?? '');
  const { trouble, status } = useSaving();
  const isOverview = useView((state) => state.isOverview);
  const isPhone = useLayout() === 'phone';
  return (
    <>
      <div role="alert">
        {trouble && (
          <Banner
            tone="warning"
            icon={TriangleAlert}
            actions={
              <Button small icon={Download} onClick={() => void downloadWorkspace()}>
                Download
              </Button>
            }
          >
            <strong>{status === 'saved' ? 'Some of your work is not saved:' : 'Nothing is being saved:'}</strong>{' '}
            {trouble === 'full' ? 'this browser’s storage is full' : 'this browser denies the page its storage'}.
            {status === 'saved'
              ? ' Look for “Not saved” in the Workspaces menu.'
              : ' Download your work before you leave.'}
          </Banner>
        )}
      </div>
      <LeftOutBanner />
      <DraftBanner />
      {origin?.kind === 'example' && origin.id === FIRST_VISIT_ID && <BreakIt />}
      {source && source.plugins > 1 && !isOverview && (
        <Banner
          icon={Layers}
          actions={
            <Button small onClick={showOverview}>
              All {counted(source.plugins, 'plugin')}
            </Button>
          }
        >
          {isPhone ? (
            'From '
          ) : (
            <>
              This is <code>{visible(folder) || 'the top'}</code> in{' '}
            </>
          )}
          <code>{visible(source.name)}</code>.
        </Banner>
      )}
    </>
  );
}
