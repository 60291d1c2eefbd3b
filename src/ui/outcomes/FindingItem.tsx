import { FlaskConical, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../core/base/files/tree.ts';
import { visible } from '../../core/base/text/wording.ts';
import type { Finding } from '../../core/report/types.ts';
import { applyFix, previewFixAll } from '../../state/features/edit/editing.ts';
import { canShow, goToPlace } from '../../state/features/overview/above.ts';
import { canBeMadeIn, setOptions, useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions } from '../../state/shell/embed.ts';
import { EvidenceLink } from '../clients/EvidenceLink.tsx';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { useOneAtATime } from '../controls/one-at-a-time.ts';
import { pageLink } from '../controls/page-link.ts';
import { SectionLink } from '../controls/SectionLink.tsx';
import { focusHeadingAbove } from './selection.ts';
import { DisputedPill } from './StatusPills.tsx';
import controls from '../controls/controls.module.css';
import styles from './Findings.module.css';

interface FindingItemProps {
  finding: Finding;
  /** The finding explains its box's status, so its severity is not shown. */
  isCause: boolean;
  consequence?: string;
  /** The finding represents many similar ones, so a chosen fix applies to all of them. */
  isForMany?: boolean;
}

export function FindingItem({ finding, isCause, consequence, isForMany = false }: FindingItemProps): ReactNode {
  const { severity, message, hint, fixes = [], range, path, section, disputed, evidence } = finding;
  const start = useOneAtATime();
  const canBeMade = useWorkspace((state) => fixes.every((fix) => canBeMadeIn(state, fix)));
  const exists = useWorkspace((state) => canShow(state, finding));
  return (
    <div className={styles.finding} data-severity={severity} data-rule={finding.rule}>
      <p>
        {!isCause && <strong className={styles.severity}>{severity} </strong>}
        <Message text={message} /> {hint && <Message text={hint} />}{' '}
        {consequence && <span className={controls.dim}>{consequence} </span>}
        {disputed && !isCause && <DisputedPill />}
      </p>
      <div className={styles.actions}>
        {!embedOptions.readOnly &&
          canBeMade &&
          fixes.map(({ id, label, choice, forAll }) => (
            <Button
              key={id}
              small
              icon={WandSparkles}
              data-fix
              onClick={({ currentTarget }) => {
                focusHeadingAbove(currentTarget);
                start(() => (isForMany && choice ? previewFixAll(choice) : applyFix(id)));
              }}
            >
              <span>
                <Message text={isForMany && forAll ? `${forAll}…` : label} />
              </span>
            </Button>
          ))}
        {finding.rule === 'manifest/draft-version' && (
          <Button small icon={FlaskConical} onClick={() => setOptions({ draft: true })}>
            Preview with the draft
          </Button>
        )}
        <span className={styles.links}>
          {exists && (
            <LinkButton title={`Show in ${visible(path)}`} onClick={() => goToPlace(finding)}>
              {visible(baseName(path))}
              {range && `:${range.start.line}`}
            </LinkButton>
          )}
          {evidence ? <EvidenceLink evidence={evidence} /> : <SectionLink section={section} />}
          <a className={controls.link} title={`About the rule ${finding.rule}`} {...pageLink(`#rule/${finding.rule}`)}>
            Why?
          </a>
        </span>
      </div>
    </div>
  );
}
