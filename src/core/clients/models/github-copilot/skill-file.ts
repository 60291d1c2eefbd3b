// What it asks of a `SKILL.md`. Every field is optional, and a few must have the right type.
import { isMap, isScalar, isSeq } from 'yaml';
import { hasMoreBytes } from '../../../base/files/content.ts';
import { baseName } from '../../../base/files/tree.ts';
import { memoised } from '../../../base/memoised.ts';
import { findFences, yamlOf } from '../../../base/syntax/frontmatter.ts';
import { parseYaml } from '../../../base/syntax/yaml.ts';
import type { YamlNode } from '../../../base/syntax/yaml.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { notUtf8, symlinkAsText } from '../../../load/reading/path-rules.ts';
import { quote } from '../../../load/skills/fixes.ts';
import * as rules from '../../../load/skills/frontmatter-rules.ts';
import { allBut, factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { Hit, Judge, Spot } from '../model.ts';

const MOST_BYTES = 1024 * 1024;
const QUOTED_OR_BRACKETED = /^( *)[\w-]+:\s+(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|\[[^[\]]*\]|\{[^{}]*\})/gm;

type Values = ReadonlyMap<unknown, { value: YamlNode | null }>;

/** Its parser takes unknown tags, and unindented lines inside quotes and brackets. Ours takes neither. */
function valuesOf({ fields, document, facts }: SkillPart): Values | undefined {
  if (fields || !document || !facts.found.some(factsOf(rules.invalidYaml))) return fields;
  const fences = findFences(document.text);
  const yaml = fences.kind === 'closed' ? yamlOf(document.text, fences.yamlEnd) : '';
  const { root, fault } = parseYaml(
    yaml.replaceAll(QUOTED_OR_BRACKETED, (field, indent: string) => field.replaceAll('\n', `\n${indent} `)),
  );
  if (fault && (fault.code !== 'TAG_RESOLVE_FAILED' || yaml.startsWith('!!', fault.span.start))) return undefined;
  return new Map(isMap(root) ? root.items.map((pair) => [isScalar(pair.key) && pair.key.value, pair]) : []);
}

/** To its parser, digits with a zero in front are a string. */
function stringIn(node: YamlNode | null | undefined): string | undefined {
  if (!isScalar(node)) return undefined;
  return typeof node.value === 'string' || /^0\d+$/.test(node.source) ? node.source : undefined;
}

const isString = (node: YamlNode | null): boolean => stringIn(node) !== undefined;
const isBoolean = (node: YamlNode | null): boolean => isScalar(node) && typeof node.value === 'boolean';

/** A skill at the top is named after the plugin's folder, which we do not see. */
export const nameOf = memoised(
  (skill: SkillPart): string =>
    stringIn(valuesOf(skill)?.get('name')?.value)?.trim() ?? (baseName(skill.folder) || 'plugin'),
);

/** It cuts the frontmatter before the last line break, so a block that comes last has none at its end. */
function descriptionOf(skill: SkillPart): string {
  const values = valuesOf(skill);
  const text = stringIn(values?.get('description')?.value) ?? '';
  return [...(values?.keys() ?? [])].at(-1) === 'description' ? text.replace(/\n$/, '') : text;
}

function spotOf({ fields, document, facts }: SkillPart, name: string, detail = name): Spot {
  const field = fields?.get(name);
  return { location: field && document ? document.at(field.valueSpan) : facts.location, detail };
}

function firstMisfit(
  skill: SkillPart,
  names: string[],
  fits: (node: YamlNode | null, name: string) => boolean,
): string | undefined {
  const values = valuesOf(skill);
  return names.find((name) => values?.has(name) && !fits(values.get(name)?.value ?? null, name));
}

function fitsAsString(node: YamlNode | null, name: string): boolean {
  if (name === 'allowed-tools' && isSeq(node)) return node.items.every(isString);
  return isString(node) || (name === 'argument-hint' && (!node || (isScalar(node) && node.value === null)));
}

function notAString(skill: SkillPart): Hit {
  const name = firstMisfit(skill, ['name', 'description', 'allowed-tools', 'argument-hint'], fitsAsString);
  if (name === undefined) return false;
  const { document, fields } = skill;
  const span = fields?.get(name)?.valueSpan;
  const isOneLine = document && span && /^[^*\r\n][^\r\n]*$/.test(document.text.slice(span.start, span.end));
  return { ...spotOf(skill, name), fixes: isOneLine ? [quote(document, span, false)] : [] };
}

/** YAML 1.1 has more line breaks than 1.2, and its escapes cannot name half of a character. */
function unreadableValue(skill: SkillPart): Hit {
  const { document, fields = [] } = skill;
  for (const [name, { value, valueSpan }] of fields) {
    const written = document?.text.slice(valueSpan.start, valueSpan.end) ?? '';
    const isHalf = written.startsWith('"') && /\\u[dD][89a-fA-F]/.test(written.replaceAll('\\\\', ''));
    if (isHalf || (isScalar(value) && value.type === 'PLAIN' && /[\u0085\u2028\u2029]\S/.test(written)))
      return spotOf(skill, name);
  }
  return false;
}

export const SKILL_FILE: Judge<SkillPart> = {
  quirks: [
    {
      evidence: 'github-copilot/yaml',
      about: 'invalid YAML',
      says: 'cannot read this frontmatter as YAML.',
      when: (skill) => !valuesOf(skill) && hasFact(factsOf(rules.invalidYaml))(skill),
    },
    {
      evidence: 'github-copilot/yaml',
      id: 'character',
      about: 'unreadable character',
      says: (name) => `cannot read ${name}, which has an escape such as \`\\ud83d\` or an invisible line separator.`,
      hint: 'Type emoji directly, and use ordinary line breaks.',
      when: unreadableValue,
    },
    {
      evidence: 'github-copilot/field-types',
      about: 'a field is not a string',
      says: (name) => `skips a skill whose ${name} is not a string.`,
      hint: 'Put the value in quotes. Without them, YAML reads `[file]` as a list and `12` as a number.',
      when: notAString,
    },
    {
      evidence: 'github-copilot/field-types',
      id: 'boolean',
      about: 'a field is not `true` or `false`',
      says: (name) => `skips a skill whose ${name} is not \`true\` or \`false\`.`,
      hint: 'Write `true` or `false`, without quotes.',
      when(skill) {
        const name = firstMisfit(skill, ['user-invocable', 'disable-model-invocation'], isBoolean);
        return name && spotOf(skill, name);
      },
    },
    {
      evidence: 'github-copilot/skill-names',
      about: 'name not allowed',
      says: (name) => `skips a skill named ${name}.`,
      hint: 'Use at most 64 ASCII letters, digits, spaces and `-_.:`, with a letter or a digit first.',
      when: (skill) =>
        valuesOf(skill) && !/^[A-Za-z\d][\w.: -]{0,63}$/.test(nameOf(skill)) && spotOf(skill, 'name', nameOf(skill)),
    },
    {
      evidence: 'github-copilot/skill-lengths',
      about: 'description too long',
      says: 'skips a skill whose description is over 1,024 characters. Most emoji count as two.',
      hint: 'Shorten it, and move the details to the body.',
      when: (skill) => descriptionOf(skill).length > 1024 && spotOf(skill, 'description'),
    },
    {
      evidence: 'github-copilot/skill-lengths',
      id: 'large-file',
      about: 'file too large',
      says: 'skips a `SKILL.md` of more than 1 MiB.',
      hint: 'Move the details to other files in the skill’s folder.',
      when: ({ document }) => document && hasMoreBytes(document.text, MOST_BYTES),
    },
    {
      evidence: 'github-copilot/not-utf8',
      about: 'not UTF-8',
      says: 'tolerates bytes that are not UTF-8, and may load this skill. This tool cannot check it.',
      hint: 'Save the file as UTF-8.',
      outcome: 'unknown',
      when: hasFact(factsOf(notUtf8)),
    },
  ],
  tolerates: allBut(
    factsOf(notUtf8),
    factsOf(symlinkAsText),
    ...[rules.noFrontmatter, rules.unclosedFrontmatter, rules.unquotedColon].map((rule) => factsOf(rule)),
    factsOf(rules.lateFrontmatter),
    factsOf(rules.duplicateKey),
  ),
};
