import type { RuleId } from '../../core/report/catalogue.ts';
import type { Kind } from '../../core/report/types.ts';
import type { SectionId } from '../../core/spec/sections.ts';

/** One section in our own words. Backticks mark code, and a § with a number becomes a link. */
export interface Guide {
  title: string;
  summary: string;
  /** The section that it is part of. */
  parent?: SectionId;
  must?: string[];
  should?: string[];
  may?: string[];
  /** Definitions and remarks that are not a must, a should or a may. */
  says?: string[];
  /** `theirs` retells a reason that the specification gives. Any other reason is `ours`. */
  why: { theirs: string; ours?: string } | { theirs?: undefined; ours: string };
  /** What this tool decides where the text leaves a question open. */
  ruling?: string;
  /** What the 1.1.0 draft changes in a published section. */
  inDraft?: string;
  /** The parts of a plugin that it is about. */
  concerns: Kind[];
  /** Rules that belong to another section, and apply here too. */
  borrows?: RuleId[];
}
