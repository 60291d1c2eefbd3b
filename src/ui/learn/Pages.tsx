import { ArrowLeft } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { visible } from '../../core/base/text/wording.ts';
import { useRoute } from '../../state/routing/navigation.ts';
import type { PageRoute } from '../../state/routing/route.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { later } from '../controls/later.tsx';
import styles from './pages.module.css';

const Gallery = later(async () => (await import('./Gallery.tsx')).Gallery);
const Course = later(async () => (await import('./Course.tsx')).Course);
const Rules = later(async () => (await import('./Rules.tsx')).Rules);

/** So that Back finds a long list where it was left. */
const scrollTops = new Map<string, number>();

export function Pages({ route: { page, rule } }: { route: PageRoute }): ReactNode {
  const workbench = useRoute((state) => state.workbench);
  const name = useWorkspace(({ workspace }) => workspace?.name);
  const scroller = useRef<HTMLDivElement>(null);
  const place = `${page}/${rule ?? ''}`;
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
        {page === 'examples' ? <Gallery /> : page === 'learn' ? <Course /> : <Rules id={rule} />}
      </div>
    </div>
  );
}
