import { Layers } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { counted, plural } from '../../core/base/text/wording.ts';
import { contentsOf } from '../../state/features/overview/contents.ts';
import { showOverview } from '../../state/routing/navigation.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';

/** A source with one plugin opens at that plugin, which says nothing of the skills beside it. */
export function StrayBanner(): ReactNode {
  // Edits stay within the open plugin, so the files as they came in will do, and typing searches nothing.
  const root = useWorkspace(({ session }) => session?.revision.base.root);
  const count = useMemo(() => (root ? contentsOf(root, '').straySkills.length : 0), [root]);
  return (
    count > 0 && (
      <Banner
        icon={Layers}
        actions={
          <Button small onClick={showOverview}>
            Show the overview
          </Button>
        }
      >
        {counted(count, 'skill')} in this source {plural(count, 'belongs', 'belong')} to no plugin.
      </Banner>
    )
  );
}
