import { clsx } from 'clsx';
import { ClipboardCopy, GitCompare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { ofRunClients } from '../../core/report/other-format.ts';
import { isWhole, settingsInWords } from '../../core/report/verdict.ts';
import { recheck, useResult } from '../../state/session/result.ts';
import { openPluginKey, useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { hasOwnHeadline, showTab, useView } from '../../state/shell/view.ts';
import { Strip } from '../clients/Strip.tsx';
import { Button } from '../controls/Button.tsx';
import { lazyLoad } from '../controls/lazy.tsx';
import { Menu } from '../controls/Menu.tsx';
import type { MenuGroup } from '../controls/Menu.tsx';
import { HiddenResult } from './HiddenResult.tsx';
import { MarketBox, useShowsMarketplace } from './marketplace.ts';
import { PluginBox } from './PluginBox.tsx';
import { Verdict } from './Verdict.tsx';
import controls from '../controls/controls.module.css';
import styles from './ResultPane.module.css';

const TABS = [
  { id: 'loads', label: 'What loads', View: PluginBox },
  { id: 'clients', label: 'Clients', View: lazyLoad(async () => (await import('../clients/Clients.tsx')).Clients) },
  {
    id: 'context',
    label: 'Context',
    View: lazyLoad(async () => (await import('../context/ContextTab.tsx')).ContextTab),
  },
  { id: 'review', label: 'Review', View: lazyLoad(async () => (await import('../review/ReviewTab.tsx')).ReviewTab) },
  { id: 'steps', label: 'Steps', View: lazyLoad(async () => (await import('../steps/Steps.tsx')).Steps) },
] as const;

const Losses = lazyLoad(async () => (await import('../clients/Losses.tsx')).Losses);

const tabOf = (key: unknown): (typeof TABS)[number] => TABS.find(({ id }) => id === key) ?? TABS[0];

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
  const isMarketplace = useShowsMarketplace();
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const { View } = tabOf(tab);
  if (isHidden) {
    return (
      <div className={controls.pane}>
        <HiddenResult />
      </div>
    );
  }
  if (isMarketplace) {
    return (
      <div className={controls.pane}>
        {showsVerdict && <Verdict />}
        <div className={clsx(controls.scroller, styles.scroller)}>
          {report && <MarketBox report={report} />}
          {hasFailed && <Button onClick={() => void recheck()}>Check again</Button>}
        </div>
      </div>
    );
  }
  const dependsOnClient = tab !== 'review';
  const hasLosses = report?.outcome.format === 'portable' && !ofRunClients(report.counts).every(isWhole);
  // A draft has its own banner.
  const notes = [
    ...(report && dependsOnClient ? settingsInWords({ ...report, draft: undefined }) : []),
    ...(tab === 'loads' ? [DISCLAIMER] : []),
  ];
  return (
    <Tabs className={controls.pane} selectedKey={tab} onSelectionChange={(key) => showTab(tabOf(key).id)}>
      <div className={controls.paneBar}>
        <TabList className={controls.tabs} aria-label="Views of the result">
          {TABS.map(({ id, label }) => (
            <Tab key={id} id={id}>
              {label}
            </Tab>
          ))}
        </TabList>
      </div>
      {showsVerdict && !hasOwnHeadline(tab) && <Verdict />}
      {dependsOnClient && <Strip />}
      <TabPanel key={`${workspaceId} ${tab}`} id={tab} className={clsx(controls.scroller, styles.scroller)}>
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
      </TabPanel>
      {tab === 'loads' && hasLosses && offersFixes && <Losses key={workspaceId} report={report} />}
    </Tabs>
  );
}
