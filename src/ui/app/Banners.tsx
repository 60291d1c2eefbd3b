import { Download, Layers, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIRST_VISIT_ID } from '../../content/first-visit.ts';
import { counted, visible } from '../../core/base/text/wording.ts';
import { showOtherPlugins } from '../../state/features/open/intake.ts';
import { download } from '../../state/features/share/exporting.ts';
import { useSaving } from '../../state/persistence/saving.ts';
import { originOfFiles, useWorkspace } from '../../state/session/workspace.ts';
import { DraftBanner } from '../clients/DraftBanner.tsx';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { LeftOutBanner } from '../share/LeftOutBanner.tsx';
import { BreakIt } from './BreakIt.tsx';
import { useLayout } from './layout.ts';

/** What the user should know about the open workspace as a whole. */
export function Banners(): ReactNode {
  const origin = useWorkspace(originOfFiles);
  const trouble = useSaving((state) => state.trouble);
  const isPhone = useLayout() === 'phone';
  return (
    <>
      <div role="alert">
        {trouble && (
          <Banner
            tone="warning"
            icon={TriangleAlert}
            actions={
              <Button small icon={Download} onClick={() => void download()}>
                Download
              </Button>
            }
          >
            <strong>Nothing is being saved:</strong>{' '}
            {trouble === 'full' ? 'this browser’s storage is full' : 'this browser denies the page its storage'}.
            Download your work before you leave.
          </Banner>
        )}
      </div>
      <LeftOutBanner />
      <DraftBanner />
      {origin?.kind === 'example' && origin.id === FIRST_VISIT_ID && <BreakIt />}
      {origin?.kind === 'source' && origin.plugins > 1 && (
        <Banner
          icon={Layers}
          actions={
            <Button small onClick={showOtherPlugins}>
              Show all {counted(origin.plugins, 'plugin')}
            </Button>
          }
        >
          {isPhone ? (
            'From '
          ) : (
            <>
              This is <code>{visible(origin.root) || 'the top'}</code> in{' '}
            </>
          )}
          <code>{visible(origin.name)}</code>.
        </Banner>
      )}
    </>
  );
}
