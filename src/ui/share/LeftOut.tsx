import type { ReactNode } from 'react';
import { asCode, listed, listedUpTo, visible } from '../../core/base/text/wording.ts';
import { ignoredInWords, leftOutInWords } from '../../state/features/share/sharing.ts';
import type { LeftOut as Facts } from '../../state/features/share/sharing.ts';
import { Message } from '../controls/Message.tsx';
import { CheckList } from './CheckList.tsx';
import { MaskedValues } from './MaskedValues.tsx';
import type { Allowed } from './use-link.ts';
import styles from './share.module.css';

const MOST_NAMED = 5;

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
  const { masked, cut, withheld, credentials, optional, pathsLeftOut, ignored } = choice;
  const leftOut = leftOutInWords(cut.length, withheld.length, pathsLeftOut);
  const files = leftOut.length > 0 ? `The link leaves out ${listed(leftOut)}.` : ignored === 0 && whole;

  return (
    <div className={styles.notes}>
      {optional.length === 0 ? (
        files && <p>{files}</p>
      ) : (
        <details className={styles.checks}>
          <summary>{files} Add files…</summary>
          <p>Select a file to include it. Anything in it that looks like a secret is still masked.</p>
          <CheckList
            items={optional}
            idOf={(path) => path}
            render={(path) => <code>{visible(path)}</code>}
            checked={allowed.added}
            onChange={(added) => onChange({ ...allowed, added })}
          />
        </details>
      )}
      {ignored > 0 && <p>{ignoredInWords(ignored, 'link')}</p>}
      {credentials.length > 0 && (
        <p>
          <Message text={`Credential files are never sent: ${listedUpTo(credentials.map(asCode), MOST_NAMED)}.`} />
        </p>
      )}
      <MaskedValues
        masked={masked}
        unmasked={allowed.unmasked}
        onChange={(unmasked) => onChange({ ...allowed, unmasked })}
      />
    </div>
  );
}
