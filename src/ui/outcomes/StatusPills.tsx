import type { ReactNode } from 'react';
import { causeOf, has, isHampered, isUnchecked } from '../../core/report/outcomes.ts';
import type { Outcome } from '../../core/report/types.ts';
import { acceptedOnlyLabel, isAcceptedOnly } from '../../core/report/usable.ts';
import { statusWord } from '../../core/report/words.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Pill } from '../controls/Pill.tsx';
import type { PillTone } from '../controls/Pill.tsx';

const DIFFER_EXPLAINED =
  'The specification can be understood in more than one way here, or real clients are known to behave differently.';

export function DisputedPill(): ReactNode {
  return (
    <Pill tone="neutral" title={DIFFER_EXPLAINED}>
      Clients differ
    </Pill>
  );
}

function toneOf(outcome: Outcome): PillTone {
  if (isUnchecked(outcome) || isHampered(outcome)) return 'warning';
  if (outcome.uncertain) return 'neutral';
  return outcome.status === 'loaded' ? 'loads' : outcome.status === 'failed' ? 'fails' : 'bare';
}

export function StatusPills({ outcome }: { outcome: Outcome }): ReactNode {
  const { status, kind, loadsIn } = outcome;
  const isDisputed = status === 'failed' && (kind === 'skill' ? loadsIn !== undefined : causeOf(outcome)?.disputed);
  const label = isAcceptedOnly(outcome) ? acceptedOnlyLabel(outcome) : undefined;
  return (
    <>
      {isDisputed && <DisputedPill />}
      {(status === 'loaded' || status === 'ignored') && (has(outcome, 'warning') || has(outcome, 'error')) && (
        <MarkIcon mark="warning" spoken />
      )}
      {label ? (
        <Pill tone={label.hasProblem ? 'warning' : 'neutral'}>{label.word}</Pill>
      ) : (
        <Pill tone={toneOf(outcome)}>{statusWord(outcome)}</Pill>
      )}
    </>
  );
}
