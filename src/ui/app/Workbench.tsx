import { Boxes, FileText, FolderTree, GraduationCap } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { lessonOf } from '../../state/session/origin.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { hasOwnHeadline, isWideTab, showPane, useView } from '../../state/shell/view.ts';
import { EditorPane } from '../editor/EditorPane.tsx';
import { FilesPane } from '../files/FilesPane.tsx';
import { AuthorPanel, LessonPanel, useLessonId, useRole } from '../learn/open-lesson.ts';
import { useShowsMarketplace } from '../outcomes/marketplace.ts';
import { ResultPane } from '../outcomes/ResultPane.tsx';
import { Verdict } from '../outcomes/Verdict.tsx';
import { useLayout } from './layout.ts';
import type { Layout } from './layout.ts';
import { Panes } from './Panes.tsx';
import type { Arrangement } from './Panes.tsx';
import { useShortcuts } from './shortcuts.ts';
import styles from './Workbench.module.css';

const PHONE_TABS = [
  { pane: 'lesson', label: undefined, Icon: GraduationCap },
  { pane: 'result', label: 'Result', Icon: Boxes },
  { pane: 'editor', label: 'Editor', Icon: FileText },
  { pane: 'files', label: 'Files', Icon: FolderTree },
] as const;

/** A lesson takes a column. */
function arrangementOf(layout: Layout, hasLesson: boolean): Arrangement {
  if (layout === 'phone') return 'one-pane';
  if (layout === 'wide') return hasLesson ? 'two-columns' : 'three-columns';
  return hasLesson ? 'stacked' : 'two-columns';
}

export function Workbench(): ReactNode {
  const layout = useLayout();
  const role = useRole();
  // An undo may have removed the last exercise while its panel was in view.
  const pane = useView((state) => (state.pane === 'lesson' && !role ? 'result' : state.pane));
  const plugin = useWorkspace(openPluginKey);
  const panelName = useWorkspace(({ workspace }) => (lessonOf(workspace) === undefined ? 'Exercise' : 'Lesson'));
  const files = useRef<HTMLElement>(null);
  const isPhone = layout === 'phone';
  const lesson = useLessonId();
  const isResultHidden = useView((state) => state.isResultHidden);
  const isMarketplace = useShowsMarketplace();
  const hidesVerdict = useView(({ tab }) => hasOwnHeadline(tab)) && pane === 'result' && !isMarketplace;
  const arrangement = arrangementOf(layout, role !== undefined);
  const hasDrawer = arrangement === 'two-columns' || arrangement === 'stacked';
  const isDrawerOpen = hasDrawer && pane === 'files';
  // A lesson's task is done in the editor.
  const canFold = useView(({ tab }) => isWideTab(tab)) && !isPhone && !role && !isMarketplace && !isResultHidden;
  const isFolded = useView(({ editor }) => editor === 'idle') && canFold;
  useShortcuts();

  useEffect(() => {
    if (!isDrawerOpen) return undefined;
    const opener = document.activeElement;
    const drawer = files.current;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') showPane('editor');
    };
    drawer?.querySelector('button')?.focus();
    drawer?.addEventListener('keydown', onKeyDown);
    return () => {
      drawer?.removeEventListener('keydown', onKeyDown);
      if (
        opener instanceof HTMLElement &&
        (document.activeElement === document.body || drawer?.contains(document.activeElement))
      )
        opener.focus();
    };
  }, [isDrawerOpen]);

  return (
    <div
      className={styles.workbench}
      data-arrangement={arrangement}
      data-drawer={hasDrawer || undefined}
      data-folded={isFolded || undefined}
    >
      {isPhone && !isResultHidden && !hidesVerdict && (
        <div className={styles.verdict}>
          <Verdict compact />
        </div>
      )}
      {role && (
        <section
          className={styles.lesson}
          aria-label={panelName}
          hidden={isPhone && pane !== 'lesson'}
          inert={isDrawerOpen}
        >
          {lesson === undefined ? <AuthorPanel key={plugin} /> : <LessonPanel id={lesson} />}
        </section>
      )}
      <Panes
        arrangement={arrangement}
        current={pane}
        isFolded={isFolded}
        files={
          <section ref={files} className={styles.files} aria-label="Files" hidden={hasDrawer && !isDrawerOpen}>
            <FilesPane />
          </section>
        }
        editor={
          <section className={styles.editor} aria-label="Editor" inert={isDrawerOpen}>
            <EditorPane hasDrawer={hasDrawer} canFold={canFold} isFolded={isFolded} />
          </section>
        }
        result={
          <section className={styles.result} aria-label="Result" inert={isDrawerOpen}>
            <ResultPane showsVerdict={!isPhone} />
          </section>
        }
      />
      {isDrawerOpen && (
        <button
          type="button"
          className={styles.scrim}
          aria-label="Close the files"
          onClick={() => showPane('editor')}
        />
      )}
      {isPhone && (
        <nav className={styles.tabs} aria-label="Panes">
          {PHONE_TABS.slice(role ? 0 : 1).map(({ pane: own, label, Icon }) => (
            <button key={own} type="button" aria-current={own === pane} onClick={() => showPane(own)}>
              <Icon aria-hidden />
              {label ?? panelName}
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}
