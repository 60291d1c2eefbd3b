import { ArrowLeft } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { useRoute } from '../../state/routing/navigation.ts';
import type { PageRoute } from '../../state/routing/route.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { later } from '../controls/later.tsx';
import styles from './pages.module.css';

const PAGES: Record<PageRoute['page'], (props: { id: string | undefined }) => ReactNode> = {
  examples: later(async () => (await import('./Gallery.tsx')).Gallery),
  learn: later(async () => (await import('./Course.tsx')).Course),
  rules: later(async () => (await import('./Rules.tsx')).Rules),
  clients: later(async () => (await import('../clients/ClientsPage.tsx')).ClientsPage),
};

/** So that Back finds a long list where it was left. */
const scrollTops = new Map<string, number>();

export function Pages({ route: { page, id } }: { route: PageRoute }): ReactNode {
  const workbench = useRoute((state) => state.workbench);
  const name = useWorkspace(({ workspace }) => workspace?.name);
  const Page = PAGES[page];
  const scroller = useRef<HTMLDivElement>(null);
  // A row of the table of clients is a place on its page, and a rule is a page.
  const place = page === 'rules' ? `${page}/${id ?? ''}` : page;
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scrollTops.get(place) ?? 0);
  }, [place]);
  return (
    <div
      key={page}
      ref={scroller}
      className={styles.page}
      onScroll={({ currentTarget }) => scrollTops.set(place, currentTarget.scrollTop)}
    >
      <div className={styles.column}>
        <a className={styles.back} href={workbench || '#'}>
          <ArrowLeft aria-hidden />
          {name === undefined ? 'To the editor' : `Back to ${visible(name)}`}
        </a>
        <Page id={id} />
      </div>
    </div>
  );
}
