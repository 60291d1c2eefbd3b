import { clsx } from 'clsx';
import { WandSparkles } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { FULL_CLIENT } from '../../core/clients/profiles.ts';
import { clientsVerdictOf, otherFormatInWords } from '../../core/report/other-format.ts';
import { isClientNote } from '../../core/report/outcomes.ts';
import { marketFindingsIn } from '../../core/report/places.ts';
import type { Finding, Outcome } from '../../core/report/types.ts';
import { marketVerdictOf, SYMLINKS_UNSEEN, verdictOf } from '../../core/report/verdict.ts';
import { previewFixAll } from '../../state/features/edit/editing.ts';
import { useResult } from '../../state/session/result.ts';
import { setOptions, useWorkspace } from '../../state/session/workspace.ts';
import { isEmbed } from '../../state/shell/embed.ts';
import { showPane, showTab } from '../../state/shell/view.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { useShowsMarketplace } from './marketplace.ts';
import { useIsOtherFormat, useLeadsWithClients } from './shown-report.ts';
import controls from '../controls/controls.module.css';
import styles from './ResultPane.module.css';

/** On one line, "It loads in Claude Code. Codex and Copilot lose parts" reads as one list of clients. */
function inLines(headline: string): string {
  return headline.includes('. ') ? `${headline.replaceAll('. ', '.\n')}.` : headline;
}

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
  const isOther = useIsOtherFormat() && !ofMarket;
  const leadsWithClients = useLeadsWithClients();
  const verdict = report
    ? ofMarket
      ? marketVerdictOf(ofMarket)
      : leadsWithClients
        ? { ...clientsVerdictOf([report.counts]), detail: otherFormatInWords() }
        : verdictOf(report)
    : failure === undefined
      ? undefined
      : { kind: 'unchecked', headline: 'The plugin could not be checked', detail: failure };
  const words = useRef<HTMLDivElement>(null);
  // The control that led here, such as a row of the overview, is gone.
  useEffect(() => {
    if (!isEmbed && navigator.userActivation.isActive && document.activeElement === document.body)
      words.current?.focus({ preventScroll: true });
  }, []);
  const offersFixes = useWorkspace((state) => state.offersFixes);
  const canFix =
    !isEmbed &&
    offersFixes &&
    report &&
    (ofMarket?.some(isSafeToFix) ??
      (!leadsWithClients && report.outcome.format !== 'client' && hasSafeFix(report.outcome)));
  return (
    <div className={clsx(styles.verdict, compact && styles.compact)}>
      <div ref={words} className={controls.headline} role="status" tabIndex={-1} data-verdict={verdict?.kind}>
        <strong>{verdict && inLines(verdict.headline)}</strong>{' '}
        <p>
          <Message text={verdict?.detail ?? 'Checking…'} />{' '}
          {isOther && (leadsWithClients || isEmbed) && (
            <LinkButton
              onClick={() => {
                words.current?.focus();
                if (leadsWithClients) setOptions({ client: FULL_CLIENT.id });
                showTab(leadsWithClients ? 'loads' : 'clients');
                showPane('result');
              }}
            >
              {leadsWithClients ? 'Why?' : 'See real clients'}
            </LinkButton>
          )}
          {leadsWithClients && report?.linksUnseen && ` ${SYMLINKS_UNSEEN}`}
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
