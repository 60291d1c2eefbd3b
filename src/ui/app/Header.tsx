import { Blocks, Download, Link, MenuIcon, MoonStar, Plus, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../state/features/share/exporting.ts';
import { useRoute } from '../../state/routing/navigation.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { switchTheme, useTheme } from '../../state/shell/theme.ts';
import { useView } from '../../state/shell/view.ts';
import { Button, buttonClass } from '../controls/Button.tsx';
import { Menu } from '../controls/Menu.tsx';
import { OpenMenu } from '../sources/OpenMenu.tsx';
import { SaveStatus, WorkspaceMenu } from '../workspaces/WorkspaceMenu.tsx';
import { useShowsPlugin } from './Content.tsx';
import { useLayout } from './layout.ts';
import styles from './Header.module.css';

const PAGES = [
  { page: 'learn', label: 'Learn' },
  { page: 'examples', label: 'Examples' },
  { page: 'reference', label: 'Reference' },
];

export function Header(): ReactNode {
  const layout = useLayout();
  const isDark = useTheme(({ theme }) => theme === 'dark');
  const current = useRoute(({ route }) =>
    route.kind === 'page' ? (PAGES.find(({ page }) => page === route.page)?.page ?? 'reference') : undefined,
  );
  const showsPlugin = useShowsPlugin();
  const hasPlugin = useWorkspace(({ workspace }) => workspace !== undefined) && showsPlugin;
  const isOverview = useView((state) => state.isOverview);
  const isPhone = layout === 'phone';
  const theme = { label: `Switch to the ${isDark ? 'light' : 'dark'} theme`, icon: isDark ? Sun : MoonStar };
  const foldedGroups = [
    { items: PAGES.map(({ page, label }) => ({ label, run: () => location.assign(`#${page}`) })) },
    { items: [{ ...theme, run: switchTheme }] },
  ];
  return (
    <header className={styles.header}>
      <h1>
        <Blocks aria-hidden />
        <span className={layout === 'wide' ? undefined : 'visually-hidden'}>Agent Plugins Playground</span>
      </h1>
      <span className={styles.slash} aria-hidden>
        /
      </span>
      <WorkspaceMenu showsName={hasPlugin} />
      {hasPlugin && layout === 'wide' && <SaveStatus />}
      <div className={styles.actions}>
        <div className={styles.spread}>
          <nav aria-label="Pages">
            {PAGES.map(({ page, label }) => (
              <a
                key={page}
                className={buttonClass('quiet')}
                href={`#${page}`}
                aria-current={page === current ? 'page' : undefined}
              >
                {label}
              </a>
            ))}
          </nav>
          <Button tone="quiet" {...theme} onClick={switchTheme} />
        </div>
        <Button icon={Plus} label={isPhone ? 'New' : undefined} onClick={() => openDialog({ kind: 'new-plugin' })}>
          {!isPhone && 'New'}
        </Button>
        <OpenMenu iconOnly={isPhone} />
        {hasPlugin && (
          <>
            <Button
              icon={Download}
              label={layout === 'wide' ? undefined : 'Download'}
              onClick={() => void download(isOverview ? 'workspace' : 'plugin')}
            >
              {layout === 'wide' && 'Download'}
            </Button>
            <Button
              tone="primary"
              icon={Link}
              label={isPhone ? 'Share' : undefined}
              onClick={() => openDialog({ kind: 'share' })}
            >
              {!isPhone && 'Share'}
            </Button>
          </>
        )}
        <div className={styles.folded}>
          <Menu name="More" tone="quiet" icon={MenuIcon} label="More" groups={() => foldedGroups} />
        </div>
      </div>
    </header>
  );
}
