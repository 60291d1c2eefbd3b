import { useState } from 'react';
import type { ReactNode } from 'react';
import { relativePath } from '../../core/base/files/moves.ts';
import { groupBy } from '../../core/base/group-by.ts';
import { formatCount, visible } from '../../core/base/text/wording.ts';
import type { Mention } from '../../core/tools/fix/mentions/mention.ts';
import { Button } from '../controls/Button.tsx';
import { Fold } from '../controls/Fold.tsx';
import styles from './mentions.module.css';

const BATCH = 100;

interface Ticking {
  ticked: ReadonlySet<Mention>;
  onTick: (mentions: readonly Mention[], isOn: boolean) => void;
}

interface MentionGroupProps extends Ticking {
  heading: string;
  mentions: readonly Mention[];
  /** The plugin's folder, which paths are shown from. */
  folder: string;
  startsOpen: boolean;
}

/** One checkbox for all of these that can be rewritten. */
function Tick({
  mentions,
  label,
  ticked,
  onTick,
}: Ticking & { mentions: readonly Mention[]; label: string }): ReactNode {
  const own = mentions.filter(({ rewrite }) => rewrite);
  const count = own.filter((mention) => ticked.has(mention)).length;
  return own.length === 0 ? (
    <span />
  ) : (
    <input
      type="checkbox"
      aria-label={label}
      checked={count === own.length}
      ref={(input) => {
        if (input) input.indeterminate = count > 0 && count < own.length;
      }}
      onChange={({ target }) => onTick(own, target.checked)}
    />
  );
}

function Line({ parts, isNew }: Pick<Mention, 'parts'> & { isNew: boolean }): ReactNode {
  return (
    <code data-new={isNew || undefined}>
      {parts.map(({ text, isHit, insert }, index) => {
        const shown = visible((isNew ? (insert ?? text) : text).replaceAll('\t', ' '));
        return isHit ? <mark key={index}>{shown}</mark> : shown;
      })}
    </code>
  );
}

export function MentionGroup({ heading, mentions, folder, startsOpen, ...ticking }: MentionGroupProps): ReactNode {
  const [choice, setChoice] = useState<boolean>();
  const [most, setMost] = useState(BATCH);
  if (mentions.length === 0) return undefined;
  const isOpen = choice ?? startsOpen;
  const rewritable = mentions.filter(({ rewrite }) => rewrite).length;
  const byFile = groupBy(mentions, ({ file }) => file);
  return (
    <section className={styles.group} aria-label={heading}>
      <div className={styles.head}>
        <Fold isOpen={isOpen} onToggle={() => setChoice(!isOpen)}>
          <strong>{heading}</strong> ({formatCount(mentions.length)})
        </Fold>
        {isOpen && rewritable > 1 && (
          <label>
            <Tick mentions={mentions} label={`Change all ${formatCount(rewritable)}`} {...ticking} />
            Change all {formatCount(rewritable)}
          </label>
        )}
      </div>
      {isOpen &&
        Array.from(
          groupBy(mentions.slice(0, most), ({ file }) => file),
          ([file, own]) => {
            const name = visible(relativePath(folder, file));
            return (
              <div key={file} className={styles.file}>
                <label className={styles.name}>
                  <Tick mentions={byFile.get(file) ?? []} label={`Change all in ${name}`} {...ticking} />
                  <code>{name}</code>
                </label>
                {own.map((mention, index) => (
                  <label key={index} className={styles.row} data-ticked={ticking.ticked.has(mention) || undefined}>
                    <Tick mentions={[mention]} label={`Change line ${mention.line} of ${name}`} {...ticking} />
                    <span className={styles.number}>{mention.line}</span>
                    <span>
                      <Line parts={mention.parts} isNew={false} />
                      {mention.rewrite && <Line parts={mention.parts} isNew />}
                    </span>
                  </label>
                ))}
              </div>
            );
          },
        )}
      {isOpen && mentions.length > most && (
        <Button small data-repeats onClick={() => setMost(most + 5 * BATCH)}>
          Show more ({formatCount(mentions.length - most)} left)
        </Button>
      )}
    </section>
  );
}
