import { isSectionId, SECTIONS } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { withSynonyms } from '../rules/search.ts';
import { CLIENT_GUIDES } from './clients.ts';
import { COMPONENT_GUIDES } from './components.ts';
import { DRAFT_GUIDES } from './draft.ts';
import type { Guide } from './guide.ts';
import { PACKAGE_GUIDES } from './package.ts';
import { SKILL_GUIDES } from './skills.ts';

/** The compiler demands a guide to each section that can be cited. */
export const GUIDES: Record<SectionId, Guide> = {
  ...PACKAGE_GUIDES,
  ...COMPONENT_GUIDES,
  ...CLIENT_GUIDES,
  ...SKILL_GUIDES,
  ...DRAFT_GUIDES,
};

interface Book {
  title: string;
  about: string;
  sections: SectionId[];
}

function idsOf(...groups: object[]): SectionId[] {
  return (
    groups
      .flatMap((group) => Object.keys(group))
      .filter(isSectionId)
      // An object lists a key such as `5` before `4.1`.
      .toSorted((a, b) => parseInt(a, 10) - parseInt(b, 10) || 0)
  );
}

const DRAFT: Book = {
  title: 'The 1.1.0 draft',
  about: 'The draft is not published, and can still change. A plugin written for it does not load in some clients.',
  sections: idsOf(DRAFT_GUIDES),
};

export const BOOKS: Book[] = [
  {
    title: 'Agent Plugins 1.0.0',
    about: 'How a plugin is laid out, and what a client does with it.',
    sections: idsOf(PACKAGE_GUIDES, COMPONENT_GUIDES, CLIENT_GUIDES),
  },
  {
    title: 'Agent Skills',
    about:
      'What goes in a `SKILL.md`. This is a separate specification, and §7.1 requires a plugin’s skills to follow it.',
    sections: idsOf(SKILL_GUIDES),
  },
  DRAFT,
];

export function searchTextOfGuide(id: SectionId): string {
  const { title, summary, must, should, may, says, ruling } = GUIDES[id];
  return [SECTIONS[id].label, withSynonyms(`${title} ${summary}`), must, should, may, says, ruling].flat().join(' ');
}

/** A section and those that it is part of, the nearest first. */
export function lineOf(id: SectionId | undefined): SectionId[] {
  return id === undefined ? [] : [id, ...lineOf(GUIDES[id].parent)];
}

export function isWithin(inner: SectionId | undefined, outer: SectionId): boolean {
  return lineOf(inner).includes(outer);
}

export function partsOf(id: SectionId): SectionId[] {
  return BOOKS.flatMap(({ sections }) => sections).filter((other) => GUIDES[other].parent === id);
}

export function isDraft(id: SectionId): boolean {
  return DRAFT.sections.includes(id);
}
