import { hasMoreBytes } from '../../../base/files/content.ts';
import { resolvePath } from '../../../base/files/resolve.ts';
import { symlinksIn } from '../../../base/files/search.ts';
import { baseName, joinPath, nodeAt } from '../../../base/files/tree.ts';
import { lastAnswers, memoised } from '../../../base/memoised.ts';
import type { TextDocument } from '../../../base/text/document.ts';
import type { Location } from '../../../base/text/location.ts';
import type { SkillPart } from '../../../layouts/parts.ts';
import type { MarkdownPart } from '../../../layouts/prompts.ts';
import { splitterFor } from '../../../layouts/split-skill.ts';
import { crLineEnds } from '../../../load/skills/frontmatter-rules.ts';
import { allBut, factsOf } from '../../fact-tests.ts';
import { hasFact, UNREADABLE } from '../common.ts';
import type { FolderQuirk, Judge, Quirk, Spot } from '../model.ts';
import { parsedSkill } from './frontmatter.ts';
import { NO_MARK } from './manifest.ts';
import { blame, lostSymlinkAt } from './values.ts';

const LONGEST_NAME = 64;
const MOST_BYTES = 8000;

/** It blames the line ends only for a file whose frontmatter Codex does not find. */
export function noLoneCr<Part extends MarkdownPart>(hasNoFences: (part: Part) => boolean): Quirk<Part> {
  return {
    evidence: 'codex/cr-line-ends',
    about: 'CR line ends',
    says: 'finds no frontmatter, because the lines of this file end in CR alone.',
    hint: 'Save the file with LF or CRLF line ends.',
    when: (part) => hasNoFences(part) && hasFact(factsOf(crLineEnds))(part),
  };
}

export const SKILL: Judge<SkillPart> = {
  tolerates: allBut(UNREADABLE),
  quirks: [
    { ...NO_MARK, evidence: 'codex/skill-fences' },
    noLoneCr((skill) => parsedSkill(skill).fault === 'fences'),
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

/** What the model gets of a `SKILL.md` in the Agent Plugins format. */
export function keptOf(text: string): string {
  if (!hasMoreBytes(text, MOST_BYTES)) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MOST_BYTES)).read);
}

/** The line that is cut, if any is. */
const cutIn = memoised((document: TextDocument): Location[] => {
  const { length } = keptOf(document.text);
  return length < document.text.length ? [document.at(document.lineAround(length))] : [];
});

const cuts = lastAnswers<Spot>();

export const LONG_SKILL: FolderQuirk = {
  evidence: 'codex/cut-skills',
  outcome: 'cuts-short',
  about: 'cut at 8,000 bytes',
  says: 'puts only the first 8,000 bytes of a `SKILL.md` in the prompt when the user names the skill, if the plugin has an Agent Plugins manifest.',
  hint: 'Move details to files in `references/`, and link to them from before the cut.',
  async when({ skill: { document, fields }, plugin }) {
    const [location] = document ? cutIn(document) : [];
    if (!document || !location) return false;
    const slowFix = await splitterFor(plugin.files, document, fields, MOST_BYTES);
    return cuts(document, [slowFix], () => ({ location, slowFix }));
  },
};

export const SYMLINK_IN_SKILL: FolderQuirk = {
  evidence: 'codex/cut-skills',
  id: 'symlink',
  outcome: 'cuts-short',
  about: 'a symlink in the skill',
  says: (path) => `leaves out every symlink when it installs a plugin, so this skill loses ${path}.`,
  hint: 'Replace the symlink with the real file or folder.',
  when({ skill: { folder }, plugin: { root } }) {
    const node = nodeAt(root, folder);
    const paths = node?.kind === 'folder' ? symlinksIn(node).map((inner) => joinPath(folder, inner)) : [];
    // A broken symlink gives nothing in any client.
    const path = paths.find((one) => ['file', 'folder', 'escapes'].includes(resolvePath(root, one).kind));
    return path !== undefined && lostSymlinkAt(root, path);
  },
};
