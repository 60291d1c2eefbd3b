import { clsx } from 'clsx';
import { Maximize2, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { SectionId } from '../../core/spec/sections.ts';
import { parseRoute } from '../../state/routing/route.ts';
import { noteTrail } from '../../state/routing/trail-store.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { lazyLoad } from '../controls/lazy.tsx';
import { pageLink } from '../controls/page-link.ts';
import { closeGuide, closeGuideIfCovering } from './pane.ts';
import controls from '../controls/controls.module.css';
import styles from './guide.module.css';

// The pane opens and takes the focus while its larger content loads.
const SectionGuide = lazyLoad(async () => (await import('./SectionGuide.tsx')).SectionGuide);

/** An example is best seen with its guide beside it. A page or a lesson needs the room. */
function followAddress(): void {
  const { kind } = parseRoute(location.hash);
  if (kind === 'page' || kind === 'lesson') closeGuide();
  else closeGuideIfCovering();
}

function closeAndReturn(opener: Element | null): void {
  closeGuide();
  // An edit may have taken away the finding that had the link.
  const back = opener?.isConnected ? opener : document.querySelector('main :is(a, button)');
  if (back instanceof HTMLElement) back.focus();
}

export function GuidePane({ request }: { request: { id: SectionId; opener: Element | null } }): ReactNode {
  const { id } = request;
  const pane = useRef<HTMLElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);

  useLayoutEffect(() => {
    // The focus cannot return to a link inside the guide.
    if (request.opener?.isConnected && !pane.current?.contains(request.opener)) opener.current = request.opener;
    scroller.current?.scrollTo(0, 0);
    scroller.current?.focus({ preventScroll: true });
  }, [request]);

  useEffect(() => {
    const element = pane.current;
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') closeAndReturn(opener.current);
    };
    // A link to the current address fires no `hashchange`.
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('a')?.href === location.href) followAddress();
    };
    noteTrail();
    element?.addEventListener('keydown', onKeyDown);
    element?.addEventListener('click', onClick);
    addEventListener('hashchange', followAddress);
    return () => {
      element?.removeEventListener('keydown', onKeyDown);
      element?.removeEventListener('click', onClick);
      removeEventListener('hashchange', followAddress);
    };
  }, []);

  return (
    <aside ref={pane} className={styles.pane} aria-label="Guide" data-guide="pane">
      <div className={controls.paneBar}>
        <strong>Guide</strong>
        <a className={buttonClass('quiet', true)} {...pageLink(`#spec/${id}`)}>
          <Maximize2 aria-hidden /> Open as a page
        </a>
        <Button tone="quiet" icon={X} label="Close the guide" onClick={() => closeAndReturn(opener.current)} />
      </div>
      <div ref={scroller} className={clsx(controls.scroller, styles.scroller)} tabIndex={-1}>
        <SectionGuide id={id} />
      </div>
    </aside>
  );
}
