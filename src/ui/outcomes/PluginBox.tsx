import { CircleSlash, Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, visible } from '../../core/base/text/wording.ts';
import { isType } from '../../core/report/outcomes.ts';
import type { PluginReport } from '../../core/report/types.ts';
import { titleOf } from '../../core/report/words.ts';
import { inDraft, SECTIONS } from '../../core/spec/sections.ts';
import { needsConverting } from '../../core/tools/convert/offer.ts';
import { useNotCarried } from '../../state/features/edit/not-carried.ts';
import { select } from '../../state/session/viewing.ts';
import { fallbackName, useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { lazyLoad } from '../controls/lazy.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Entries } from './Entries.tsx';
import { Findings } from './Findings.tsx';
import { attributesOf, useSelection } from './selection.ts';
import { StatusPills } from './StatusPills.tsx';
import { TypeBox } from './TypeBox.tsx';
import styles from './boxes.module.css';

const ConvertOffer = lazyLoad(async () => (await import('../convert/ConvertOffer.tsx')).ConvertOffer);

/** The outermost of the three failure boundaries. */
export function PluginBox({ report }: { report: PluginReport }): ReactNode {
  const plugin = report.outcome;
  const workspaceName = useWorkspace(fallbackName);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const selection = useSelection(plugin);
  const isOffered = useWorkspace(({ snapshot }) => needsConverting(snapshot.root, plugin));
  const hasConverted = useNotCarried((byPlugin) => Object.keys(byPlugin).length > 0);
  const rest = plugin.children.filter((child) => !isType(child));
  return (
    <div className={styles.plugin} {...attributesOf(plugin)}>
      <div className={styles.pluginHead} {...selection}>
        <button type="button" className={styles.heading} onClick={() => select(plugin)}>
          <Package aria-hidden />
          <strong>{plugin.name === '' && workspaceName ? visible(workspaceName) : titleOf(plugin)}</strong>
          <span className={styles.aside}>{visible(plugin.version?.slice(0, 40) ?? '')}</span>
          <StatusPills outcome={plugin} />
        </button>
        <SectionLink section={plugin.section} />
      </div>
      <Findings outcome={plugin} className={styles.pluginFindings} />
      {(isOffered || hasConverted) && !embedOptions.readOnly && offersFixes && (
        <ConvertOffer plugin={plugin} isOffered={isOffered} />
      )}
      {plugin.children.filter(isType).map((type) => (
        <TypeBox key={type.id} type={type} report={report} />
      ))}
      {rest.length > 0 && (
        <div className={styles.rest}>
          <div className={styles.typeHead}>
            <div className={styles.heading}>
              <CircleSlash aria-hidden />
              <strong>{rest.every(({ status }) => status === 'ignored') ? 'Ignored' : 'Client-specific parts'}</strong>
              <span className={styles.aside}>{formatCount(rest.length)}</span>
            </div>
            <SectionLink section={report.draft ? inDraft(SECTIONS['11.3']) : SECTIONS['11.3']} />
          </div>
          <Entries entries={rest} noun="ignored items" pluginName={plugin.name} />
        </div>
      )}
    </div>
  );
}
