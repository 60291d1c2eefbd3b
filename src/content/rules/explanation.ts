import type { FileLiterals } from '../../core/base/files/memory.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { RuleId } from '../../core/report/catalogue.ts';

/** What a client does in the failing example. A test holds each one to what the core computes. */
export const EFFECTS = {
  rejects: 'It rejects the whole plugin, and loads nothing from it.',
  disables: 'It drops that component type, and loads the other ones.',
  skips: 'It skips that one entry, and loads the rest.',
  ignores: 'It passes over this, and loads the rest.',
  loads: 'It loads the plugin all the same.',
  unchecked:
    'It cannot check the file, and says so in place of a verdict. The plugin may well conform, and a client may load it.',
  unknown: 'That is unknown, and the result says so.',
} as const;

/** Backticks mark code. */
export interface Explanation {
  means: string;
  effect: keyof typeof EFFECTS;
  /** The fixes that the failing example is offered, by label and in order. A test holds the core to these. */
  fixes?: Record<string, 'safe' | 'unsafe'>;
  why: string;
  /** For a disputed rule: the reason, and both readings. */
  dispute?: string;
  failing: FileLiterals;
  passing: FileLiterals;
  /** What both examples are loaded with. */
  options?: LoadOptions;
}

/** The compiler demands an explanation for each rule of these families. */
export type Explanations<Family extends string> = Record<Extract<RuleId, `${Family}/${string}`>, Explanation>;
