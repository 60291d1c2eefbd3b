import { isMap, isScalar } from 'yaml';
import { findFences } from '../../../base/syntax/frontmatter.ts';
import { PORTABLE_FORMAT } from '../../../formats/common.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { insertAt } from '../../../load/fixes/fix.ts';
import { nameNotAscii, noDescription, unquotedValue } from '../../../load/skills/field-rules.ts';
import { invalidYaml } from '../../../load/skills/frontmatter-rules.ts';
import { factsOf } from '../../fact-tests.ts';
import type { FactTest } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { SkillReader } from '../model.ts';
import { isSound } from '../portable.ts';
import { LOADER, YAML_PARSER } from './sources.ts';

const OPTIONAL = ['license', 'allowed-tools', 'metadata'];

// Some parsers take these for numbers or dates. Its own, ruamel.yaml, does not.
const STILL_A_STRING = /^(0o\d+|0\d*:[\d:]+|[-+]?0[\d_]*[89][\d_]*|[-+]\.\d.*|\d{4}-(\d-\d\d?|\d\d-\d))$/;

// Sound YAML 1.2 that ruamel.yaml refuses, always or without its C extension.
const TRIPS_PARSER = /\t|: +((=|<<) *$|\{\{|\[[^"'\n]*\?|\d{4}-(00|1[3-9]|[2-9]\d)-\d\d *$)/m;

function yamlIn({ document }: SkillPart): string {
  const text = document?.text ?? '';
  const fences = findFences(text);
  return fences.kind === 'closed' ? text.slice(0, fences.yamlEnd) : '';
}

/** It lets a quoted string or a list in brackets go on in a line that is not indented. */
function mayBeForgiven(skill: SkillPart): FactTest {
  const hasOpenList = /[[{,] *$/m.test(yamlIn(skill));
  return factsOf(invalidYaml, ({ problem }) => hasOpenList || ['parser', 'unindented-description'].includes(problem));
}

function metadataOf({ fields }: SkillPart): unknown[] {
  const map = fields?.get('metadata')?.value;
  return isMap(map) ? map.items.flatMap(({ key, value }) => [key, value]) : [];
}

function bareYesOrNo(skill: SkillPart): string | undefined {
  const values = ['name', 'description', 'compatibility', ...OPTIONAL].map((name) => skill.fields?.get(name)?.value);
  return [...values, ...metadataOf(skill)]
    .flatMap((node) => (isScalar(node) && node.type === 'PLAIN' && !node.tag ? (node.source ?? []) : []))
    .find((source) => /^[yn]$/i.test(source));
}

function endsAtFence({ document }: SkillPart): boolean {
  if (!document || /[\r\n]/.test(document.text.slice(-1))) return false;
  const fences = findFences(document.text);
  return fences.kind === 'closed' && fences.bodyStart === document.text.length;
}

export const SKILLS: SkillReader = {
  where: { evidence: LOADER, says: 'looks only in the folders directly inside `skills/`.' },
  searches: PORTABLE_FORMAT.skillSearches,
  judge: {
    evidence: LOADER,
    staysInside: true,
    // It counts a description's characters, and does not trim it first.
    tolerates: factsOf(noDescription, ({ found }) => found === 'blank'),
    quirks: [
      {
        evidence: LOADER,
        about: 'no description',
        says: 'skips a skill whose `description` is empty.',
        when: (skill) => !skill.fields?.get('description')?.text && hasFact(factsOf(noDescription))(skill),
      },
      {
        evidence: LOADER,
        about: 'non-ASCII name',
        says: 'accepts only `a` to `z`, digits and hyphens in a skill’s name.',
        when: hasFact(factsOf(nameNotAscii)),
      },
      {
        evidence: LOADER,
        about: 'value is not a string',
        says: 'needs a string here, and reads this as a number, a boolean or a date.',
        hint: 'Put it in quotes.',
        when: hasFact(factsOf(unquotedValue, ({ source }) => !STILL_A_STRING.test(source))),
      },
      {
        evidence: YAML_PARSER,
        about: 'value is not a string',
        says: (source) => `needs a string here, and reads ${source} as a boolean.`,
        hint: 'Put it in quotes.',
        when: bareYesOrNo,
      },
      {
        evidence: LOADER,
        about: 'empty field',
        says: (name) => `skips a skill that leaves a value empty in ${name}.`,
        hint: 'Fill it in, or remove it.',
        when: (skill) =>
          metadataOf(skill).some((node) => node === null || (isScalar(node) && node.value === null))
            ? 'metadata'
            : OPTIONAL.find((name) => {
                const field = skill.fields?.get(name);
                return field?.shape === 'empty' || (name === 'metadata' && field?.text === '');
              }),
      },
      {
        evidence: LOADER,
        about: 'no line break at the end',
        says: 'needs a line break after the closing `---`.',
        when: endsAtFence,
        fix: ({ document }) =>
          document && {
            label: 'Add a line break',
            safe: true,
            changes: () => [insertAt(document, document.text.length, document.lineEnd)],
          },
      },
      {
        evidence: YAML_PARSER,
        about: 'invalid YAML',
        says: 'has a YAML parser that tolerates some errors. Whether it reads this file is not known.',
        outcome: 'unknown',
        when: (skill) => hasFact(mayBeForgiven(skill))(skill),
      },
      {
        evidence: YAML_PARSER,
        about: 'unusual YAML',
        says: 'has a YAML parser that may fail at a tab, or at unquoted text such as `[file?]` or `{{name}}`. Whether it reads this is not known.',
        hint: 'Put such a value in quotes.',
        outcome: 'unknown',
        when: (skill) => isSound(skill) && TRIPS_PARSER.test(yamlIn(skill)),
      },
    ],
  },
};
