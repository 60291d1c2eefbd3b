import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { walk } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import { SHARED_SERVER_FILE } from '../../core/formats/common.ts';
import { marksByPath } from '../../core/report/places.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { useShownReport } from '../outcomes/shown-report.ts';
import { useShape } from './shape.ts';
import styles from './FileTabs.module.css';

const MOST_TABS = 30;

function rankOf(path: string): number {
  return path === 'plugin.json'
    ? 0
    : ['mcp.json', SHARED_SERVER_FILE].includes(path.toLowerCase())
      ? 1
      : /skill\.md$/i.test(path)
        ? 2
        : 3;
}

/** The files that a loader reads come first. Any other is opened from its row in the result. */
export function FileTabs(): ReactNode {
  const root = useShape(useWorkspace(({ snapshot }) => snapshot.root));
  const open = useView(({ path }) => path);
  const report = useShownReport();
  const marks = useMemo(() => report && marksByPath(report.outcome).own, [report]);
  const paths = useMemo(() => {
    const leaves = [...walk(root)].filter(
      ([, node]) => node.kind === 'link' || (node.kind === 'file' && node.omitted !== 'withheld'),
    );
    return leaves
      .map(([path]) => path)
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .slice(0, MOST_TABS);
  }, [root]);
  return (
    <nav className={styles.tabs} aria-label="File tabs">
      {(open === undefined || paths.includes(open) ? paths : [open, ...paths]).map((path) => {
        const mark = marks?.get(path);
        return (
          <button
            key={path}
            ref={path === open ? centre : undefined}
            type="button"
            aria-current={path === open}
            onClick={() => show({ path })}
          >
            {visible(path)}
            {mark && mark !== 'loaded' && <MarkIcon mark={mark} spoken />}
          </button>
        );
      })}
    </nav>
  );
}

/** `scrollIntoView` would scroll the page around the frame too. */
function centre(tab: HTMLButtonElement | null): (() => void) | undefined {
  const strip = tab?.parentElement;
  if (!tab || !strip) return undefined;
  // The tab grows when its mark or its font arrives, and the strip changes size with the frame.
  const observer = new ResizeObserver(() => {
    strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
  });
  observer.observe(tab);
  observer.observe(strip);
  return () => observer.disconnect();
}
