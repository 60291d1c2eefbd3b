import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import type { PageRoute } from '../../state/routing/route.ts';
import { useTrail } from '../../state/routing/trail-store.ts';
import { lazyLoad } from '../controls/lazy.tsx';
import { useScrollKeys } from '../controls/scroll-keys.ts';
import controls from '../controls/controls.module.css';
import styles from './pages.module.css';

const Gallery = lazyLoad(async () => (await import('./Gallery.tsx')).Gallery);
const Course = lazyLoad(async () => (await import('./Course.tsx')).Course);
const Reference = lazyLoad(async () => (await import('../reference/Reference.tsx')).Reference);

/** Back restores the scroll position. */
const scrollTops = new Map<string, number>();

export function Pages({ route: { page, id } }: { route: PageRoute }): ReactNode {
  const { home, detour } = useTrail();
  const scroller = useRef<HTMLDivElement>(null);
  // The rows of the clients table share one page. Each rule and section has its own.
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
        <div className={styles.backLinks}>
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
        {page === 'examples' ? <Gallery /> : page === 'learn' ? <Course /> : <Reference page={page} id={id} />}
      </div>
    </div>
  );
}
