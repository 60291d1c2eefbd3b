import type { ReactNode } from 'react';
import { counted, formatCount, listedUpTo, visible } from '../../core/base/text/wording.ts';
import type { MaskedValue } from '../../state/features/share/sharing.ts';
import { Checkbox } from '../controls/Checkbox.tsx';
import { CheckList } from './CheckList.tsx';
import styles from './share.module.css';

const LONGEST_SHOWN = 120;
const MOST_PLACES = 3;

function rowOf({ value, places }: MaskedValue): ReactNode {
  const [{ before, after }] = places;
  const { key = '' } = places.find((place) => place.key !== '') ?? {};
  const lines = [...new Set(places.map(({ path, line }) => `${visible(path)}:${line}`))];
  return (
    <span className={styles.value}>
      <code>
        {visible(before)}
        <mark>{visible(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value)}</mark>
        {visible(after)}
      </code>
      <small>
        {key !== '' && <b>{visible(key.slice(0, LONGEST_SHOWN))} </b>}
        in {listedUpTo(lines, MOST_PLACES)}
      </small>
    </span>
  );
}

interface Props {
  masked: readonly MaskedValue[];
  unmasked: readonly string[];
  onChange: (unmasked: string[]) => void;
}

/** Each value that the link masks, with a tick that sends it as it is. */
export function MaskedValues({ masked, unmasked, onChange }: Props): ReactNode {
  const likely = masked.filter(({ isLikely }) => isLikely);
  const doubtful = masked.filter(({ isLikely }) => !isLikely);
  const doubtfulValues = new Set(doubtful.map(({ value }) => value));
  const others = unmasked.filter((value) => !doubtfulValues.has(value));
  const kept = new Set(unmasked);

  function groupOf(values: readonly MaskedValue[], noun: string, help: string, extra?: ReactNode): ReactNode {
    const hidden = values.filter(({ value }) => !kept.has(value)).length;
    const title = `${hidden < values.length ? `${formatCount(hidden)} of ` : ''}${counted(values.length, noun)} masked`;
    return (
      values.length > 0 && (
        <section className={styles.masked} aria-label={`${noun}s`}>
          <header>
            <h3>{title}</h3>
            {extra}
          </header>
          <p>{help}</p>
          <CheckList items={values} idOf={({ value }) => value} render={rowOf} checked={unmasked} onChange={onChange} />
        </section>
      )
    );
  }

  return (
    <>
      {groupOf(likely, 'likely secret', 'If you tick one, anyone who sees the link can read it.')}
      {groupOf(
        doubtful,
        'doubtful value',
        'These may be harmless, and the plugin may not work without them. Tick those that are not private.',
        <Checkbox
          checked={doubtful.every(({ value }) => kept.has(value))}
          onChange={(checked) => onChange(checked ? [...others, ...doubtfulValues] : others)}
        >
          Keep all of these
        </Checkbox>,
      )}
    </>
  );
}
