import type { ReactNode } from 'react';
import { useRoute } from '../../state/routing/navigation.ts';
import { later } from '../controls/later.tsx';
import { Problem } from './Problem.tsx';
import styles from './App.module.css';

const Pages = later(async () => (await import('../learn/Pages.tsx')).Pages);

/** Whether the address shows a plugin, and not a page or a problem. */
export function useShowsPlugin(): boolean {
  return useRoute(({ route, problem }) => route.kind !== 'page' && problem === undefined);
}

/** What the address names. `children` is the view of a plugin. */
export function Content({ children }: { children: ReactNode }): ReactNode {
  const { route, problem } = useRoute();
  return (
    <main className={styles.main}>
      {problem ? <Problem {...problem} /> : route.kind === 'page' ? <Pages route={route} /> : children}
    </main>
  );
}
