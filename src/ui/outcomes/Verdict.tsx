import { clsx } from 'clsx';
import { WandSparkles } from 'lucide-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { isClientNote } from '../../core/report/outcomes.ts';
import { marketFindingsIn } from '../../core/report/places.ts';
import type { Finding, Outcome } from '../../core/report/types.ts';
import { marketVerdictOf, verdictOf } from '../../core/report/verdict.ts';
import { previewFixAll } from '../../state/features/edit/editing.ts';
import { useResult } from '../../state/session/result.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { Button } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { useShowsMarketplace } from './marketplace.ts';
import styles from './ResultPane.module.css';

function isSafeToFix(finding: Finding): boolean {
  return !isClientNote(finding) && finding.fixes?.some(({ safe }) => safe) === true;
}

function hasSafeFix({ findings, children }: Outcome): boolean {
  return findings.some(isSafeToFix) || children.some(hasSafeFix);
}

export function Verdict({ compact = false }: { compact?: boolean }): ReactNode {
  const report = useResult((state) => state.report);
  const failure = useResult((state) => state.failure);
  const ofMarket = useShowsMarketplace() && report ? marketFindingsIn(report.outcome) : undefined;
  const verdict = report
    ? ofMarket
      ? marketVerdictOf(ofMarket)
      : verdictOf(report)
    : failure === undefined
      ? undefined
      : { kind: 'unchecked', headline: 'The plugin could not be checked', detail: failure };
  const words = useRef<HTMLDivElement>(null);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const canFix =
    !isEmbed &&
    offersFixes &&
    report &&
    (ofMarket?.some(isSafeToFix) ?? (report.outcome.format !== 'client' && hasSafeFix(report.outcome)));
  return (
    <div className={clsx(styles.verdict, compact && styles.compact)}>
      <div ref={words} role="status" tabIndex={-1} data-verdict={verdict?.kind}>
        <strong>{verdict?.headline}</strong>{' '}
        <p>
          <Message text={verdict?.detail ?? 'Checking…'} />
        </p>
      </div>
      {canFix && (
        <Button
          small
          icon={WandSparkles}
          onClick={() => {
            // The button disappears once everything is fixed, so the dialog must return the focus to the verdict.
            words.current?.focus();
            void previewFixAll();
          }}
        >
          Fix all
        </Button>
      )}
    </div>
  );
}
