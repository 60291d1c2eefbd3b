import type { SectionId } from '../../spec/sections.ts';

export type Severity = 'error' | 'warning' | 'note';

export interface RuleInfo<Id extends string = string> {
  id: Id;
  severity: Severity;
  section: SectionId;
  /** A few words that finish "these fail because…". */
  title: string;
  disputed?: true;
  limit?: true;
  /** It reports a path as missing, which a source that cannot show symlinks may get wrong. */
  missesPath?: true;
}

export interface Rule<Data extends object, Id extends string = string> extends RuleInfo<Id> {
  /** Only a type, declared with `carries`: the record that each of its facts has. */
  data?: (data: Data) => void;
}

export function carries<Data extends object>(): Rule<Data>['data'] {
  return undefined;
}

export function defineRule<const Id extends string, Data extends object = Record<string, never>>(
  rule: Rule<Data, Id>,
): Rule<Data, Id> {
  return rule;
}
