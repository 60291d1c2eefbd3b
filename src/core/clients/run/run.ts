import { isFinalRefusal } from '../../base/limits.ts';
import type { Parts } from '../../layouts/parts.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { LOADS, noteOf, stoppedBy, withNote } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import { byKind } from '../kinds.ts';
import { modelOf } from '../models/index.ts';
import type { ModelledClient } from '../profile.ts';
import * as rules from '../rules.ts';
import { install, TOP } from './install.ts';
import type { Installation } from './install.ts';
import { judgeFile } from './judge.ts';
import type { ModelRun } from './model-run.ts';
import { loadServers } from './servers.ts';
import { loadSkills } from './skills.ts';

async function judgePlugin({ client, layout, manifest, opened, notes }: Installation): Promise<LoadDecision> {
  const refusal = notes.find(({ rule }) => rule === rules.refuses);
  if (refusal) return stoppedBy(refusal);
  const own = manifest ? await judgeFile(client, layout.judge, { ...manifest, plugin: opened.plugin }) : LOADS;
  const decision = notes.reduce(withNote, own);
  if (layout.isPortable) return decision;
  const location = manifest?.facts.location ?? TOP;
  return withNote(decision, noteOf(rules.looksElsewhere, location, { client, trait: layout.reason }));
}

/** Like the specification's loader, it goes on past a refused manifest, to find all that the author meant to ship. */
export async function runClient(client: ModelledClient, parts: Parts): Promise<ModelRun> {
  const model = await modelOf(client);
  function stopped(reason: Fact): ModelRun {
    return { client, model, plugin: stoppedBy(reason), found: byKind(() => ({ sources: [], entries: [] })) };
  }
  try {
    const installed = await install(client, model, parts);
    if (!('layout' in installed)) return stopped(installed);
    const plugin = await judgePlugin(installed);
    const found = { skill: await loadSkills(installed), server: await loadServers(installed) };
    return { client, model, layout: installed.layout, plugin, found };
  } catch (error) {
    // What only a client reads must not cost the specification's verdict.
    if (!isFinalRefusal(error)) throw error;
    return stopped(noteOf(rules.unknown, TOP, { client, doubt: 'limit' }));
  }
}
