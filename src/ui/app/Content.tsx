import type { ReactNode } from 'react';
import { useRoute } from '../../state/routing/navigation.ts';
import { hasMarketplace } from '../../state/session/revision.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useFeedback } from '../../state/shell/feedback.ts';
import { useGuide, useView } from '../../state/shell/view.ts';
import { lazyHook, lazyLoad } from '../controls/lazy.tsx';
import { WhenFetched } from '../sources/WhenFetched.tsx';
import { Problem } from './Problem.tsx';
import styles from './App.module.css';

const Pages = lazyLoad(async () => (await import('../learn/Pages.tsx')).Pages);
const GuidePane = lazyLoad(async () => (await import('../guide/GuidePane.tsx')).GuidePane);
const useOverviewCode = lazyHook(() => import('../overview/Overview.tsx'));
const StrayBanner = lazyLoad(async () => (await import('../overview/StrayBanner.tsx')).StrayBanner);

/** Whether the address shows a plugin, and not a page or a problem. */
export function useShowsPlugin(): boolean {
  return useRoute(({ route, problem }) => route.kind !== 'page' && problem === undefined);
}

/** The overview of the open workspace, or else `children`, the view of its open plugin. */
export function SourceView({ children }: { children: ReactNode }): ReactNode {
  const isOverview = useView((state) => state.isOverview);
  const isAlone = useWorkspace(
    ({ session }) =>
      session?.revision.source?.plugins === 1 &&
      !hasMarketplace(session.revision) &&
      (session.revision.folder !== '' || !session.revision.root.children.has('plugin.json')),
  );
  // A source that is being read may open at its overview, whose code can load in the meantime.
  const isBusy = useFeedback(({ task }) => task !== undefined);
  const overview = useOverviewCode(isOverview || isBusy, isOverview);
  if (isOverview) return overview && <overview.Overview />;
  return (
    <>
      {isAlone && <StrayBanner />}
      {children}
    </>
  );
}

/** Shows what the address points to. `children` is the view of a plugin. */
export function Content({ children }: { children: ReactNode }): ReactNode {
  const { route, problem } = useRoute();
  const guide = useGuide(({ open }) => open);
  return (
    <div className={styles.content}>
      <main className={styles.main}>
        {problem ? (
          <Problem {...problem} />
        ) : route.kind === 'page' ? (
          <Pages route={route} />
        ) : (
          <WhenFetched>{children}</WhenFetched>
        )}
      </main>
      {guide && <GuidePane request={guide} />}
    </div>
  );
}
