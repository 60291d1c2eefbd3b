import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import type { PageRoute } from '../../state/routing/route.ts';
import { useWayBack } from '../../state/routing/way-back.ts';
import { later } from '../controls/later.tsx';
import { useScrollKeys } from '../controls/scroll-keys.ts';
import controls from '../controls/controls.module.css';
import styles from './pages.module.css';

const PAGES: Record<PageRoute['page'], (props: { id: string | undefined }) => ReactNode> = {
  examples: later(async () => (await import('./Gallery.tsx')).Gallery),
  learn: later(async () => (await import('./Course.tsx')).Course),
  rules: later(async () => (await import('./Rules.tsx')).Rules),
  clients: later(async () => (await import('../clients/ClientsPage.tsx')).ClientsPage),
  spec: later(async () => (await import('../guide/SpecPage.tsx')).SpecPage),
};

/** So that Back finds a long list where it was left. */
const scrollTops = new Map<string, number>();

export function Pages({ route: { page, id } }: { route: PageRoute }): ReactNode {
  const { home, detour } = useWayBack();
  const Page = PAGES[page];
  const scroller = useRef<HTMLDivElement>(null);
  // A row of the table of clients is a place on its page, and a rule or a section is a page.
  const place = page === 'clients' ? page : `${page}/${id ?? ''}`;
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scrollTops.get(place) ?? 0);
    // The link that led here may be gone. A frame that nobody is using must not take the focus.
    if (window === top || document.hasFocus()) scroller.current?.focus({ preventScroll: true });
  }, [place]);
  useScrollKeys(scroller);
  return (
    <div
      key={page}
      ref={scroller}
      className={clsx(controls.scroller, styles.page)}
      tabIndex={-1}
      onScroll={({ currentTarget }) => scrollTops.set(place, currentTarget.scrollTop)}
    >
      <div className={styles.column}>
        <div className={styles.ways}>
          <a className={styles.back} href={home?.hash || '#'}>
            <ArrowLeft aria-hidden />
            {home ? `Back to ${visible(home.name)}` : 'To the editor'}
          </a>
          {detour && (
            <a className={styles.back} href={detour.hash}>
              Last example: {visible(detour.name)}
            </a>
          )}
        </div>
        <Page id={id} />
      </div>
    </div>
  );
}
