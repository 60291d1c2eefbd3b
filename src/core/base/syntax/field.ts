import type { Span } from '../text/document.ts';
import type { YamlNode } from './yaml.ts';

/** One `key: value` of a skill's frontmatter. */
export interface Field {
  name: string;
  keySpan: Span;
  valueSpan: Span;
  /** With any alias followed. */
  value: YamlNode | null;
  /** `unquoted` is a number, a boolean or a date, in YAML 1.2 or 1.1. */
  shape: 'empty' | 'text' | 'unquoted' | 'list' | 'map';
  /** For a scalar: its text, as it is written if it is `unquoted`. */
  text?: string;
  /** The key itself is no string. */
  keyIsUnquoted: boolean;
}
