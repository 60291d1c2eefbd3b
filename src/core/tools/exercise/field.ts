import { isMap, isScalar, isSeq } from 'yaml';
import { OUR_LIMIT } from '../../base/limits.ts';
import { spanOfYaml } from '../../base/syntax/yaml.ts';
import type { ParsedYaml, YamlNode } from '../../base/syntax/yaml.ts';
import type { Span } from '../../base/text/document.ts';
import { formatCount } from '../../base/text/wording.ts';
import { code } from '../../masking/quoting.ts';
import { EXERCISE_LIMITS } from './limits.ts';
import { suggestion } from './mistakes.ts';
import type { Mistakes } from './mistakes.ts';
import { textOfYaml, valueOfYaml } from './yaml-value.ts';

interface ParseState {
  mistakes: Mistakes;
  aliases: ParsedYaml['aliases'];
  counts: Record<'goals' | 'changes' | 'attempts', number>;
}

export type YamlFields<Keys> = Partial<Record<keyof Keys, YamlField>>;

/** A value in the frontmatter. Asking for a shape that it lacks reports an error, and gives nothing. */
export class YamlField {
  readonly reading: ParseState;
  /** What a message calls it. */
  readonly label: string;
  readonly keySpan: Span;
  readonly span: Span;
  readonly #node: YamlNode | null;

  constructor(reading: ParseState, label: string, keySpan: Span, node: YamlNode | null) {
    this.reading = reading;
    this.label = label;
    this.keySpan = keySpan;
    this.span = isScalar(node) && node.range[1] > node.range[0] ? spanOfYaml(node) : keySpan;
    this.#node = (node && reading.aliases.get(node)) ?? node;
  }

  get isMap(): boolean {
    return isMap(this.#node);
  }

  get isList(): boolean {
    return isSeq(this.#node);
  }

  error(message: string, hint: string): undefined {
    this.reading.mistakes.error(this.span, message, hint);
  }

  keyError(message: string, hint: string): undefined {
    this.reading.mistakes.error(this.keySpan, message, hint);
  }

  /** Counts it against a limit, and says whether it is within. */
  isWithinLimit(kind: keyof ParseState['counts']): boolean {
    const [count, most] = [++this.reading.counts[kind], EXERCISE_LIMITS[kind]];
    const noun = kind === 'attempts' ? 'other solutions' : kind;
    if (count === most + 1) this.error(`The exercise has over ${formatCount(most)} ${noun}.`, OUR_LIMIT);
    return count <= most;
  }

  value(): unknown {
    return valueOfYaml(this.#node, this.reading.aliases);
  }

  /** It may be `""`. */
  anyText(): string | undefined {
    const text = textOfYaml(this.#node);
    if (text !== undefined) return text;
    return this.isMap || this.isList
      ? this.error(
          `${this.label} must be a string.`,
          'Put quotes around a string that contains `: `, or starts with `[` or `{`.',
        )
      : this.error(
          `${this.label} has no value.`,
          'Write a value, or remove the line. A string that starts with `#` needs quotes.',
        );
  }

  text(): string | undefined {
    const text = this.anyText();
    return text?.trim() === '' ? this.error(`${this.label} is empty.`, 'Write a value, or remove the line.') : text;
  }

  oneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    const text = this.text();
    if (text === undefined) return undefined;
    return (
      words.find((word) => word === text) ??
      this.error(`${this.label} cannot be ${code(text)}.`, suggestion(text, words))
    );
  }

  flag(): boolean | undefined {
    const word = this.oneOf(['true', 'false']);
    return word && word === 'true';
  }

  /** A single value counts as a list of one. */
  items(): YamlField[] {
    const node = this.#node;
    if (!isSeq(node)) return [this];
    return node.items.map((item) => {
      const first = isMap(item) ? (item.items[0]?.key ?? item) : item;
      return new YamlField(this.reading, `An item of ${this.label}`, spanOfYaml(first), item);
    });
  }

  texts(): string[] {
    return this.items().flatMap((item) => item.text() ?? []);
  }

  entries(example: string): [name: string, field: YamlField][] | undefined {
    const node = this.#node;
    if (!isMap(node))
      return this.error(`${this.label} must be a mapping of keys to values.`, `For example: ${example}.`);
    return node.items.map(({ key, value }) => {
      const name = textOfYaml(key) ?? '';
      return [name, new YamlField(this.reading, code(name), spanOfYaml(key), value)];
    });
  }

  fields<Key extends string>(keys: Record<Key, string>, example: string): Partial<Record<Key, YamlField>> | undefined {
    const entries = this.entries(example);
    const isKnown = (name: string): name is Key => Object.hasOwn(keys, name);
    const fields: Partial<Record<Key, YamlField>> = {};
    for (const [name, field] of entries ?? []) {
      if (isKnown(name)) fields[name] = field;
      else field.keyError(`${field.label} is not a valid key here.`, suggestion(name, Object.keys(keys)));
    }
    return entries && fields;
  }
}
