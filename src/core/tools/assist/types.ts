import type { Span } from '../../base/text/document.ts';
import type { Section } from '../../report/types.ts';
import type { Schema } from '../../spec/schemas.ts';
import { isSectionId, SECTIONS } from '../../spec/sections.ts';

/** Our own words, never a plugin's. */
export interface Help {
  text: string;
  /** Left out for what no specification has: an exercise's keys, and clients' own fields. */
  section?: Section;
}

export interface Hover extends Help {
  span: Span;
}

export interface Completion {
  kind: 'field' | 'value' | 'file' | 'folder';
  label: string;
  /** What replaces `span`. */
  insert: string;
  span: Span;
  /** Where in `insert` the cursor lands, if not at its end. More is suggested from there. */
  cursor?: number;
  help?: Help;
}

export function helpFor(schema: Schema | undefined): Help | undefined {
  const section = schema?.['x-section'];
  if (schema?.description === undefined) return undefined;
  return { text: schema.description, section: isSectionId(section) ? SECTIONS[section] : undefined };
}
