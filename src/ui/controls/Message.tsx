import type { ReactNode } from 'react';
import { messageParts } from '../../core/rules/wording.ts';

/** A sentence in which backticks mark code. All of it stays text. */
export function Message({ text }: { text: string }): ReactNode {
  return messageParts(text).map((part, index) => (part.isCode ? <code key={index}>{part.text}</code> : part.text));
}
