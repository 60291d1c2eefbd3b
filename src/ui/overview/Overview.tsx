import { clsx } from 'clsx';
import { WandSparkles } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../core/base/text/wording.ts';
import { overviewOf } from '../../core/report/overview/overview.ts';
import { SYMLINKS_UNSEEN } from '../../core/report/verdict.ts';
import { previewFixes } from '../../state/features/edit/editing.ts';
import { earlyLines, linesOf, marketIn } from '../../state/features/overview/lines.ts';
import { openFolder, stepInOverview, useOverview, watchOverview } from '../../state/features/overview/overview.ts';
import type { Found } from '../../state/features/overview/overview.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { openDialog } from '../../state/shell/dialog.ts';
import { embedOptions, isEmbed } from '../../state/shell/embed.ts';
import { useShortcuts } from '../app/shortcuts.ts';
import { Button } from '../controls/Button.tsx';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { useOneAtATime } from '../controls/one-at-a-time.ts';
import { HistoryButton } from '../editor/EditorPane.tsx';
import { MarketplaceButton } from '../marketplace/MarketplaceButton.tsx';
import { ZipFallback } from '../sources/ZipFallback.tsx';
import { Asides } from './Asides.tsx';
import { Causes } from './Causes.tsx';
import { ClientTotals } from './ClientTotals.tsx';
import { Exercises } from './Exercises.tsx';
import { PluginTable } from './PluginTable.tsx';
import { StraySkills } from './StraySkills.tsx';
import { TryAgain } from './TryAgain.tsx';
import controls from '../controls/controls.module.css';
import causeStyles from './causes.module.css';
import styles from './overview.module.css';

const SHORTCUTS = { step: stepInOverview, goesToFiles: false };

/** Every plugin of the open workspace at once. */
export function Overview(): ReactNode {
  const key = useWorkspace(({ session }) => session?.key);
  const found = useOverview((state) => state.found);
  const early = useOverview((state) => state.early);
  useShortcuts(SHORTCUTS);
  useLayoutEffect(() => watchOverview(), []);
  return found ? <Page key={key} found={found} /> : early ? <EarlyRows early={early} /> : <Waiting />;
}

function Progress(): ReactNode {
  const { stage = 'Checking', done = 0, total = 0 } = useOverview((state) => state.progress) ?? {};
  return (
    <>
      <p>{stage} the plugins…</p>
      <progress aria-label="Plugins checked" {...(total > 0 && { value: done, max: total })} />
    </>
  );
}

function Waiting(): ReactNode {
  return (
    <div className={`${controls.centred} ${styles.waiting}`} role="status">
      <Progress />
    </div>
  );
}

function EarlyRows({ early }: { early: Found }): ReactNode {
  const lines = useMemo(() => earlyLines(early), [early]);
  return (
    <section className={clsx(controls.scroller, styles.overview)} aria-label="Overview" aria-busy>
      <div className={styles.page}>
        <div>
          <p role="status">
            <strong>These are the first results.</strong> The totals and the problems follow once every plugin is
            checked.
          </p>
          <Progress />
        </div>
        <PluginTable lines={lines} top={early.top} isMarket={early.listing !== undefined} isPartial />
      </div>
    </section>
  );
}

function Page({ found }: { found: Found }): ReactNode {
  const isBusy = useOverview(({ progress }) => progress !== undefined);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, useOverview.getState().scrollTop);
  }, []);
  return (
    <section
      ref={scroller}
      className={clsx(controls.scroller, styles.overview)}
      aria-label="Overview"
      aria-busy={isBusy}
      onScroll={({ currentTarget }) => useOverview.setState({ scrollTop: currentTarget.scrollTop })}
    >
      <div className={styles.page}>
        {found.exercises.length > 0 && <Exercises found={found} />}
        {(found.plugins.length > 0 || found.listing) && <Findings found={found} isBusy={isBusy} />}
      </div>
    </section>
  );
}

function Findings({ found, isBusy }: { found: Found; isBusy: boolean }): ReactNode {
  const included = useOverview((state) => state.included);
  const linksUnseen = useWorkspace(({ snapshot }) => snapshot.linksUnseen);
  const { headline, detail, conformance, rows, uncounted, asides, causes, fixable, convertible } = useMemo(
    () => overviewOf(found.plugins, included, found.others),
    [found, included],
  );
  const { listing, top } = found;
  const market = useMemo(() => marketIn(found), [found]);
  const lines = useMemo(() => linesOf(found, rows, uncounted, market?.entries), [found, rows, uncounted, market]);
  const needsListing =
    !listing ||
    lines.some(({ entry, group }) =>
      entry ? entry.cells.some(({ status }) => status === 'fails') : group === 'unlisted',
    );
  const github = useWorkspace(({ session }) => session?.revision.source?.github);
  const zipRoute = useMemo(
    () =>
      github && ({ kind: 'github', address: `${github.owner}/${github.repository}/tree/${github.commit}` } as const),
    [github],
  );
  const start = useOneAtATime();
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that led here is gone, and so is a fix's button once it has worked.
  useEffect(() => {
    if (!isEmbed && !isBusy && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [isBusy]);

  const unread = rows.filter(({ summary }) => 'unread' in summary).length;
  const hasLosses = lines.some(({ hasProblems }) => hasProblems);
  const none = `No errors or warnings.${hasLosses ? ' Some clients still lose parts, as the table shows.' : ''}`;
  return (
    <>
      <div className={styles.totals}>
        <div aria-live="polite">
          <h2 ref={heading} tabIndex={-1}>
            {market?.headline ?? (listing ? 'The marketplace could not be checked' : headline)}
          </h2>
          <p className={controls.dim}>
            {listing ? conformance : detail}
            {!listing && ' There is no marketplace file for clients to install from.'}
            {linksUnseen && ` ${SYMLINKS_UNSEEN}`}
          </p>
        </div>
        {!embedOptions.readOnly && (
          <div className={styles.actions}>
            <HistoryButton direction="undo" step={stepInOverview} />
            <HistoryButton direction="redo" step={stepInOverview} />
            {fixable.length > 0 && (
              <Button icon={WandSparkles} onClick={() => start(() => previewFixes(fixable))}>
                Fix all{!listing && `, in ${counted(fixable.length, 'plugin')}`}…
              </Button>
            )}
            {convertible.length > 0 && (
              <Button disabled={isBusy} onClick={() => openDialog({ kind: 'convert', roots: convertible })}>
                Convert {counted(convertible.length, 'plugin')}…
              </Button>
            )}
          </div>
        )}
        {market && (
          <div className={styles.market}>
            <ClientTotals totals={market.totals} onOpen={(path) => openFolder(top, { place: { path } })} />
          </div>
        )}
        {listing && 'unread' in listing && (
          <div className={styles.market}>
            <TryAgain
              reason={listing.unread}
              isFinal={![...found.plugins, ...found.others].some(({ summary }) => summary === listing)}
            />
          </div>
        )}
        <div className={clsx(controls.row, styles.market)}>
          {!embedOptions.readOnly && needsListing && <MarketplaceButton />}
          {market && (
            <Button small onClick={() => openDialog({ kind: 'install-commands' })}>
              Install commands…
            </Button>
          )}
        </div>
        <Asides asides={asides} />
      </div>

      <section aria-label="Problems, by cause">
        <h3>Problems, by cause</h3>
        <div className={styles.box}>
          <Causes
            causes={causes}
            holder="plugin"
            top={found.top}
            none={unread === 0 && (market || !listing) ? none : undefined}
          />
          {unread > 0 && (
            <p className={causeStyles.line}>
              <MarkIcon mark="unknown" /> {counted(unread, 'plugin')} could not be checked, so this list may be
              incomplete.
            </p>
          )}
          {unread > 0 && zipRoute && (
            <div className={causeStyles.line}>
              <ZipFallback route={zipRoute} />
            </div>
          )}
          {found.straySkills.length > 0 && <StraySkills found={found} />}
        </div>
      </section>

      {lines.length > 0 && <PluginTable lines={lines} top={top} isMarket={market !== undefined} />}
    </>
  );
}
