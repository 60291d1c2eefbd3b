import type { ReactNode } from 'react';
import { formatCount } from '../../core/base/text/wording.ts';
import { isType } from '../../core/report/outcomes.ts';
import { markOf } from '../../core/report/places.ts';
import type { Outcome } from '../../core/report/types.ts';
import { acceptedOnlyLabel, isAcceptedOnly } from '../../core/report/usable.ts';
import { statusWord, titleOf } from '../../core/report/words.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import styles from './Miniature.module.css';

interface MiniatureProps {
  plugin: Outcome;
  /** The ids of the outcomes to highlight. */
  lit?: ReadonlySet<string>;
  /** If given, only these outcomes show their status. */
  decided?: ReadonlySet<string>;
}

const MOST_CHIPS = 14;

/** The three nested boxes, with names and marks only. */
export function Miniature({ plugin, lit, decided }: MiniatureProps): ReactNode {
  function stateOf({ id, status }: Outcome): { 'data-state': string; 'data-lit': true | undefined } {
    return { 'data-state': !decided || decided.has(id) ? status : 'pending', 'data-lit': lit?.has(id) || undefined };
  }

  function chips(entries: readonly Outcome[]): ReactNode {
    // When not all of them fit, the highlighted ones come first.
    const ordered =
      entries.length > MOST_CHIPS
        ? entries.toSorted((a, b) => Number(lit?.has(b.id) ?? 0) - Number(lit?.has(a.id) ?? 0))
        : entries;
    return (
      <>
        {ordered.slice(0, MOST_CHIPS).map((entry) => {
          const state = stateOf(entry);
          return (
            <span key={entry.id} className={styles.chip} {...state}>
              {state['data-state'] !== 'pending' && (
                <MarkIcon mark={isAcceptedOnly(entry) ? 'warning' : (markOf(entry) ?? 'ignored')} spoken />
              )}
              <code>{titleOf(entry)}</code>
            </span>
          );
        })}
        {entries.length > MOST_CHIPS && (
          <span className={styles.word}>and {formatCount(entries.length - MOST_CHIPS)} more</span>
        )}
      </>
    );
  }

  function heading(outcome: Outcome): ReactNode {
    const state = stateOf(outcome)['data-state'];
    return (
      <span className={styles.heading}>
        <strong>{titleOf(outcome)}</strong>
        {state !== 'pending' && state !== 'loaded' && <span className={styles.word}>{statusWord(outcome)}</span>}
        {state === 'loaded' && outcome === plugin && isAcceptedOnly(plugin) && (
          <span className={styles.word}>{acceptedOnlyLabel(plugin).word}</span>
        )}
      </span>
    );
  }

  return (
    <div className={styles.plugin} {...stateOf(plugin)}>
      {heading(plugin)}
      {plugin.children.filter(isType).map((type) => (
        <div key={type.id} className={styles.type} {...stateOf(type)}>
          {heading(type)}
          {chips(type.children)}
        </div>
      ))}
      {chips(plugin.children.filter((child) => !isType(child)))}
    </div>
  );
}
