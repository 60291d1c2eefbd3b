import { isFinalRefusal } from '../../base/limits.ts';
import type { Parts } from '../../layouts/parts.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { ignoredFor, LOADS, noteOf, notRun, stoppedBy, unsupported, withNote } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import { byKind } from '../kinds.ts';
import type { ByKind, ComponentKind } from '../kinds.ts';
import { modelOf } from '../models/index.ts';
import type { KindReader } from '../models/model.ts';
import type { ModelledClient } from '../profile.ts';
import * as rules from '../rules.ts';
import { loadHooks } from './hooks.ts';
import { install, TOP } from './install.ts';
import type { Installation } from './install.ts';
import { judgeFile } from './judge.ts';
import type { Found, ModelRun } from './model-run.ts';
import { loadPrompts } from './prompts.ts';
import { loadServers } from './servers.ts';
import { loadSkills } from './skills.ts';
import { missedSources } from './sources.ts';

async function judgePlugin({ client, layout, manifest, opened, notes }: Installation): Promise<LoadDecision> {
  const refusal = notes.find(({ rule }) => rule === rules.refuses);
  if (refusal) return stoppedBy(refusal);
  const own = manifest ? await judgeFile(client, layout.judge, { ...manifest, plugin: opened.plugin }) : LOADS;
  const decision = notes.reduce(withNote, own);
  if (layout.isPortable) return decision;
  const location = manifest?.facts.location ?? TOP;
  return withNote(decision, noteOf(rules.looksElsewhere, location, { client, trait: layout.reason }));
}

async function loadKind<Reader extends KindReader>(
  installed: Installation,
  kind: ComponentKind,
  reader: Reader | 'unsupported' | undefined,
  load: (reader: Reader) => Promise<Found>,
): Promise<Found> {
  const { client, opened, manifest } = installed;
  const location = manifest?.facts.location ?? TOP;
  if (!reader) return { sources: [], entries: [], otherwise: notRun(client, location) };
  if (reader === 'unsupported') return { sources: [], entries: [], otherwise: unsupported(client, kind, location) };
  const found = await load(reader);
  const trait = reader.turnedOff;
  return {
    ...found,
    fix: await reader.fix?.(opened),
    sources: [...found.sources, ...(await missedSources(installed, reader))],
    ...(trait &&
      (await trait.when(opened)) && { otherwise: ignoredFor(noteOf(rules.turnedOff, location, { client, trait })) }),
  };
}

async function loadEveryKind(installed: Installation): Promise<ByKind<Found>> {
  const { skills, servers, commands, agents, hooks } = installed.layout;
  const skill = await loadKind(installed, 'skill', skills, () => loadSkills(installed));
  return {
    skill,
    server: await loadKind(installed, 'server', servers, () => loadServers(installed)),
    command: await loadKind(installed, 'command', commands, (one) => loadPrompts(installed, 'command', one, skill)),
    agent: await loadKind(installed, 'agent', agents, (one) => loadPrompts(installed, 'agent', one, skill)),
    hook: await loadKind(installed, 'hook', hooks, (one) => loadHooks(installed, one)),
  };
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
    return { client, model, layout: installed.layout, plugin, found: await loadEveryKind(installed) };
  } catch (error) {
    // What only a client reads must not cost the specification's verdict.
    if (!isFinalRefusal(error)) throw error;
    return stopped(noteOf(rules.unknown, TOP, { client, doubt: 'limit' }));
  }
}
