import { ClipboardCopy, GitCompare } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { settingsInWords } from '../../core/report/verdict.ts';
import { recheck, useResult } from '../../state/session/result.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { useView } from '../../state/shell/view.ts';
import { Strip } from '../clients/Strip.tsx';
import { Button } from '../controls/Button.tsx';
import { later } from '../controls/later.tsx';
import { Menu } from '../controls/Menu.tsx';
import type { MenuGroup } from '../controls/Menu.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { HiddenResult } from './HiddenResult.tsx';
import { PluginBox } from './PluginBox.tsx';
import { Verdict } from './Verdict.tsx';
import controls from '../controls/controls.module.css';
import styles from './ResultPane.module.css';

const TABS = [
  { id: 'loads', label: 'What loads', View: PluginBox },
  { id: 'steps', label: 'Steps', View: later(async () => (await import('../steps/Steps.tsx')).Steps) },
  { id: 'clients', label: 'Clients', View: later(async () => (await import('../clients/Clients.tsx')).Clients) },
  { id: 'review', label: 'Review', View: later(async () => (await import('../review/ReviewTab.tsx')).ReviewTab) },
] as const;

const DISCLAIMER = 'The playground never starts a server. It is an independent tool, not an official one.';

async function copyGroups(): Promise<MenuGroup[]> {
  const { copyReport } = await import('../../state/features/share/copying.ts');
  const formats = ['Markdown', 'JSON'] as const;
  return [{ items: formats.map((format) => ({ label: `As ${format}`, run: () => void copyReport(format) })) }];
}

export function ResultPane({ showsVerdict }: { showsVerdict: boolean }): ReactNode {
  const report = useResult((state) => state.report);
  const hasFailed = useResult(({ failure }) => failure !== undefined);
  const workspaceId = useWorkspace(openPluginKey);
  const tab = useView((state) => state.tab);
  const isHidden = useView(({ isResultHidden }) => isResultHidden);
  const panel = useId();
  const { View, label } = TABS.find(({ id }) => id === tab) ?? TABS[0];
  if (isHidden) {
    return (
      <div className={controls.pane}>
        <HiddenResult />
      </div>
    );
  }
  // A draft has its own banner.
  const notes = [
    ...(report ? settingsInWords({ ...report, draft: undefined }) : []),
    ...(tab === 'loads' ? [DISCLAIMER] : []),
  ];
  return (
    <div className={controls.pane}>
      <div className={controls.paneBar}>
        <Tabs
          label="Views of the result"
          tabs={TABS}
          selected={tab}
          panel={panel}
          onSelect={(id) => useView.setState({ tab: id })}
        />
      </div>
      {showsVerdict && <Verdict />}
      <Strip />
      <div key={`${workspaceId} ${tab}`} id={panel} className={styles.scroller} role="tabpanel" aria-label={label}>
        {report && <View report={report} />}
        {hasFailed && <Button onClick={() => void recheck()}>Check again</Button>}
        <div className={styles.footer}>
          {notes.length > 0 && <p>{notes.join(' ')}</p>}
          {report && (
            <div className={controls.row}>
              <Menu name="Copy the report" small tone="quiet" icon={ClipboardCopy} groups={copyGroups}>
                Copy report
              </Menu>
              <Button small tone="quiet" icon={GitCompare} onClick={() => openDialog({ kind: 'compare' })}>
                Compare with…
              </Button>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
