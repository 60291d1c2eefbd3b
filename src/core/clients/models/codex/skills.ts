import { baseName } from '../../../base/files/tree.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import { allBut } from '../../fact-tests.ts';
import { UNREADABLE } from '../common.ts';
import type { Judge } from '../model.ts';
import { parsedSkill } from './frontmatter.ts';
import { NO_MARK } from './manifest.ts';
import { blame } from './values.ts';

const LONGEST_NAME = 64;

export const SKILL: Judge<SkillPart> = {
  tolerates: allBut(UNREADABLE),
  quirks: [
    { ...NO_MARK, evidence: 'codex/skill-fences' },
    {
      evidence: 'codex/skill-fences',
      id: 'no-frontmatter',
      about: 'no frontmatter',
      says: 'needs frontmatter between two lines of `---`, starting on the first line.',
      when: (skill) => skill.document && parsedSkill(skill).fault === 'fences' && blame(skill.facts, /-frontmatter$/),
    },
    {
      evidence: 'codex/skill-yaml',
      about: 'invalid YAML',
      says: 'cannot read this YAML, even after it retries with quotes around suspect one-line values.',
      hint: 'Put the value in quotes, indent with spaces, and type emoji directly, not as `\\u` escapes.',
      when: (skill) => parsedSkill(skill).fault === 'yaml' && blame(skill.facts, /yaml|colon|not-a-map/),
    },
    {
      evidence: 'codex/skill-fields',
      about: 'a field has the wrong type',
      says: (field) => `skips a skill in which ${field} is repeated or has the wrong type.`,
      hint: 'Give each field once. A name or a description must be a string, and `metadata` must be `key: value` lines.',
      when(skill) {
        const reading = parsedSkill(skill);
        if (reading.fault !== 'field') return false;
        const { field: detail } = reading;
        const span = skill.fields?.get(detail)?.keySpan;
        return span && skill.document ? { location: skill.document.at(span), detail } : detail;
      },
    },
    {
      evidence: 'codex/skill-fields',
      id: 'long-name',
      about: 'name over 64 characters',
      says: 'skips a skill whose name is longer than 64 characters.',
      when(skill) {
        const reading = parsedSkill(skill);
        if (reading.fault) return false;
        const name = reading.name?.trim().replaceAll(/\s+/g, ' ') || baseName(skill.folder);
        return Array.from(name).length > LONGEST_NAME && blame(skill.facts, /invalid-name/);
      },
    },
    {
      evidence: 'codex/skill-fields',
      id: 'no-description',
      about: 'no description',
      says: 'skips a skill that has no description.',
      when(skill) {
        const reading = parsedSkill(skill);
        return !reading.fault && !reading.description?.trim() && blame(skill.facts, /no-description/);
      },
    },
  ],
};
