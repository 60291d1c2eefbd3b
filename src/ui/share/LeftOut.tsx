import type { ReactNode } from 'react';
import { asCode, counted, formatCount, listed, listedUpTo } from '../../core/base/text/wording.ts';
import { damageInWords, leftOutInWords } from '../../state/features/share/sharing.ts';
import type { LeftOut as Facts, MaskedValue } from '../../state/features/share/sharing.ts';
import { Message } from '../controls/Message.tsx';
import { CheckList } from './CheckList.tsx';
import type { Allowed } from './use-link.ts';
import styles from './share.module.css';

const MOST_NAMED = 5;

function placesOf({ paths: [first, ...others] }: MaskedValue): string {
  return others.length === 0 ? `in ${first}` : `in ${first} and ${counted(others.length, 'other file')}`;
}

/** What the link leaves out or masks, with checkboxes to include it. */
export function LeftOut({
  choice,
  whole,
  allowed,
  onChange,
}: {
  choice: Facts;
  /** What to say when no file is left out. */
  whole: string;
  allowed: Allowed;
  onChange: (allowed: Allowed) => void;
}): ReactNode {
  const { masked, cut, withheld, credentials, optional, pathsLeftOut, changesResult } = choice;
  const leftOut = leftOutInWords(cut.length, withheld.length, pathsLeftOut);
  const damage = damageInWords(choice);
  const hidden = masked.filter(({ value }) => !allowed.unmasked.includes(value)).length;
  const files = leftOut.length > 0 ? `The link leaves out ${listed(leftOut)}.` : whole;

  return (
    <div className={styles.notes}>
      {damage !== undefined && <p role="alert">{damage}</p>}
      {changesResult && (
        <p role="alert">The recipient will see a different result, because of what the link masks or leaves out.</p>
      )}
      {optional.length === 0 ? (
        <p>{files}</p>
      ) : (
        <CheckList
          summary={`${files} Add files…`}
          help="Select a file to include it. Anything in it that looks like a secret is still masked."
          items={optional.map((text) => ({ text }))}
          checked={allowed.added}
          onChange={(added) => onChange({ ...allowed, added })}
        />
      )}
      {credentials.length > 0 && (
        <p>
          <Message text={`Credential files are never sent: ${listedUpTo(credentials.map(asCode), MOST_NAMED)}.`} />
        </p>
      )}
      {masked.length > 0 && (
        <CheckList
          open
          summary={`The link masks ${hidden < masked.length ? `${formatCount(hidden)} of ` : ''}${counted(masked.length, 'value')} that could be private.`}
          help="Select a value to send it unmasked. Anyone who sees the link can then read it."
          items={masked.map((one) => ({ text: one.value, detail: placesOf(one) }))}
          checked={allowed.unmasked}
          onChange={(unmasked) => onChange({ ...allowed, unmasked })}
        />
      )}
    </div>
  );
}
