// OpenClaw uses our YAML parser, and tries again with quotes around a line of prose that the parser stops at.
import { isMap, isScalar } from 'yaml';
import { memoised } from '../../../base/memoised.ts';
import { findFences, yamlOf } from '../../../base/syntax/frontmatter.ts';
import { parseYaml } from '../../../base/syntax/yaml.ts';
import type { Span } from '../../../base/text/document.ts';
import type { SkillPart } from '../../../layouts/parts.ts';

// The key of a line that it will quote: one with a value, and not the head of a block.
const PROSE = /^(?:(["']?)description\1|(?:summary|read_when)(?=:.*: )):(?!\s*([|>][-+\d]*\s*)?$)/;

interface ParsedFrontmatter {
  /** The line that it cannot read. */
  fault?: Span;
  name?: string;
  hasDescription?: boolean;
}

/** `retries` is how many more lines it will put in quotes. */
function read(yaml: string, retries: number): ParsedFrontmatter {
  const { root, fault } = parseYaml(yaml);
  if (fault && fault.code !== 'TAG_RESOLVE_FAILED') {
    const start = yaml.lastIndexOf('\n', fault.span.start) + 1;
    const [line = ''] = yaml.slice(start).split(/\r?\n/, 1);
    const [key] = PROSE.exec(line) ?? [];
    const end = start + line.length;
    if (!key || retries === 0) return { fault: { start, end } };
    // Any text will do for the quoted one. It is padded, so that a later fault keeps its place.
    return read(yaml.slice(0, start) + `${key} "x"`.padEnd(line.length) + yaml.slice(end), retries - 1);
  }
  if (!isMap(root)) return {};
  const [name, description] = [root.get('name', true), root.get('description')];
  return {
    name: isScalar(name) ? name.source?.trim() : undefined,
    // Where YAML gives nothing, it takes whatever is written after the key, even a comment.
    hasDescription:
      description === undefined || description === null
        ? /^description:([ \t]*\S|[ \t]*\r?\n[ \t]+\S)/m.test(yaml)
        : String(description).trim() !== '',
  };
}

function readSkill({ document, fields, facts }: SkillPart): ParsedFrontmatter {
  const description = fields?.get('description')?.text?.trim();
  // Most skills are sound, and need not be parsed twice.
  if (description && !facts.found.some(({ rule }) => rule.id === 'skill/unquoted-colon'))
    return { name: fields?.get('name')?.text?.trim(), hasDescription: true };
  const text = document?.text ?? '';
  const fences = findFences(text);
  const yaml = fences.kind === 'closed' ? yamlOf(text, fences.yamlEnd).trimEnd() : '';
  // Unlike us, it lets control characters through.
  return read(yaml.replaceAll(/[^\P{Cc}\t\r\n]/gu, '_'), 3);
}

export const parsedSkill = memoised(readSkill);
