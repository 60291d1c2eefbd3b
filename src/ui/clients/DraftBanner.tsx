import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { setOptions } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { useShownReport } from '../outcomes/shown-report.ts';

export function DraftBanner(): ReactNode {
  const { draft: revision, specVersion: version } = useShownReport() ?? {};
  const action = (
    <Button small onClick={() => setOptions({ draft: false })}>
      End the preview
    </Button>
  );
  return (
    revision && (
      <Banner tone="warning" icon={FlaskConical} actions={action}>
        This is a preview of the {version} draft, at revision {revision}. Most clients reject this plugin.
      </Banner>
    )
  );
}
