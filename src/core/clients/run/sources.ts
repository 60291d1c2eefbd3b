import { normalPath } from '../../layouts/skill-search.ts';
import { escapes } from '../../load/reading/path-rules.ts';
import { copyFromOutside } from '../../load/reading/symlinks.ts';
import { doubted, LOADS, noteOf } from '../decision.ts';
import type { KindReader } from '../models/model.ts';
import type { Installation } from './install.ts';
import { judgeFile } from './judge.ts';
import type { Source } from './model-run.ts';

/** The folders that a client searches, of those that are there. */
export function sourcesAt(
  { client, opened }: Installation,
  searches: readonly { path: string }[],
  { staysInside }: { staysInside?: true },
): Source[] {
  return searches.flatMap((search): Source | [] => {
    const path = normalPath(search.path);
    if (path === undefined) return [];
    const { kind, symlinks } = opened.plugin.resolve(path);
    if (kind !== 'escapes') return kind === 'folder' ? { path, decision: LOADS } : [];
    if (!staysInside) return { path, decision: doubted(LOADS, client, { path }, { doubt: 'outside' }) };
    const fixes = [copyFromOutside(opened.plugin.root, symlinks)];
    const cause = noteOf(escapes, { path }, { path, symlink: symlinks[0] }, fixes);
    return { path, decision: { status: 'failed', cause, notes: [] } };
  });
}

/** Each fault of the manifest that costs components is a source that fails. */
export async function missedSources(
  { client, opened: { plugin, entry }, manifest }: Installation,
  { misses = [] }: KindReader,
): Promise<Source[]> {
  if (!manifest?.json) return [];
  const part = { ...manifest, facts: { ...manifest.facts, found: [] }, plugin, entry };
  const decisions = await Promise.all(misses.map((quirk) => judgeFile(client, { quirks: [quirk] }, part)));
  return decisions.flatMap((decision) => (decision === LOADS ? [] : { path: manifest.path, decision }));
}
