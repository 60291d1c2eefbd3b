import { Boxes, FileText, FolderTree, GraduationCap } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { showPane, useView } from '../../state/shell/view.ts';
import { EditorPane } from '../editor/EditorPane.tsx';
import { FilesPane } from '../files/FilesPane.tsx';
import { LessonSlot, useLessonId } from '../learn/LessonSlot.tsx';
import { ResultPane } from '../outcomes/ResultPane.tsx';
import { Verdict } from '../outcomes/Verdict.tsx';
import { useLayout } from './layout.ts';
import { useShortcuts } from './shortcuts.ts';
import { Splitter } from './Splitter.tsx';
import styles from './Workbench.module.css';

const PHONE_TABS = [
  { pane: 'lesson', label: 'Lesson', Icon: GraduationCap },
  { pane: 'result', label: 'Result', Icon: Boxes },
  { pane: 'editor', label: 'Editor', Icon: FileText },
  { pane: 'files', label: 'Files', Icon: FolderTree },
] as const;

export function Workbench(): ReactNode {
  const layout = useLayout();
  const pane = useView((state) => state.pane);
  const files = useRef<HTMLElement>(null);
  const result = useRef<HTMLElement>(null);
  const isPhone = layout === 'phone';
  const lesson = useLessonId();
  const isResultHidden = useView((state) => state.isResultHidden);
  const hasDrawer = !isPhone && (layout === 'medium' || lesson !== undefined);
  const isDrawerOpen = hasDrawer && pane === 'files';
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
    <div className={styles.workbench} data-layout={layout} data-drawer={hasDrawer || undefined}>
      {isPhone && !isResultHidden && <Verdict compact />}
      {lesson !== undefined && (
        <section
          className={styles.lesson}
          aria-label="Lesson"
          hidden={isPhone && pane !== 'lesson'}
          inert={isDrawerOpen}
        >
          <LessonSlot id={lesson} />
        </section>
      )}
      <section
        ref={files}
        className={styles.files}
        aria-label="Files"
        hidden={(isPhone || hasDrawer) && pane !== 'files'}
      >
        <FilesPane />
      </section>
      {isDrawerOpen && (
        <button
          type="button"
          className={styles.scrim}
          aria-label="Close the files"
          onClick={() => showPane('editor')}
        />
      )}
      {!isPhone && !hasDrawer && <Splitter label="Resize the files" pane={files} side="before" least={170} />}
      <section className={styles.editor} aria-label="Editor" hidden={isPhone && pane !== 'editor'} inert={isDrawerOpen}>
        <EditorPane hasDrawer={hasDrawer} />
      </section>
      {!isPhone && (layout === 'wide' || lesson === undefined) && (
        <Splitter label="Resize the result" pane={result} side="after" least={320} />
      )}
      <section
        ref={result}
        className={styles.result}
        aria-label="Result"
        hidden={isPhone && pane !== 'result'}
        inert={isDrawerOpen}
      >
        <ResultPane showsVerdict={!isPhone} />
      </section>
      {isPhone && (
        <nav className={styles.tabs} aria-label="Panes">
          {PHONE_TABS.slice(lesson === undefined ? 1 : 0).map(({ pane: own, label, Icon }) => (
            <button key={own} type="button" aria-current={own === pane} onClick={() => showPane(own)}>
              <Icon aria-hidden />
              {label}
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}
