// Codex reads frontmatter with libyaml. If that fails, it puts doubtful values in quotes and tries once more.
import { isMap, isScalar } from 'yaml';
import { LIMITS } from '../../../base/limits.ts';
import { memoised } from '../../../base/memoised.ts';
import { parseYaml } from '../../../base/syntax/yaml.ts';
import type { ParsedYaml, YamlNode } from '../../../base/syntax/yaml.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { isSound } from '../portable.ts';

type ParsedFrontmatter =
  | { fault: 'fences' | 'yaml' }
  /** The field is repeated, or has the wrong type. */
  | { fault: 'field'; field: string }
  | { fault?: undefined; name?: string; description?: string };

const FENCED = /^[^\S\n]*---[^\S\n]*\n((?:[^\n]*\n)*?)[^\S\n]*---[^\S\n]*(?:\n|$)/;
/** With any of these, libyaml and our parser may disagree about frontmatter that has no error. */
const DISPUTED = /[\t\u0085\u2028\u2029]|\\u[dD]| ---|^metadata: *(~|null)/im;
const QUOTED_OR_BRACKETED = /^[\w-]+: +("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[[{].{0,2000}?[\]}] *$)/gms;
const HALF_A_CHARACTER = /: +"(?:[^"\\]|\\.)*?\\ud[89a-f]/i;

/** Gives `undefined` for what libyaml cannot read. A repeated key is left to the caller. */
export function parsedByLibyaml(written: string): ParsedYaml | undefined {
  // libyaml has more kinds of line break, and needs no indent inside quotes or brackets.
  const yaml = written
    .replaceAll(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replaceAll(QUOTED_OR_BRACKETED, (value) => `${value.replaceAll('\n', '\n ')} `);
  const parsed = parseYaml(yaml);
  const isForgiven = !parsed.fault || ['DUPLICATE_KEY', 'TAG_RESOLVE_FAILED'].includes(parsed.fault.code);
  return isForgiven && !/^\t/m.test(yaml) && !HALF_A_CHARACTER.test(yaml) ? parsed : undefined;
}

function read(yaml: string): ParsedFrontmatter {
  const parsed = parsedByLibyaml(yaml);
  if (!parsed) return { fault: 'yaml' };
  const { root, aliases } = parsed;
  if (root && !(isMap(root) && root.items.every(({ key }) => isScalar(key)))) return { fault: 'yaml' };

  const valuesOf = (map: YamlNode | null | undefined, name: string): (YamlNode | null)[] =>
    (isMap(map) ? map.items : [])
      .filter(({ key }) => isScalar(key) && key.value === name)
      .map(({ value }) => value && (aliases.get(value) ?? value));
  const found = {
    name: valuesOf(root, 'name'),
    description: valuesOf(root, 'description'),
    metadata: valuesOf(root, 'metadata'),
    'short-description': valuesOf(valuesOf(root, 'metadata')[0], 'short-description'),
  };
  for (const [field, [value, ...repeats]] of Object.entries(found)) {
    const isLeftEmpty = !value || value.range[0] === value.range[1];
    const fits = isLeftEmpty || (field === 'metadata' ? isMap(value) : isScalar(value));
    if (!fits || repeats.length > 0) return { fault: 'field', field };
  }
  const [name, description] = [found.name, found.description].map(([value]) =>
    isScalar(value) && value.value !== null ? value.source : undefined,
  );
  return { name, description };
}

/** It takes each line by itself, so a value of several lines is not repaired, and valid JSON becomes a string. */
function requoted(yaml: string): string {
  return yaml.replaceAll(/^([^:\n]+:[ \t]+)([^\s'"|>#].*?)(?=[ \t]#|$)/gm, (line, key: string, rest: string) => {
    const value = rest.trimEnd();
    const isDoubtful = /:\s/.test(value) || (/^[[{@`]/.test(value) && parseYaml(value).fault);
    return isDoubtful ? `${key}'${value.replaceAll("'", "''")}'` : line;
  });
}

function readSkill(skill: SkillPart): ParsedFrontmatter {
  const { document, fields } = skill;
  const [fenced, yaml] = FENCED.exec(document?.text.slice(0, LIMITS.frontmatterBytes + 100) ?? '') ?? [];
  if (fenced === undefined || yaml === undefined) return { fault: 'fences' };
  // Most skills need no second parse.
  if (fields && isSound(skill) && !DISPUTED.test(fenced))
    return { name: fields.get('name')?.text, description: fields.get('description')?.text };
  const first = read(yaml);
  const second = first.fault ? read(requoted(yaml)) : first;
  return second.fault ? first : second;
}

export const parsedSkill = memoised(readSkill);
