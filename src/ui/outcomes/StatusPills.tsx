import type { ReactNode } from 'react';
import { causeOf, has, isUnchecked } from '../../core/report/outcomes.ts';
import type { Outcome } from '../../core/report/types.ts';
import { statusWord } from '../../core/report/words.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { Pill } from '../controls/Pill.tsx';

export const DIFFER_EXPLAINED = 'The specification allows another reading, or real clients are known to differ.';

export function StatusPills({ outcome }: { outcome: Outcome }): ReactNode {
  const { status, kind, loadsIn } = outcome;
  const isDisputed = status === 'failed' && (kind === 'skill' ? loadsIn !== undefined : causeOf(outcome)?.disputed);
  const tone =
    status === 'loaded' ? 'loads' : status !== 'failed' ? 'bare' : isUnchecked(outcome) ? 'warning' : 'fails';
  return (
    <>
      {isDisputed && (
        <Pill tone="neutral" title={DIFFER_EXPLAINED}>
          Clients differ
        </Pill>
      )}
      {(status === 'loaded' || status === 'ignored') && (has(outcome, 'warning') || has(outcome, 'error')) && (
        <MarkIcon mark="warning" spoken />
      )}
      <Pill tone={tone}>{statusWord(outcome)}</Pill>
    </>
  );
}
