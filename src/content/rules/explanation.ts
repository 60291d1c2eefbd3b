import type { FileLiterals } from '../../core/base/files/memory.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import type { RuleId } from '../../core/report/catalogue.ts';

/** What a client does in the failing example. A test compares each one with what the core computes. */
export const EFFECTS = {
  rejects: 'It rejects the whole plugin, and loads nothing from it.',
  disables: 'It disables that component type (such as all MCP servers), and loads the other types.',
  skips: 'It skips that one entry, and loads the rest.',
  ignores: 'It ignores this, and loads the rest.',
  loads: 'It still loads the plugin.',
  unchecked:
    'It cannot check the file, and says so instead of giving a verdict. The plugin may still conform, and a client may load it.',
  unknown: 'What it does is not known, and the result says so.',
} as const;

/** Backticks mark code. */
export interface Explanation {
  means: string;
  effect: keyof typeof EFFECTS;
  /** The fixes that the failing example is offered, by label and in order. A test compares them with the core's. */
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
