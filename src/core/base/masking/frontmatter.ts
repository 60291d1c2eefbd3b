// Frontmatter can hold servers too, and must be as valid, or as broken, once it is masked.
import { isMap, isScalar, isSeq } from 'yaml';
import { LIMITS } from '../limits.ts';
import { findFences, yamlOf } from '../syntax/frontmatter.ts';
import { maskColons } from '../syntax/yaml-colons.ts';
import { parseYaml } from '../syntax/yaml.ts';
import type { YamlNode } from '../syntax/yaml.ts';
import type { Span } from '../text/document.ts';
import { opaqueSpans } from './harmless.ts';
import { nameOfArgument } from './likely.ts';
import type { IsPublic } from './words.ts';

const SERVERS_KEY = /^mcp[-_]?servers$/i;

function yamlEndOf(text: string): number {
  const fences = findFences(text.replace(/^\uFEFF/, ''));
  return fences.kind === 'closed' ? fences.yamlEnd + Number(text.startsWith('\uFEFF')) : 0;
}

export function serverSettingsInFrontmatter(text: string, isPublic: IsPublic): Span[] {
  const yaml = yamlOf(text, yamlEndOf(text));
  const start = yaml.search(/^[ \t]*mcp[-_]?servers\s*:/im);
  if (start < 0) return [];

  function spansIn(node: YamlNode | null, name: string, isSetting: boolean): Span[] {
    const textOf = (other: unknown): string => (isScalar(other) ? String(other.value) : '');
    if (isMap(node))
      return node.items.flatMap(({ key, value }) =>
        spansIn(value, textOf(key), isSetting || SERVERS_KEY.test(textOf(key))),
      );
    if (isSeq(node))
      return node.items.flatMap((item, index, all) =>
        spansIn(item, nameOfArgument(textOf(all[index - 1]), textOf(item)), isSetting),
      );
    if (!isSetting || !isScalar(node)) return [];
    const written = text.slice(node.range[0], node.range[1]);
    const at = node.range[0] + (/^(["']|[|>].*)/.exec(written)?.[0].length ?? 0);
    const inside = text.slice(at, node.range[1] - Number(/^["']/.test(written)));
    return opaqueSpans(inside, name, isPublic).map((span) => ({ start: at + span.start, end: at + span.end }));
  }

  const parsed = yaml.length > LIMITS.frontmatterBytes ? undefined : parseYaml(maskColons(yaml));
  if (parsed?.root && !parsed.fault) return spansIn(parsed.root, '', false);
  // In what cannot be read, any word from there on that is no key could be a secret.
  return [...yaml.matchAll(/[\p{L}\p{N}]+(?![\p{L}\p{N}_-]*:\s)/gu)].flatMap(({ 0: word, index }) =>
    index < start ? [] : { start: index, end: index + word.length },
  );
}

/** A value that starts with `@`, or holds `: `, is what breaks the YAML. Those stay. */
export function keepingYamlSyntax<Marked extends Span>(text: string, spans: Marked[]): Marked[] {
  const yamlEnd = spans.length > 0 ? yamlEndOf(text) : 0;
  return spans.flatMap((span) =>
    span.end > yamlEnd
      ? span
      : Array.from(
          text.slice(span.start, span.end).matchAll(/(?!^[@`%*&!])(?:[^:]|:(?!\s|$))+/g),
          ({ 0: run, index }) => ({
            ...span,
            start: span.start + index,
            end: span.start + index + run.length,
          }),
        ),
  );
}
