// What belongs to a section, worked out from the catalogue, the course and reports.
import { flatten, has } from '../../core/report/outcomes.ts';
import type { Finding, Outcome, PluginReport } from '../../core/report/types.ts';
import { typeOfEntry } from '../../core/spec/components.ts';
import { idOfSection } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import type { RuleEntry } from '../rules/reference.ts';
import { GUIDES, isDraft, isWithin, lineOf } from './index.ts';

/** A section with no rules of its own shows the rules of its subsections. */
export function rulesIn(rules: readonly RuleEntry[], id: SectionId): RuleEntry[] {
  const { borrows = [] } = GUIDES[id];
  const own = rules.filter((rule) => rule.section === id || borrows.includes(rule.id));
  return own.length > 0 ? own : rules.filter((rule) => isWithin(rule.section, id));
}

/** The lessons on this section and its subsections, or else the lessons on the nearest parent section. */
export function lessonsOn<Lesson extends { section?: SectionId | undefined }>(
  course: readonly Lesson[],
  id: SectionId,
): Lesson[] {
  const own = course.filter(({ section }) => isWithin(section, id));
  const around = lineOf(id).map((outer) => course.filter(({ section }) => section === outer));
  return own.length > 0 ? own : (around.find((lessons) => lessons.length > 0) ?? []);
}

export interface PartInSection {
  outcome: Outcome;
  /** Its findings that belong to the section. */
  findings: Finding[];
}

function isConcerned(outcome: Outcome, id: SectionId): boolean {
  const own = idOfSection(outcome.section);
  // A server's own section tells a local one from a remote one.
  const isSorted = outcome.kind === 'server' && (id === '7.2.1/stdio' || id === '7.2.1/remote' || id === '9.1');
  return isSorted ? own === (id === '9.1' ? '7.2.1/stdio' : id) : GUIDES[id].concerns.includes(outcome.kind);
}

/** The parts of a plugin that a section is about, those with findings first. */
export function partsIn({ outcome: plugin }: PluginReport, id: SectionId): PartInSection[] {
  const { borrows = [] } = GUIDES[id];
  return flatten(plugin)
    .flatMap((outcome) => {
      const isAbout = isConcerned(outcome, id);
      const findings = outcome.findings.filter(
        ({ rule, section }) => isWithin(idOfSection(section), id) || (isAbout && borrows.some((one) => one === rule)),
      );
      return isAbout || findings.length > 0 ? { outcome, findings } : [];
    })
    .toSorted((a, b) => Math.sign(b.findings.length) - Math.sign(a.findings.length));
}

/** Checking stops at some errors, such as a file that is not JSON. So one in or around a section's parts may hide a finding. */
export function mayHideFindings({ outcome: plugin }: PluginReport, id: SectionId): boolean {
  const kinds = GUIDES[id].concerns.flatMap((kind) => [kind, typeOfEntry(kind)?.kind]);
  return flatten(plugin).some(
    (outcome) => (outcome === plugin || kinds.includes(outcome.kind)) && has(outcome, 'error'),
  );
}

/** The examples with a finding in this section, and then one conforming example that has a part which the section is about. */
export function examplesOf<Example extends { report: PluginReport }>(
  examples: readonly Example[],
  id: SectionId,
): Example[] {
  const withParts = examples.map((example) => ({ example, parts: partsIn(example.report, id) }));
  const cited = withParts.filter(({ parts }) => parts.some(({ findings }) => findings.length > 0));
  const sound = withParts.find(
    (one) =>
      !cited.includes(one) &&
      one.example.report.conforms &&
      (one.example.report.draft !== undefined || !isDraft(id)) &&
      one.parts.some(({ outcome }) => outcome.status === 'loaded'),
  );
  return [...cited, ...(sound ? [sound] : [])].map(({ example }) => example);
}
