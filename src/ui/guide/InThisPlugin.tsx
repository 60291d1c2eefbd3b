import type { ReactNode } from 'react';
import { isDraft } from '../../content/guide/index.ts';
import { mayHideFindings, partsIn } from '../../content/guide/related.ts';
import type { PartInSection } from '../../content/guide/related.ts';
import { nodeAt } from '../../core/base/files/tree.ts';
import { counted } from '../../core/base/text/wording.ts';
import { findClient, FULL_CLIENT } from '../../core/clients/profiles.ts';
import { causeOf } from '../../core/report/outcomes.ts';
import { fileOf } from '../../core/report/places.ts';
import type { Finding, PluginReport } from '../../core/report/types.ts';
import { settingsInWords } from '../../core/report/verdict.ts';
import { placeOf, titleOf } from '../../core/report/words.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { router } from '../../state/routing/navigation.ts';
import { useResult } from '../../state/session/result.ts';
import { show } from '../../state/session/viewing.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { useView } from '../../state/shell/view.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { useShownReport } from '../outcomes/shown-report.ts';
import { StatusPills } from '../outcomes/StatusPills.tsx';
import { closeGuideIfCovering } from './pane.ts';
import controls from '../controls/controls.module.css';
import styles from './guide.module.css';

const MOST_PARTS = 6;
const MOST_FINDINGS = 3;

export function InThisPlugin({ id }: { id: SectionId }): ReactNode {
  const report = useShownReport();
  const isOpen = useWorkspace(({ workspace }) => workspace !== undefined);
  const failure = useResult((state) => state.failure);
  const isOverview = useView((state) => state.isOverview);
  const isHidden = useView((state) => state.isResultHidden);
  if (!isOpen || isOverview)
    return <p className={controls.dim}>Open a plugin to see how this section applies to it.</p>;
  if (isHidden) return <p className={controls.dim}>This is hidden until the result is shown.</p>;
  return report ? <Parts report={report} id={id} /> : <p className={controls.dim}>{failure ?? 'Checking…'}</p>;
}

function summaryOf(report: PluginReport, id: SectionId, parts: readonly PartInSection[]): string {
  const count = parts.reduce((sum, { findings }) => sum + findings.length, 0);
  if (count > 0) return `${counted(count, 'finding')} here.`;
  if (mayHideFindings(report, id)) return 'No finding here so far. An error under another section may be hiding one.';
  return parts.length > 0 ? 'No finding here.' : 'This section does not apply to anything in the plugin.';
}

function Parts({ report, id }: { report: PluginReport; id: SectionId }): ReactNode {
  if (isDraft(id) && !report.draft)
    return <p className={controls.dim}>Not checked: the 1.1.0 draft is not turned on for this plugin.</p>;
  const parts = partsIn(report, id);
  const client = report.client === FULL_CLIENT.id ? undefined : findClient(report.client);
  return (
    <>
      <p>
        {summaryOf(report, id, parts)} {client && `Client: ${client.label}.`} {settingsInWords(report).join(' ')}
      </p>
      {parts.length > 0 && (
        <ul className={styles.rows}>
          {parts.slice(0, MOST_PARTS).map((part) => (
            <Part key={part.outcome.id} {...part} />
          ))}
          {parts.length > MOST_PARTS && (
            <li className={controls.dim}>And {counted(parts.length - MOST_PARTS, 'more part')}</li>
          )}
        </ul>
      )}
    </>
  );
}

function Part({ outcome, findings }: PartInSection): ReactNode {
  const cause = causeOf(outcome);
  return (
    <li>
      <div className={styles.line}>
        <strong>{titleOf(outcome)}</strong>
        <StatusPills outcome={outcome} />
      </div>
      {findings.slice(0, MOST_FINDINGS).map((finding, index) => (
        <p key={index}>
          <Message text={finding.message} /> <Place finding={finding} />
        </p>
      ))}
      {findings.length > MOST_FINDINGS && (
        <p className={controls.dim}>And {counted(findings.length - MOST_FINDINGS, 'more finding')}</p>
      )}
      {cause && !findings.includes(cause) && (
        <p className={controls.dim}>
          The cause is in <SectionLink section={cause.section} className="" />.
        </p>
      )}
    </li>
  );
}

function Place({ finding }: { finding: Finding }): ReactNode {
  const exists = useWorkspace(({ snapshot }) => nodeAt(snapshot.root, fileOf(finding)) !== undefined);
  function go(): void {
    closeGuideIfCovering();
    router.showOpen();
    show(finding, { focus: true });
  }
  return exists && <LinkButton onClick={go}>{placeOf(finding)}</LinkButton>;
}
