import { useState } from 'react';
import type { ReactNode } from 'react';
import { settingsInWords } from '../../core/report/verdict.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { useView } from '../../state/shell/view.ts';
import { useShortcuts } from '../app/shortcuts.ts';
import { lazyLoad } from '../controls/lazy.tsx';
import { PathMenu } from '../editor/EditorPane.tsx';
import { PathView } from '../editor/PathView.tsx';
import { FileTabs } from '../files/FileTabs.tsx';
import { LessonPanel, useLessonId } from '../learn/open-lesson.ts';
import { HiddenResult } from '../outcomes/HiddenResult.tsx';
import { MarketBox, useShowsMarketplace } from '../outcomes/marketplace.ts';
import { PluginBox } from '../outcomes/PluginBox.tsx';
import { useLeadsWithClients, useShownReport } from '../outcomes/shown-report.ts';
import { Verdict } from '../outcomes/Verdict.tsx';
import controls from '../controls/controls.module.css';
import styles from './embed.module.css';

const Clients = lazyLoad(async () => (await import('../clients/Clients.tsx')).Clients);

/** The workbench of an embed: one file beside compact boxes. */
export function SmallWorkbench(): ReactNode {
  const [isClicked, setIsClicked] = useState(false);
  const isResultHidden = useView((state) => state.isResultHidden);
  const report = useShownReport();
  const lesson = useLessonId();
  const leadsWithClients = useLeadsWithClients();
  const Box = useShowsMarketplace() ? MarketBox : leadsWithClients ? Clients : PluginBox;
  useShortcuts();
  return (
    <div className={styles.frame}>
      <div className={styles.top}>
        <FileTabs />
        {!embedOptions.readOnly && <PathMenu />}
      </div>
      {/* Monaco does not support touch input. */}
      <section
        className={styles.editor}
        aria-label="Editor"
        onPointerUp={({ pointerType }) => pointerType === 'mouse' && setIsClicked(true)}
      >
        <PathView wantsMonaco={isClicked} readOnly={embedOptions.readOnly} />
      </section>
      <section className={styles.result} aria-label="Result">
        {!isResultHidden && <Verdict compact />}
        {isResultHidden && lesson === undefined ? (
          <HiddenResult />
        ) : (
          <div className={controls.scroller}>
            {lesson !== undefined && <LessonPanel id={lesson} />}
            <div className={styles.boxes}>
              {report && <Box report={report} />}
              {report && !report.draft && settingsInWords(report).map((sentence) => <p key={sentence}>{sentence}</p>)}
            </div>
          </div>
        )}
      </section>
    </div>
  );
}
