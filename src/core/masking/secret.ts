import type { Span } from '../base/text/document.ts';
import type { Piece } from './pieces.ts';
import type { Label } from './roles.ts';

/** A value to judge, with its place in a file. */
export interface Setting extends Piece {
  label: () => Label;
}

/** A part of a text that is masked. */
export interface Secret extends Span {
  /** The key, flag or label that it stands under. */
  key?: string;
  /** Its name or its shape says that it is a secret. Otherwise it is masked only because it might be one. */
  isLikely?: true;
  /** It is a setting that gets the warning of a likely secret. */
  warns?: boolean;
}
