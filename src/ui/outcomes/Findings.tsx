import { clsx } from 'clsx';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { counted, listed } from '../../core/base/text/wording.ts';
import { causeOf, isClientNote } from '../../core/report/outcomes.ts';
import type { Finding, Outcome } from '../../core/report/types.ts';
import { consequenceOf } from '../../core/report/words.ts';
import { Button } from '../controls/Button.tsx';
import { Fold } from '../controls/Fold.tsx';
import { FindingItem } from './FindingItem.tsx';
import styles from './Findings.module.css';

const SHOWN_AT_FIRST = 3;
const MORE_AT_A_TIME = 50;
const SEVERITIES = ['error', 'warning', 'note'] as const;

/** What the client does comes first, and then the cause. Other notes and less severe findings are folded. */
export function Findings({ outcome, className }: { outcome: Outcome; className?: string }): ReactNode {
  const [more, setMore] = useState(0);
  if (outcome.findings.length === 0) return null;
  const cause = causeOf(outcome);
  const clientNotes = outcome.findings.filter(isClientNote).slice(0, SHOWN_AT_FIRST);
  const own = SEVERITIES.flatMap((severity) =>
    outcome.findings.filter((finding) => finding.severity === severity && !clientNotes.includes(finding)),
  );
  const sorted = own.toSorted((a, b) => Number(b === cause) - Number(a === cause));
  const [worst] = sorted;

  const isReason = clientNotes.length === 0 && (outcome.status === 'ignored' || outcome.kind === 'extension');
  const isFolded =
    !worst || (worst.severity === 'note' && !isReason) || (outcome.status === 'unreached' && 'present' in outcome);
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
      ? [counted(count, atFirst > 0 && severity === worst?.severity ? `more ${severity}` : severity)]
      : [];
  });
  // A client's note may offer the same fix as the finding below it.
  const offered = new Set(clientNotes.flatMap(({ fixes = [] }) => fixes.map(({ label }) => label)));
  const item = (finding: Finding, index: number): ReactNode => (
    <FindingItem
      key={index}
      finding={
        clientNotes.includes(finding)
          ? finding
          : { ...finding, fixes: finding.fixes?.filter(({ label }) => !offered.has(label)) }
      }
      isCause={finding === cause || clientNotes.includes(finding)}
      consequence={finding === worst ? consequenceOf(outcome) : undefined}
    />
  );
  return (
    <div className={clsx(styles.findings, className)}>
      {[...clientNotes, ...sorted.slice(0, atFirst)].map(item)}
      {folded.length > 0 && (
        <Fold isOpen={more > 0} onToggle={() => setMore(more > 0 ? 0 : MORE_AT_A_TIME)}>
          {listed(tally)}
        </Fold>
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
