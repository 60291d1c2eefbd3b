import { searchPrompts } from '../../layouts/prompts.ts';
import type { PromptKind } from '../../layouts/prompts.ts';
import { locate } from '../../load/reading/json-file.ts';
import { Inspection } from '../../load/rules/inspection.ts';
import { LOADS } from '../decision.ts';
import type { PromptReader } from '../models/model.ts';
import type { Installation } from './install.ts';
import { judgeEntry } from './judge.ts';
import type { Entry, Found } from './model-run.ts';
import { sourcesAt } from './sources.ts';

/** The skills are given too, since in some clients a command clashes with one. */
export async function loadPrompts(
  installed: Installation,
  kind: PromptKind,
  reader: PromptReader,
  { entries: skillEntries }: Found,
): Promise<Found> {
  const { client, opened, parts, manifest, keepsSymlinks } = installed;
  const searches = await reader.searches(opened);
  const prompts = await parts.prompts(kind, searchPrompts(parts.root, searches, keepsSymlinks));
  const skills = skillEntries
    .map(({ skill, decision }) => decision.status === 'loaded' && skill)
    .filter((skill) => !!skill);
  const earlier = new Set<string>();
  const all = prompts.map((prompt) => ({ ...prompt, ...opened, name: reader.nameOf(prompt) }));

  const entries = all.map((prompt): Entry => {
    const { name, facts } = prompt;
    const decision = judgeEntry(client, reader.judge, { ...prompt, earlier, all, skills }, reader.clashes);
    if (decision.status === 'loaded') earlier.add(name);
    const subject = { ...facts.subject, kind, listedAs: name };
    return { facts: { ...facts, subject }, decision, prompt, described: reader.describe?.(opened, name) };
  });
  const document = manifest?.json?.document;
  const inline = (reader.inline?.(opened) ?? []).flatMap(({ name, key }): Entry | [] => {
    if (!document) return [];
    const facts = new Inspection('client/support').facts({ kind, name, listedAs: name }, '11.3', locate(document, key));
    return { facts, decision: LOADS, described: reader.describe?.(opened, name) };
  });
  return {
    sources: sourcesAt(installed, searches, reader.judge),
    entries: [...entries, ...inline],
    where: reader.where,
  };
}
