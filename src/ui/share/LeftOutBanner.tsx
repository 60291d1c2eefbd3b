import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '../../core/base/text/wording.ts';
import { leftOutOf } from '../../state/features/share/left-out.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { Banner } from '../controls/Banner.tsx';

/** Tells the recipient what a link left out. The file tree marks each affected file. */
export function LeftOutBanner(): ReactNode {
  const isOverview = useView((state) => state.isOverview);
  const leftOut = useWorkspace((state) => listed(leftOutOf(state, isOverview ? 'workspace' : 'plugin')));
  return (
    leftOut !== '' && (
      <Banner tone="warning" icon={Scissors}>
        This is not the whole {isOverview ? 'repository' : 'plugin'}: its link left out {leftOut}.
      </Banner>
    )
  );
}
