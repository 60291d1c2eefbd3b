import type { ReactNode } from 'react';
import { useRoute } from '../../state/routing/navigation.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import controls from '../controls/controls.module.css';

/** A repository can take seconds to arrive. In a new tab, `children` would be an empty workbench until then. */
export function WhenFetched({ children }: { children: ReactNode }): ReactNode {
  const needsGitHub = useRoute(({ route }) => route.kind === 'github' || route.kind === 'changes');
  const isEmpty = useWorkspace(({ session }) => !session);
  if (!needsGitHub || !isEmpty) return children;
  return (
    <div className={controls.centred}>
      <h2>Opening a repository from GitHub…</h2>
    </div>
  );
}
