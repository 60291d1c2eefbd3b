// If Claude Code cannot parse frontmatter, it puts doubtful values in quotes and tries once more.
import { isMap, isScalar } from 'yaml';
import { LIMITS } from '../../../base/limits.ts';
import { memoised } from '../../../base/memoised.ts';
import { findFences } from '../../../base/syntax/frontmatter.ts';
import { parseFrontmatter, parseYaml } from '../../../base/syntax/yaml.ts';
import type { ParsedYaml, YamlNode } from '../../../base/syntax/yaml.ts';
import type { TextDocument } from '../../../base/text/document.ts';
import type { MarkdownPart } from '../../../layouts/prompts.ts';

interface Frontmatter {
  name?: string;
  values?: ReadonlyMap<unknown, YamlNode | null>;
  isUnreadable?: true;
}

/** Any `---` ends it, even in the middle of a line. */
const FENCED = /^---[^\S\n]*\n(.*?)---/s;
const DOUBTFUL = /[{}[\]*&#!|>%@`]|: /;
const QUOTED = /^(["']).*\1$/;
/** With Windows line ends it repairs less. */
const LEFT_BEFORE_CRLF = /^["'*&!]|^\[.*[^\]]$| #/;

export function scalarText(node: unknown): string | undefined {
  return isScalar(node) && node.value !== null ? node.toString() : undefined;
}

function frontmatterIn({ root, fault }: ParsedYaml): Frontmatter | undefined {
  if (fault && !['DUPLICATE_KEY', 'TAG_RESOLVE_FAILED'].includes(fault.code)) return undefined;
  const values = new Map((isMap(root) ? root.items : []).map(({ key, value }) => [isScalar(key) && key.value, value]));
  return { name: scalarText(values.get('name')), values };
}

/** It takes each line by itself, so this breaks a value of several lines. */
function requoted(yaml: string): string {
  return yaml
    .replaceAll(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replaceAll(/^([a-z_-]+):[ \t]+(\S.*)(?=(\r?))/gim, (line, key: string, value: string, cr: string) => {
      const isLeft = QUOTED.test(value) || (cr !== '' && LEFT_BEFORE_CRLF.test(value));
      return DOUBTFUL.test(value) && !isLeft ? `${key}: ${JSON.stringify(value)}` : line;
    });
}

const read = memoised((document: TextDocument): Frontmatter => {
  const { text } = document;
  const [fenced = '', yaml = ''] = FENCED.exec(text.slice(0, LIMITS.frontmatterBytes + 100)) ?? [];
  const fences = findFences(text);
  const isOurs = fences.kind === 'closed' && fences.yamlEnd === fenced.length - 3 && !/\r(?!\n)/.test(fenced);
  const first = frontmatterIn(isOurs ? parseFrontmatter(document) : parseYaml(yaml));
  return first ?? frontmatterIn(parseYaml(requoted(yaml))) ?? { isUnreadable: true };
});

export function frontmatterOf({ document }: Pick<MarkdownPart, 'document'>): Frontmatter {
  return document ? read(document) : {};
}
