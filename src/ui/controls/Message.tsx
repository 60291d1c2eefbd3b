import type { ReactNode } from 'react';
import { messageParts } from '../../core/base/text/wording.ts';
import styles from './controls.module.css';

/** A sentence in which backticks mark code. All of it stays text. */
export function Message({ text }: { text: string }): ReactNode {
  return messageParts(text).map((part, index) =>
    part.isCode ? (
      <code key={index} className={/[\p{L}\p{N}]/u.test(part.text) ? undefined : styles.punctuation}>
        {part.text}
      </code>
    ) : (
      part.text
    ),
  );
}
