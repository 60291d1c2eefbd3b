import type { Reading } from '../../clients/profiles.ts';
import type { Severity } from '../../report/types.ts';
import type { SectionId } from '../../spec/sections.ts';
import type { Fix } from '../fixes/fix.ts';

export interface RuleInfo<Id extends string = string> {
  id: Id;
  severity: Severity;
  section: SectionId;
  /** A few words that finish "these fail because…". */
  title: string;
  /** The readings under which it stops its component. By default all of them for an error, and none otherwise. */
  stops?: readonly Reading[];
  disputed?: true;
  limit?: true;
  /** It reports a path as missing, which a source that cannot show links may get wrong. */
  missesPath?: true;
}

export interface Wording {
  message: string;
  hint?: string;
  /** For a rule that serves several files or fields. */
  section?: SectionId;
  /** For a warning that this source gives less ground for. */
  severity?: 'note';
  /** The files whose content shows it, besides those that clients load. A share link carries them. */
  restsOn?: readonly { path: string; part: 'whole' | 'first-line' }[];
  fixes?: readonly (Fix | undefined)[];
}

export interface Rule<Args extends unknown[], Id extends string = string> extends RuleInfo<Id> {
  describe: (...args: Args) => Wording;
}

export function defineRule<const Id extends string, Args extends unknown[]>(rule: Rule<Args, Id>): Rule<Args, Id> {
  return rule;
}
