import { clsx } from 'clsx';
import { ChevronRight, FlaskConical, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { baseName, nodeAt } from '../../core/base/files/tree.ts';
import { counted, listed, visible } from '../../core/base/text/wording.ts';
import { causeOf } from '../../core/report/outcomes.ts';
import { fileOf } from '../../core/report/places.ts';
import type { Finding, Outcome } from '../../core/report/types.ts';
import { consequenceOf } from '../../core/report/words.ts';
import { applyFix } from '../../state/features/edit/editing.ts';
import { show } from '../../state/session/viewing.ts';
import { setOptions, useWorkspace } from '../../state/session/workspace.ts';
import { embedOptions, isEmbed, playgroundUrl } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { useOneAtATime } from '../controls/one-at-a-time.ts';
import { Pill } from '../controls/Pill.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { focusHeadingAbove } from './selection.ts';
import { DIFFER_EXPLAINED } from './StatusPills.tsx';
import controls from '../controls/controls.module.css';
import styles from './Findings.module.css';

const SHOWN_AT_FIRST = 3;
const MORE_AT_A_TIME = 50;
const SEVERITIES = ['error', 'warning', 'note'] as const;

/** The cause first. Notes, and whatever is less grave than the worst, are folded away. */
export function Findings({ outcome, className }: { outcome: Outcome; className?: string }): ReactNode {
  const [more, setMore] = useState(0);
  const cause = causeOf(outcome);
  const reason = cause ?? outcome.findings.find(({ check }) => check === 'client/support');
  const others = SEVERITIES.flatMap((severity) =>
    outcome.findings.filter((finding) => finding.severity === severity && finding !== reason),
  );
  const sorted = reason ? [reason, ...others] : others;
  const [worst] = sorted;
  if (!worst) return null;

  const isReason = outcome.status === 'ignored' || outcome.kind === 'extension';
  const isFolded = (worst.severity === 'note' && !isReason) || (outcome.status === 'unreached' && 'present' in outcome);
  const atFirst = isFolded
    ? 0
    : Math.min(
        worst.severity === 'note' ? 1 : SHOWN_AT_FIRST,
        sorted.filter(({ severity }) => severity === worst.severity).length,
      );
  const folded = sorted.slice(atFirst);
  const tally = SEVERITIES.flatMap((severity) => {
    const count = folded.filter((finding) => finding.severity === severity).length;
    return count > 0
      ? [counted(count, atFirst > 0 && severity === worst.severity ? `more ${severity}` : severity)]
      : [];
  });
  const item = (finding: Finding, index: number): ReactNode => (
    <FindingItem
      key={index}
      finding={finding}
      isCause={finding === cause}
      consequence={finding === worst ? consequenceOf(outcome) : undefined}
    />
  );
  return (
    <div className={clsx(styles.findings, className)}>
      {sorted.slice(0, atFirst).map(item)}
      {folded.length > 0 && (
        <button
          type="button"
          className={styles.fold}
          aria-expanded={more > 0}
          onClick={() => setMore(more > 0 ? 0 : MORE_AT_A_TIME)}
        >
          <ChevronRight aria-hidden />
          {listed(tally)}
        </button>
      )}
      {folded.slice(0, more).map(item)}
      {more > 0 && folded.length > more && (
        <Button small onClick={() => setMore(more + MORE_AT_A_TIME)}>
          Show more
        </Button>
      )}
    </div>
  );
}

function FindingItem({
  finding,
  isCause,
  consequence,
}: {
  finding: Finding;
  isCause: boolean;
  consequence: string | undefined;
}): ReactNode {
  const { severity, message, hint, fixes = [], range, path, section, disputed } = finding;
  const start = useOneAtATime();
  const rule = `#rule/${finding.rule}`;
  const exists = useWorkspace(({ snapshot }) => nodeAt(snapshot.root, fileOf(finding)) !== undefined);
  return (
    <div className={styles.finding} data-severity={severity} data-rule={finding.rule}>
      <p>
        {!isCause && <strong className={styles.severity}>{severity} </strong>}
        <Message text={message} /> {hint && <Message text={hint} />}{' '}
        {consequence && <span className={controls.dim}>{consequence} </span>}
        {disputed && !isCause && (
          <Pill tone="neutral" title={DIFFER_EXPLAINED}>
            Clients differ
          </Pill>
        )}
      </p>
      <div className={styles.actions}>
        {!embedOptions.readOnly &&
          fixes.map(({ id, label }) => (
            <Button
              key={id}
              small
              icon={WandSparkles}
              data-fix
              onClick={({ currentTarget }) => {
                focusHeadingAbove(currentTarget);
                start(() => applyFix(id));
              }}
            >
              <span>
                <Message text={label} />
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
            <button
              type="button"
              className={controls.link}
              title={`Show in ${visible(path)}`}
              onClick={() => show(finding, { focus: true })}
            >
              {visible(baseName(path))}
              {range && `:${range.start.line}`}
            </button>
          )}
          <SectionLink section={section} />
          <a
            className={controls.link}
            title={`About the rule ${finding.rule}`}
            {...(isEmbed ? { href: playgroundUrl + rule, target: '_blank' } : { href: rule })}
          >
            Why?
          </a>
        </span>
      </div>
    </div>
  );
}
