import { isMap, isScalar, isSeq } from 'yaml';
import { yamlOf } from '../../base/syntax/frontmatter.ts';
import type { ParsedYaml, YamlNode } from '../../base/syntax/yaml.ts';
import { parseYaml } from '../../base/syntax/yaml.ts';

/** A scalar as it is written, so that `7.10` stays apart from `7.1`. */
export function textOfYaml(node: YamlNode | null): string | undefined {
  if (!isScalar(node) || node.value === null) return undefined;
  return typeof node.value === 'string' ? node.value : node.source;
}

/** As `JSON.parse` would give it. Only for YAML with no fault, which bounds what its aliases expand to. */
export function valueOfYaml(written: YamlNode | null, aliases: ParsedYaml['aliases']): unknown {
  const node = (written && aliases.get(written)) ?? written;
  if (isSeq(node)) return node.items.map((item) => valueOfYaml(item, aliases));
  if (isMap(node))
    return Object.fromEntries(node.items.map(({ key, value }) => [textOfYaml(key) ?? '', valueOfYaml(value, aliases)]));
  if (!isScalar(node)) return null;
  return typeof node.value === 'object' && node.value !== null ? node.source : node.value;
}

/** Gives `undefined` for frontmatter that is not valid YAML. */
export function valueOfFrontmatter(text: string, yamlEnd: number): unknown {
  const { root, aliases, fault } = parseYaml(yamlOf(text, yamlEnd));
  return fault ? undefined : valueOfYaml(root, aliases);
}
